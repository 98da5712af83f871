//! A game of Minesweeper in progress.

use serde::{Deserialize, Serialize};

use super::codes::Coded;
use super::envelope::{Stored, unpack};
use super::records::{RecordingRecord, checked_millis};
use super::ticket::Ticket;
use super::version_1;
use crate::mines::{Recording, Standing};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SavedGame {
    pub(crate) recording: Recording,
    /// The stopwatch, which may have run on since the last move.
    pub(crate) millis: u64,
    pub(crate) ticket: Ticket,
}

/// `R` is the record of the moves, which is all that differs between the format versions.
#[derive(Serialize, Deserialize)]
pub(crate) struct SavedGameRecord<R> {
    recording: R,
    millis: u64,
    standing: u8,
    no_guess: bool,
    ticket: u64,
}

impl<R> SavedGameRecord<R> {
    fn game(self, read: impl FnOnce(R) -> Option<Recording>) -> Option<SavedGame> {
        let mut recording = read(self.recording)?;
        recording.metadata.standing = Standing::from_code(self.standing)?;
        recording.metadata.no_guess = self.no_guess;
        let millis = checked_millis(self.millis)?;
        let game = recording.game_at_end();
        if !game.has_begun() || game.outcome().is_some() || millis < recording.millis {
            return None;
        }
        Some(SavedGame { recording, millis, ticket: Ticket(self.ticket) })
    }
}

impl Stored for SavedGame {
    const MAGIC: &[u8; 8] = b"RMRESUME";
    /// Its layout is that of version 2, but its ticket is kept another way.
    const VERSION: u16 = 3;
    type Record = SavedGameRecord<RecordingRecord>;

    fn to_record(&self) -> Self::Record {
        SavedGameRecord {
            recording: RecordingRecord::of(&self.recording),
            millis: self.millis,
            standing: self.recording.metadata.standing.to_code(),
            no_guess: self.recording.metadata.no_guess,
            ticket: self.ticket.0,
        }
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        record.game(RecordingRecord::recording)
    }

    fn migrate(version: u16, body: &[u8]) -> Option<Self> {
        match version {
            1 => unpack::<SavedGameRecord<_>>(body)?.game(version_1::ReplayRecord::recording),
            2 => Self::from_record(unpack(body)?),
            _ => None,
        }
    }
}
