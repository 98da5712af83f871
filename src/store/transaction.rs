//! Changes to several files, made all or not at all.
//!
//! They are first written to one file, the journal. From then on they count as made: if they are
//! cut short, whoever takes the lock next makes them all again. So each step must bear repeating.

use std::path::{Component, Path};

use serde::{Deserialize, Serialize};

use super::disk::Flush;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::ledger::Ledger;
use super::lock::Lock;
use super::trouble::Trouble;

const JOURNAL: &str = "journal.bin";

#[derive(Default)]
pub(super) struct Transaction(Vec<Step>);

/// It is its own record, so new kinds go at the end.
#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Step {
    Replace {
        name: String,
        bytes: Vec<u8>,
        is_flushed: bool,
    },
    Append {
        name: String,
        length: u64,
        bytes: Vec<u8>,
    },
    /// Only while the new name is free.
    Rename {
        name: String,
        new_name: String,
    },
    Remove {
        name: String,
    },
}

impl Transaction {
    pub(super) fn replace(&mut self, name: &str, bytes: Vec<u8>, flush: Flush) {
        self.0.push(Step::Replace { name: name.into(), bytes, is_flushed: flush == Flush::Now });
    }

    pub(super) fn write_ledger<T: Ledger>(&mut self, ledger: &T) {
        self.replace(T::FILE, encode(ledger), Flush::Now);
    }

    /// `length` is what the file has now.
    pub(super) fn append(&mut self, name: &str, length: u64, bytes: Vec<u8>) {
        self.0.push(Step::Append { name: name.into(), length, bytes });
    }

    pub(super) fn rename(&mut self, name: &str, new_name: &str) {
        self.0.push(Step::Rename { name: name.into(), new_name: new_name.into() });
    }

    pub(super) fn remove(&mut self, name: &str) {
        self.0.push(Step::Remove { name: name.into() });
    }
}

impl Lock<'_> {
    /// After an error nothing has changed. After `Ok` the transaction must not be tried again,
    /// even where its steps had to join the backlog.
    pub(super) fn commit(&mut self, transaction: &Transaction) -> Result<(), Trouble> {
        self.replace(JOURNAL, &encode(transaction), Flush::Now)?;
        if let Err(trouble) = self.carry_out(transaction) {
            self.postpone(trouble, Folder::complete_transaction);
        }
        Ok(())
    }

    pub(super) fn complete_journal(&mut self) -> Result<(), Trouble> {
        match self.read_or_set_aside(JOURNAL)? {
            Some(transaction) => self.carry_out(&transaction),
            None => Ok(()),
        }
    }

    fn carry_out(&self, transaction: &Transaction) -> Result<(), Trouble> {
        for step in &transaction.0 {
            match step {
                Step::Replace { name, bytes, is_flushed } => {
                    self.replace(name, bytes, if *is_flushed { Flush::Now } else { Flush::Later })?;
                }
                Step::Append { name, length, bytes } => {
                    self.writing(name, |disk| disk.append(name, *length, bytes))?;
                }
                Step::Rename { name, new_name } => {
                    if self.has(name)? && !self.has(new_name)? {
                        self.writing(name, |disk| disk.rename(name, new_name))?;
                    }
                }
                Step::Remove { name } => self.remove(name)?,
            }
        }
        self.remove(JOURNAL)
    }
}

impl Folder {
    /// Completes one that was cut short. Where there is none, it takes no lock.
    pub(super) fn complete_transaction(&mut self) -> Result<(), Trouble> {
        if self.has(JOURNAL)? {
            self.lock()?;
        }
        Ok(())
    }

    /// Whether a transaction that is not complete yet removes the file.
    pub(super) fn is_being_removed(&self, file: &str) -> Result<bool, Trouble> {
        let steps = self.read::<Transaction>(JOURNAL)?.unwrap_or_default().0;
        Ok(steps.iter().any(|step| matches!(step, Step::Remove { name } if name == file)))
    }
}

impl Step {
    /// A made-up journal must not reach beyond the data folder, or fill the disk.
    fn is_sound(&self) -> bool {
        let is_within = |name: &str| {
            Path::new(name).components().all(|part| matches!(part, Component::Normal(_)))
        };
        match self {
            Self::Replace { name, .. } | Self::Remove { name } => is_within(name),
            Self::Append { name, length, .. } => is_within(name) && *length < 1 << 30,
            Self::Rename { name, new_name } => is_within(name) && is_within(new_name),
        }
    }
}

impl Stored for Transaction {
    const MAGIC: &[u8; 8] = b"RMINTENT";
    const VERSION: u16 = 3;
    const MAX_BYTES: usize = 24 << 20;
    type Record = Vec<Step>;

    fn to_record(&self) -> Vec<Step> {
        self.0.clone()
    }

    fn from_record(steps: Vec<Step>) -> Option<Self> {
        steps.iter().all(Step::is_sound).then_some(Self(steps))
    }
}
