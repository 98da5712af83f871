//! What only format version 1 had.

use serde::Deserialize;

use super::disk::Flush;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::in_progress::Resumable;
use super::records::{FieldRecord, MoveRecord, checked_millis};
use super::saved_game::SavedGame;
use super::ticket::{Ticket, VERSION_2_RANK};
use super::transaction::Transaction;
use super::trouble::Trouble;
use crate::mines::Recording;

/// The one game in progress.
const GAME: &str = "game.bin";
/// It names that game for as long as the game can rank.
const TICKET: &str = "ticket.bin";

#[derive(Deserialize)]
pub(super) struct ReplayRecord {
    field: FieldRecord,
    moves: Vec<(u64, MoveRecord)>,
}

impl ReplayRecord {
    pub(super) fn recording(self) -> Option<Recording> {
        let mut moves = Vec::new();
        for (millis, record) in &self.moves {
            moves.push((checked_millis(*millis)?, record.played()));
        }
        Recording::of_moves(self.field.field()?, moves)
    }
}

impl Folder {
    /// Moves its game in progress to `playing`, with a ticket as version 2 has it.
    pub(super) fn move_in_version_1_game(&mut self) -> Result<(), Trouble> {
        if !self.has(GAME)? {
            return Ok(());
        }
        let mut lock = self.lock()?;
        let Some(game) = lock.read_or_set_aside::<SavedGame>(GAME)? else { return Ok(()) };
        let mut transaction = Transaction::default();
        if lock.read_or_set_aside(TICKET)? == Some(game.ticket) {
            transaction.replace(&game.ticket.file(VERSION_2_RANK), Vec::new(), Flush::Now);
            transaction.remove(TICKET);
        }
        transaction.replace(&game.ticket.file(SavedGame::EXTENSION), encode(&game), Flush::Now);
        transaction.remove(GAME);
        lock.commit(&transaction)
    }
}

impl Stored for Ticket {
    const MAGIC: &[u8; 8] = b"RMTICKET";
    const VERSION: u16 = 1;
    type Record = u64;

    fn to_record(&self) -> u64 {
        self.0
    }

    fn from_record(number: u64) -> Option<Self> {
        Some(Self(number))
    }
}
