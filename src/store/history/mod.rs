//! Every game that has ended, for good: a file each in `replays`, and an index that lists them.
//!
//! The index only saves reading every file. Where it is missing, torn or behind, it is completed
//! from the files, and that is also how the replays of format version 1 enter it.

mod archive;
mod entry;
mod import;
mod index;
mod removal;
mod repair;

pub(crate) use archive::{Archive, Signature};
pub(crate) use entry::{Entry, MinesSummary, Summary};
pub(super) use import::KnownGames;
pub(crate) use import::{GameToImport, ImportCount};
pub(super) use removal::Removals;

use super::category::GameId;
use super::folder::Folder;
use super::past_game::{PastGame, Source};
use super::trouble::Trouble;
use crate::mines::Recording;

impl Folder {
    /// Every player's games but those that were removed, oldest first.
    pub(crate) fn history(&mut self) -> Result<Vec<Entry>, Trouble> {
        Ok(self.archive()?.entries)
    }

    /// Oldest first. A folder that cannot be written is still listed whole.
    fn all_entries(&mut self) -> Result<Vec<Entry>, Trouble> {
        let mut listing = self.read_index()?;
        if self.needs_repair(&listing)? {
            match self.lock().and_then(|mut lock| lock.repair_index()) {
                Ok(repaired) => listing = repaired,
                Err(_) => drop(self.complete(&mut listing)?),
            }
        }
        Ok(listing.by_date())
    }

    /// `None` if its file is gone, or was damaged and is now kept aside.
    pub(crate) fn past_game(&mut self, id: GameId) -> Result<Option<PastGame>, Trouble> {
        match self.read(&id.file()) {
            Err(damaged @ Trouble::Damaged(_)) => {
                self.lock().map_err(|_| damaged)?.read_or_set_aside(&id.file())
            }
            result => result,
        }
    }

    pub(crate) fn recording(&mut self, id: GameId) -> Result<Option<Recording>, Trouble> {
        Ok(self.past_game(id)?.and_then(PastGame::into_recording))
    }

    /// The last game of Minesweeper that was played here to its end.
    pub(crate) fn last_recording(&mut self) -> Result<Option<Recording>, Trouble> {
        let mut last = None;
        for entry in self.history()? {
            if let Some(game) = entry.mines()
                && game.outcome.is_some()
                && game.source != Source::Imported
            {
                last = last.max(Some(entry.id));
            }
        }
        last.map_or(Ok(None), |id| self.recording(id))
    }
}
