//! A game that has ended, as its `.replay` file holds it.

use serde::{Deserialize, Serialize};

use super::category::Standing;
use super::envelope::{Stored, unpack};
use super::four_game::{FourGame, FourGameRecord};
use super::records::{RecordingRecord, code, decoded};
use super::version_1;
use crate::mines::Recording;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum PastGame {
    Mines(MinesGame),
    Four(FourGame),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MinesGame {
    pub(crate) recording: Recording,
    pub(crate) origin: Origin,
    pub(crate) no_guess: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Origin {
    Played(Standing),
    /// Played here under format version 1, which kept the standing of ranked games only.
    PlayedEarlier,
    Imported,
}

impl Origin {
    /// An origin is stored as its place in this list.
    pub(super) const CODES: &[Self] = &[
        Self::Played(Standing::Unaided),
        Self::Played(Standing::Assisted),
        Self::Played(Standing::Practice),
        Self::PlayedEarlier,
        Self::Imported,
    ];
}

impl PastGame {
    /// In seconds since 1970.
    pub(super) fn date_mut(&mut self) -> &mut Option<i64> {
        match self {
            Self::Mines(game) => &mut game.recording.metadata.date,
            Self::Four(game) => &mut game.date,
        }
    }

    pub(crate) fn into_recording(self) -> Option<Recording> {
        match self {
            Self::Mines(game) => Some(game.recording),
            Self::Four(_) => None,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) enum PastGameRecord {
    Mines { recording: RecordingRecord, origin: u8, no_guess: bool },
    Four(FourGameRecord),
}

impl Stored for PastGame {
    const MAGIC: &[u8; 8] = b"RMREPLAY";
    const VERSION: u16 = 2;
    type Record = PastGameRecord;

    fn to_record(&self) -> PastGameRecord {
        match self {
            Self::Mines(game) => PastGameRecord::Mines {
                recording: RecordingRecord::of(&game.recording),
                origin: code(Origin::CODES, game.origin),
                no_guess: game.no_guess,
            },
            Self::Four(game) => PastGameRecord::Four(game.to_record()),
        }
    }

    fn from_record(record: PastGameRecord) -> Option<Self> {
        Some(match record {
            PastGameRecord::Mines { recording, origin, no_guess } => Self::Mines(MinesGame {
                recording: recording.recording()?,
                origin: decoded(Origin::CODES, origin)?,
                no_guess,
            }),
            PastGameRecord::Four(game) => Self::Four(FourGame::from_record(game)?),
        })
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        let record: version_1::ReplayRecord = unpack(body).filter(|_| version == 1)?;
        let recording = record.recording()?;
        Some(Self::Mines(MinesGame { recording, origin: Origin::PlayedEarlier, no_guess: false }))
    }
}
