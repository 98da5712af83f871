//! The records of format version 1 that later versions no longer write.

use serde::Deserialize;

use super::records::{FieldRecord, MoveRecord, checked_millis};
use crate::mines::Recording;

#[derive(Deserialize)]
pub(super) struct ReplayRecord {
    field: FieldRecord,
    moves: Vec<(u64, MoveRecord)>,
}

impl ReplayRecord {
    pub(super) fn recording(&self) -> Option<Recording> {
        let timed = self.moves.iter().map(|(at, it)| Some((checked_millis(*at)?, it.played())));
        Recording::of_moves(self.field.field()?, timed.collect::<Option<Vec<_>>>()?)
    }
}

#[derive(Deserialize)]
pub(super) struct SavedGameRecord {
    pub(super) replay: ReplayRecord,
    pub(super) millis: u64,
    pub(super) standing: u8,
    pub(super) no_guess: bool,
    pub(super) ticket: u64,
}
