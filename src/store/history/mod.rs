//! Every game that has ended, for good: a file each in `replays`, and an index that lists them.
//!
//! The index only saves reading every file. Where it is missing, torn or behind, it is completed
//! from the files, and that is also how the replays of format version 1 enter it.

mod entry;
mod import;
mod index;
mod repair;

pub(crate) use entry::{Entry, MinesSummary, Summary};
pub(crate) use import::{Imported, replay_files};

use super::category::GameId;
use super::folder::{Folder, Lock};
use super::past_game::{Origin, PastGame};
use super::trouble::Trouble;
use crate::mines::Recording;

impl Folder {
    /// Oldest first.
    pub(crate) fn history(&mut self) -> Result<Vec<Entry>, Trouble> {
        let root = self.root()?.to_owned();
        let mut listing = index::read(&root)?;
        if repair::is_needed(&root, &listing) {
            listing = match self.lock() {
                Ok(mut lock) => lock.repair_index()?,
                Err(_) => repair::without_writing(&root, listing),
            };
        }
        let mut entries: Vec<Entry> = listing.entries.into_values().collect();
        entries.sort_by_key(|entry| entry.date);
        Ok(entries)
    }

    /// A game without a date gets the present one.
    pub(crate) fn add_to_history(&mut self, game: PastGame) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        let id = lock.next_id();
        lock.add_to_history(id, game)
    }

    /// `None` if its file is gone.
    pub(crate) fn past_game(&mut self, id: GameId) -> Result<Option<PastGame>, Trouble> {
        self.read(&id.file())
    }

    /// `None` asks for the last game of Minesweeper that was played here to its end.
    pub(crate) fn recording(&mut self, id: Option<GameId>) -> Result<Option<Recording>, Trouble> {
        let is_finished = |entry: &&Entry| match &entry.summary {
            Summary::Mines(game) => game.outcome.is_some() && game.origin != Origin::Imported,
            Summary::Four(_) => false,
        };
        let id = match id {
            None => self.history()?.iter().filter(is_finished).map(|entry| entry.id).max(),
            id => id,
        };
        let Some(id) = id else { return Ok(None) };
        Ok(self.past_game(id)?.and_then(PastGame::into_recording))
    }
}

impl Lock<'_> {
    /// Beyond every file, even where the index cannot be used.
    pub(super) fn next_id(&mut self) -> GameId {
        let highest = self.highest_listed().unwrap_or_else(|_| repair::highest_in_use(self.root));
        GameId(highest.saturating_add(1))
    }

    pub(super) fn add_to_history(&mut self, id: GameId, mut game: PastGame) -> Result<(), Trouble> {
        let highest = self.highest_listed();
        let date = *game.date_mut().get_or_insert(jiff::Timestamp::now().as_second());
        self.write(&id.file(), &game)?;
        index::append(self.root, highest?, &[Entry { id, date, summary: Summary::of(&game) }])
    }

    /// Reads only the end of the index, unless that calls for a repair.
    fn highest_listed(&mut self) -> Result<u32, Trouble> {
        match index::highest_at_end(self.root)? {
            Some(highest) if !repair::has_file_after(self.root, highest) => Ok(highest),
            _ => Ok(self.repair_index()?.highest),
        }
    }
}
