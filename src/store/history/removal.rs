//! Games that the player has removed. Only a list hides them, so each can come back, and an import
//! does not bring one back unasked.

use std::collections::BTreeSet;

use super::entry::Entry;
use crate::store::category::GameId;
use crate::store::envelope::Stored;
use crate::store::folder::Folder;
use crate::store::ledger::Ledger;
use crate::store::rankings::Rankings;
use crate::store::transaction::Transaction;
use crate::store::trouble::Trouble;

/// The games of each removal, the latest last.
#[derive(Debug, Default, PartialEq)]
pub(in crate::store) struct Removals(Vec<Vec<GameId>>);

impl Removals {
    pub(in crate::store) fn ids(&self) -> BTreeSet<GameId> {
        self.0.iter().flatten().copied().collect()
    }
}

impl Folder {
    pub(super) fn removed_ids(&mut self) -> BTreeSet<GameId> {
        self.or_report(Self::load::<Removals>).ids()
    }

    pub(crate) fn remove_games(&mut self, ids: &[GameId]) -> Result<(), Trouble> {
        self.change_removals(|removals| removals.0.push(ids.to_vec())).map(drop)
    }

    pub(crate) fn restore_games(&mut self, ids: &[GameId]) -> Result<(), Trouble> {
        let ids: BTreeSet<GameId> = ids.iter().copied().collect();
        let restore = |removals: &mut Removals| {
            for removal in &mut removals.0 {
                removal.retain(|id| !ids.contains(id));
            }
        };
        self.change_removals(restore).map(drop)
    }

    /// Says how many games have come back.
    pub(crate) fn undo_removal(&mut self) -> Result<usize, Trouble> {
        self.change_removals(|removals| drop(removals.0.pop()))
    }

    /// The best times follow. Says how many games have gone or come back.
    fn change_removals(&mut self, change: impl FnOnce(&mut Removals)) -> Result<usize, Trouble> {
        let mut entries: Vec<Entry> = self.all_entries()?;
        let mut lock = self.lock()?;
        let mut rankings: Rankings = lock.ledger()?;
        let mut removals: Removals = lock.ledger()?;
        let before = removals.ids();
        change(&mut removals);
        removals.0.retain(|removal| !removal.is_empty());
        let removed = removals.ids();

        entries.retain(|entry| !removed.contains(&entry.id));
        rankings.withdraw(&removed);
        rankings.fill_from(&entries);
        let mut transaction = Transaction::default();
        transaction.write_ledger(&removals);
        transaction.write_ledger(&rankings);
        lock.commit(&transaction)?;
        Ok(before.len().abs_diff(removed.len()))
    }
}

impl Ledger for Removals {
    const FILE: &str = "removed.bin";
}

impl Stored for Removals {
    const MAGIC: &[u8; 8] = b"RMHIDDEN";
    const VERSION: u16 = 4;
    type Record = Vec<Vec<u32>>;

    fn to_record(&self) -> Self::Record {
        self.0.iter().map(|removal| removal.iter().map(|id| id.0).collect()).collect()
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        Some(Self(record.into_iter().map(|ids| ids.into_iter().map(GameId).collect()).collect()))
    }
}
