//! The stored types of which the folder holds one each.

use super::disk::Flush;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::history::{Entry, Removals};
use super::lock::Lock;
use super::transaction::Transaction;
use super::trouble::Trouble;

/// A missing file means "nothing yet".
pub(crate) trait Ledger: Stored + Default {
    const FILE: &str;
    /// Makes it anew from the history, oldest game first, if its file is damaged.
    const REBUILD: Option<fn(&[Entry]) -> Self> = None;
}

impl Folder {
    /// It takes the lock only if the file is damaged.
    pub(crate) fn load<T: Ledger>(&mut self) -> Result<T, Trouble> {
        match self.read(T::FILE) {
            Err(damaged @ Trouble::Damaged(_)) => self.lock().map_err(|_| damaged)?.ledger(),
            result => Ok(result?.unwrap_or_default()),
        }
    }

    pub(super) fn update<T: Ledger>(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Trouble> {
        self.lock()?.update_ledger(change)
    }
}

impl Lock<'_> {
    /// A damaged file is kept aside.
    pub(super) fn ledger<T: Ledger>(&mut self) -> Result<T, Trouble> {
        let Some(rebuild) = T::REBUILD else {
            return Ok(self.read_or_set_aside(T::FILE)?.unwrap_or_default());
        };
        let result = self.read(T::FILE);
        if !matches!(result, Err(Trouble::Damaged(_))) {
            return Ok(result?.unwrap_or_default());
        }
        let removed = self.ledger_unless_newer::<Removals>()?.unwrap_or_default().ids();
        let mut history = self.repair_index()?.by_date();
        history.retain(|entry| !removed.contains(&entry.id));
        let rebuilt = rebuild(&history);
        let aside = self.name_aside(T::FILE)?;
        let mut transaction = Transaction::default();
        transaction.rename(T::FILE, &aside);
        transaction.write_ledger(&rebuilt);
        self.commit(&transaction)?;
        // The caller goes on to another transaction, which must not overwrite this one's journal.
        self.complete_journal()?;
        let report = Trouble::Rebuilt(self.path(&aside));
        self.report(report);
        Ok(rebuilt)
    }

    pub(super) fn update_ledger<T: Ledger>(
        &mut self,
        change: impl FnOnce(&mut T),
    ) -> Result<(), Trouble> {
        let mut ledger = self.ledger()?;
        change(&mut ledger);
        self.replace(T::FILE, &encode(&ledger), Flush::Now)
    }

    /// `None`, and a report, if a later release wrote it: the rest of the work goes on without it.
    pub(super) fn ledger_unless_newer<T: Ledger>(&mut self) -> Result<Option<T>, Trouble> {
        match self.ledger() {
            Err(newer @ Trouble::Newer(_)) => {
                self.report(newer);
                Ok(None)
            }
            result => result.map(Some),
        }
    }
}
