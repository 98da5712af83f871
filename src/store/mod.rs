//! Everything that is kept between runs. The app sends errands that use the [`Folder`]; it never
//! touches the disk itself.
//!
//! | layer | files |
//! |---|---|
//! | what the app asks for | `ending`, `recall`, `history/`, `in_progress`, `replay_file` |
//! | what is stored | `rankings`, `statistics`, `settings`, `progress`, `past_game`, `four_game`, `saved_game` |
//! | its bytes | `records`, `version_1`, `envelope`, `folder` |

mod category;
mod ending;
mod envelope;
mod folder;
mod four_game;
mod history;
mod in_progress;
mod past_game;
mod progress;
mod rankings;
mod recall;
mod records;
mod replay_file;
mod saved_game;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod trouble;
mod version_1;

pub(crate) use category::{Category, GameId, Standing};
pub(crate) use ending::Ending;
pub(crate) use folder::{Folder, user_data_directory};
pub(crate) use four_game::FourGame;
pub(crate) use history::{Entry, Imported, MinesSummary, Summary, replay_files};
pub(crate) use in_progress::Ticket;
pub(crate) use past_game::{Origin, PastGame};
pub(crate) use progress::today;
pub(crate) use rankings::{Rankings, Score};
pub(crate) use recall::{Recalled, recall};
pub(crate) use replay_file::{ReplayFileError, decode_replay, read_replay};
pub(crate) use saved_game::SavedGame;
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
pub(crate) use trouble::Trouble;
