//! A replay that lies anywhere, in our format or another program's.

use std::io::{self, Read};

use super::envelope::{self, Refusal, Stored};
use super::past_game::{MinesGame, Origin, PastGame};
use crate::language::Language;
use crate::mines::formats::replay::{self, MAX_BYTES, ReplayError};

#[derive(Debug, thiserror::Error)]
pub(crate) enum ReplayFileError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Foreign(#[from] ReplayError),
    #[error("it is one of our replays, but damaged, cut short or too large")]
    Damaged,
    #[error("it is from a newer version of retromines")]
    Newer,
    #[error("it is a game of Connect Four")]
    ConnectFour,
}

pub(crate) fn read_replay(source: impl Read) -> Result<PastGame, ReplayFileError> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    decode_replay(&bytes)
}

pub(crate) fn decode_replay(bytes: &[u8]) -> Result<PastGame, ReplayFileError> {
    if !bytes.starts_with(PastGame::MAGIC) {
        return Ok(PastGame::Mines(MinesGame {
            recording: replay::read(bytes)?,
            origin: Origin::Imported,
            no_guess: false,
        }));
    }
    envelope::decode(bytes).map_err(|refusal| match refusal {
        Refusal::Damaged => ReplayFileError::Damaged,
        Refusal::Newer => ReplayFileError::Newer,
    })
}

impl ReplayFileError {
    /// What is wrong, to follow a colon.
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => language.io_error(error),
            Self::Foreign(error) => language.replay_error(error),
            Self::Damaged => language.own_replay_damaged(),
            Self::Newer => language.own_replay_newer(),
            Self::ConnectFour => language.replay_of_four(),
        }
    }

    pub(crate) fn is_of_unknown_kind(&self) -> bool {
        matches!(self, Self::Foreign(ReplayError::Unknown))
    }
}
