//! How games are told apart.

use crate::mines::Level;

/// The number of a game in the history. It ties a score to its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(pub(super) u32);

impl GameId {
    pub(crate) fn number(self) -> u32 {
        self.0
    }

    /// Where the replay lies within the data folder.
    pub(crate) fn file(self) -> String {
        format!("replays/{:06}.replay", self.0)
    }
}

/// Games that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Category {
    pub(crate) level: Level,
    pub(crate) no_guess: bool,
}
