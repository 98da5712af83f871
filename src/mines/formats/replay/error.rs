//! Why a file gives no replay.

use std::fmt;

use super::{MAX_BYTES, MAX_DAYS, MAX_SAMPLES};
use crate::mines::{BoardError, Recording};

#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum ReplayError {
    #[error("the file is empty")]
    Empty,
    #[error("too large for a replay: the limit is {} MB", MAX_BYTES >> 20)]
    TooLarge,
    #[error("not a replay of a known kind (EVF, AVF, RMV, MVF, RAWVF or ours), or a damaged one")]
    Unknown,
    /// With the name of the format.
    #[error("it looks like {0}, but {1}")]
    Broken(&'static str, Fault),
    /// With the number of the game, from 1.
    #[error("game {0} of the set cannot be read: {1}")]
    InSet(usize, Fault),
}

/// What is wrong with a file whose format is known.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is cut short in its {0}")]
    CutShort(Part),
    #[error("its {0} is missing or damaged")]
    Damaged(Part),
    #[error("its version {0} is unknown")]
    UnknownVersion(usize),
    #[error("its event {0} is unknown")]
    UnknownEvent(u8),
    #[error("its board is impossible: {0}")]
    Board(#[from] BoardError),
    #[error("its mines repeat, lie outside the board, or are not as many as it says")]
    Mines,
    #[error("it was played with recursive chords or flags, which cannot be replayed")]
    Recursive,
    #[error("it has too many clicks: the limit is {} in a game", Recording::MAX_MOVES)]
    TooManyClicks,
    #[error("it has too many samples of the mouse: the limit is {MAX_SAMPLES}")]
    TooManySamples,
    #[error("it lasts too long: the limit is {MAX_DAYS} days")]
    TooLong,
    #[error("no tile is opened in it")]
    NoMove,
}

/// A part of a replay file.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Part {
    Header,
    Width,
    Height,
    MineCount,
    TileSize,
    Layout,
    Events,
}

impl fmt::Display for Part {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Self::Header => "header",
            Self::Width => "width",
            Self::Height => "height",
            Self::MineCount => "mine count",
            Self::TileSize => "tile size",
            Self::Layout => "layout",
            Self::Events => "list of events",
        })
    }
}
