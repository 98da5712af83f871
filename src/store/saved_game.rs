//! A game of Minesweeper in progress.

use serde::{Deserialize, Serialize};

use super::category::Standing;
use super::envelope::{Stored, unpack};
use super::records::{RecordingRecord, checked_millis, code, decoded};
use super::version_1;
use crate::mines::Recording;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) recording: Recording,
    /// The stopwatch, which may have run on since the last move.
    pub(crate) millis: u64,
    pub(crate) standing: Standing,
    pub(crate) no_guess: bool,
    /// The number of its ticket.
    pub(crate) ticket: u64,
}

impl SavedGame {
    fn checked(self) -> Option<Self> {
        let game = self.recording.game_at_end();
        let is_in_progress = game.has_begun() && game.outcome().is_none();
        let is_timed = self.recording.millis <= checked_millis(self.millis)?;
        (is_in_progress && is_timed).then_some(self)
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGameRecord {
    recording: RecordingRecord,
    millis: u64,
    standing: u8,
    no_guess: bool,
    ticket: u64,
}

impl Stored for SavedGame {
    const MAGIC: &[u8; 8] = b"RMRESUME";
    const VERSION: u16 = 2;
    type Record = SavedGameRecord;

    fn to_record(&self) -> SavedGameRecord {
        let Self { millis, no_guess, ticket, .. } = *self;
        let recording = RecordingRecord::of(&self.recording);
        let standing = code(Standing::CODES, self.standing);
        SavedGameRecord { recording, millis, standing, no_guess, ticket }
    }

    fn from_record(record: SavedGameRecord) -> Option<Self> {
        let SavedGameRecord { recording, millis, standing, no_guess, ticket } = record;
        let (recording, standing) = (recording.recording()?, decoded(Standing::CODES, standing)?);
        Self { recording, millis, standing, no_guess, ticket }.checked()
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        let version_1::SavedGameRecord { replay, millis, standing, no_guess, ticket } =
            unpack(body).filter(|_| version == 1)?;
        let (recording, standing) = (replay.recording()?, decoded(Standing::CODES, standing)?);
        Self { recording, millis, standing, no_guess, ticket }.checked()
    }
}
