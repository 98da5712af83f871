//! A replay that lies anywhere, in our format or another program's.

use std::io::{self, Read};

use super::envelope::{self, Refusal, Stored};
use super::past_game::{MinesGame, PastGame, Source};
use crate::language::Language;
use crate::mines::Recording;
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
}

fn read_within_limit(source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn foreign(recording: Recording) -> PastGame {
    PastGame::Mines(MinesGame { recording, source: Source::Imported })
}

pub(crate) fn read_replay(source: impl Read) -> Result<PastGame, ReplayFileError> {
    decode_replay(&read_within_limit(source)?)
}

/// Every game of a set, or the one game of any other file.
pub(crate) fn read_replays(source: impl Read) -> Result<Vec<PastGame>, ReplayFileError> {
    let bytes = read_within_limit(source)?;
    if bytes.starts_with(PastGame::MAGIC) {
        return Ok(vec![decode_replay(&bytes)?]);
    }
    Ok(replay::read_all(&bytes)?.into_iter().map(foreign).collect())
}

pub(crate) fn decode_replay(bytes: &[u8]) -> Result<PastGame, ReplayFileError> {
    if !bytes.starts_with(PastGame::MAGIC) {
        return Ok(foreign(replay::read(bytes)?));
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
        }
    }

    /// As opposed to a replay that is broken.
    pub(crate) fn means_no_replay(&self) -> bool {
        matches!(
            self,
            Self::Foreign(ReplayError::Unknown | ReplayError::Empty | ReplayError::TooLarge)
        )
    }

    pub(crate) fn is_of_unknown_kind(&self) -> bool {
        matches!(self, Self::Foreign(ReplayError::Unknown))
    }
}
