//! A game that has ended, as its `.replay` file holds it.

use serde::{Deserialize, Serialize};

use super::codes::Coded;
use super::envelope::{Stored, unpack};
use super::four_game::{FourGame, FourGameRecord, Version2FourRecord};
use super::records::RecordingRecord;
use super::version_1;
use crate::mines::{Recording, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PastGame {
    Mines(MinesGame),
    Four(FourGame),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MinesGame {
    pub(crate) recording: Recording,
    pub(crate) source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Played,
    /// Format version 1 kept the standing of ranked games only. Any other may have had help, and
    /// so counts as assisted.
    PlayedInVersion1,
    Imported,
}

impl PastGame {
    /// In seconds since 1970.
    pub(crate) fn date(&self) -> Option<i64> {
        match self {
            Self::Mines(game) => game.recording.metadata.date,
            Self::Four(game) => game.date,
        }
    }

    pub(crate) fn set_date(&mut self, date: i64) {
        match self {
            Self::Mines(game) => game.recording.metadata.date = Some(date),
            Self::Four(game) => game.date = Some(date),
        }
    }

    pub(crate) fn into_recording(self) -> Option<Recording> {
        match self {
            Self::Mines(game) => Some(game.recording),
            Self::Four(_) => None,
        }
    }
}

/// Version 3 has only added a kind, at the end, so it reads version 2 as well.
#[derive(Serialize, Deserialize)]
pub(crate) enum PastGameRecord {
    Mines { recording: RecordingRecord, source_and_standing: u8, no_guess: bool },
    Version2Four(Version2FourRecord),
    Four(FourGameRecord),
}

impl Stored for PastGame {
    const MAGIC: &[u8; 8] = b"RMREPLAY";
    const VERSION: u16 = 3;
    type Record = PastGameRecord;

    fn to_record(&self) -> PastGameRecord {
        match self {
            Self::Mines(MinesGame { recording, source }) => PastGameRecord::Mines {
                recording: RecordingRecord::of(recording),
                source_and_standing: (*source, recording.metadata.standing).to_code(),
                no_guess: recording.metadata.no_guess,
            },
            Self::Four(game) => PastGameRecord::Four(game.to_record()),
        }
    }

    fn from_record(record: PastGameRecord) -> Option<Self> {
        match record {
            PastGameRecord::Mines { recording, source_and_standing, no_guess } => {
                let (source, standing) = Coded::from_code(source_and_standing)?;
                let mut recording = recording.recording()?;
                recording.metadata.standing = standing;
                recording.metadata.no_guess = no_guess;
                Some(Self::Mines(MinesGame { recording, source }))
            }
            PastGameRecord::Version2Four(game) => game.game().map(Self::Four),
            PastGameRecord::Four(game) => FourGame::from_record(game).map(Self::Four),
        }
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        match version {
            1 => {
                let mut recording = unpack::<version_1::ReplayRecord>(body)?.recording()?;
                recording.metadata.standing = Standing::Assisted;
                Some(Self::Mines(MinesGame { recording, source: Source::PlayedInVersion1 }))
            }
            2 => Self::from_record(unpack(body)?),
            _ => None,
        }
    }
}
