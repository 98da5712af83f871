//! Everything that is kept between runs. It keeps and does not think: the app hands the [`Folder`]
//! finished data, and never touches the disk itself.
//!
//! | layer | files |
//! |---|---|
//! | what the app asks for | `recall`, `in_progress`, `ending`, `history/`, `grades`, `replay_file` |
//! | what is stored | `rankings`, `statistics`, `settings`, `controls`, `progress`, `days_boards`, `click_practice`, `past_game`, `four_game`, `four_lessons`, `saved_game`, `timings`, `roster`, `import_folders`, `sprints` |
//! | its bytes | `codes`, `records`, `version_1`, `envelope` |
//! | how none are lost | `ticket`, `backlog`, `transaction`, `ledger`, `lock`, `folder`, `disk/` |

mod backlog;
mod category;
mod click_practice;
mod codes;
mod controls;
mod days_boards;
mod disk;
mod ending;
mod envelope;
mod folder;
mod four_game;
mod four_lessons;
mod grades;
mod history;
mod import_folders;
mod in_progress;
mod ledger;
mod lock;
mod past_game;
mod progress;
mod rankings;
mod recall;
mod records;
mod replay_file;
mod roster;
mod saved_game;
mod settings;
mod sprints;
mod statistics;
#[cfg(test)]
mod tests;
mod ticket;
mod timings;
mod transaction;
mod trouble;
mod version_1;

pub(crate) use category::{Category, GameId};
pub(crate) use controls::{Controls, Restart};
pub(crate) use days_boards::{DaysBoards, DaysNews};
#[cfg(test)]
pub(crate) use disk::{Disk, Fault, MemoryDisk};
pub(crate) use ending::Ending;
pub(crate) use folder::{Folder, user_data_directory};
pub(crate) use four_game::FourGame;
pub(crate) use four_lessons::FourLessons;
pub(crate) use grades::GameToGrade;
pub(crate) use history::{
    Archive, Entry, GameToImport, ImportCount, MinesSummary, Signature, Summary,
};
pub(crate) use import_folders::{ImportFolder, ImportFolders};
pub(crate) use past_game::{MinesGame, PastGame, Source};
pub(crate) use rankings::{Rankings, Score};
pub(crate) use recall::{Recalled, recall};
pub(crate) use replay_file::{ReplayFileError, decode_replay, read_replay, read_replays};
pub(crate) use roster::{Name, Player, Roster};
pub(crate) use saved_game::SavedGame;
pub(crate) use settings::{Setting, Settings};
pub(crate) use sprints::GameForSprints;
pub(crate) use statistics::Statistics;
pub(crate) use ticket::Ticket;
pub(crate) use trouble::Trouble;
