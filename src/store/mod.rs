//! Everything that is kept between runs. The app sends errands that use the [`Folder`]; it never
//! touches the disk itself.
//!
//! | layer | files |
//! |---|---|
//! | what the app asks for | `ending`, `recall`, `history/`, `in_progress` |
//! | what is stored | `rankings`, `statistics`, `settings`, `past_game`, `four_game`, `saved_game` |
//! | its bytes | `records`, `version_1`, `envelope`, `folder` |

mod category;
mod ending;
mod envelope;
mod folder;
mod four_game;
mod history;
mod in_progress;
mod past_game;
mod rankings;
mod recall;
mod records;
mod saved_game;
mod settings;
mod statistics;
#[cfg(test)]
mod tests;
mod trouble;
mod version_1;

pub(crate) use category::{Category, GameId, Standing};
pub(crate) use ending::Ending;
pub(crate) use envelope::read_file;
pub(crate) use folder::{Folder, user_data_directory};
pub(crate) use four_game::FourGame;
pub(crate) use history::{Entry, MinesSummary, Summary};
pub(crate) use in_progress::Ticket;
pub(crate) use past_game::{MinesGame, Origin, PastGame};
pub(crate) use rankings::{Rankings, Score};
pub(crate) use recall::{Recalled, recall};
pub(crate) use saved_game::SavedGame;
pub(crate) use settings::{Setting, Settings};
pub(crate) use statistics::Statistics;
pub(crate) use trouble::Trouble;
