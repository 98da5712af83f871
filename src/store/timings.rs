//! Where the time of each win went. It is kept so that a report need read no replay, in files of a
//! thousand games each so that a new win rewrites little.

use std::collections::BTreeMap;

use super::category::GameId;
use super::disk::Flush;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::history::Entry;
use super::lock::Lock;
use super::records::checked_millis;
use super::transaction::Transaction;
use super::trouble::Trouble;
use crate::coach::speed::{Part, Share, Timing};

const FOLDER: &str = "timings";
const GAMES_PER_FILE: u32 = 1000;

#[derive(Default)]
pub(crate) struct Timings(BTreeMap<GameId, Timing>);

impl Timings {
    /// `None` too if it is that of an earlier game which had the same number.
    pub(crate) fn of(&self, entry: &Entry) -> Option<Timing> {
        self.0.get(&entry.id).copied().filter(|timing| timing.millis() == entry.millis())
    }
}

fn file_of(id: GameId) -> String {
    format!("{FOLDER}/{:03}.bin", id.0 / GAMES_PER_FILE)
}

impl Folder {
    /// A file that cannot be used only leaves its games to be timed again.
    pub(crate) fn timings(&mut self) -> Result<Timings, Trouble> {
        let mut all = Timings::default();
        for name in self.list(FOLDER)?.iter().filter(|name| name.ends_with(".bin")) {
            match self.read::<Timings>(&format!("{FOLDER}/{name}")) {
                Ok(timings) => all.0.extend(timings.unwrap_or_default().0),
                Err(Trouble::Damaged(_) | Trouble::Newer(_)) => {}
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(all)
    }

    pub(crate) fn add_timings(&mut self, timings: &[(GameId, Timing)]) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        let mut transaction = Transaction::default();
        lock.write_timings(timings, &mut transaction)?;
        lock.commit(&transaction)
    }
}

impl Lock<'_> {
    pub(super) fn write_timings(
        &mut self,
        timings: &[(GameId, Timing)],
        transaction: &mut Transaction,
    ) -> Result<(), Trouble> {
        let mut by_file = BTreeMap::<String, Vec<(GameId, Timing)>>::new();
        for &(id, timing) in timings {
            by_file.entry(file_of(id)).or_default().push((id, timing));
        }
        for (name, added) in by_file {
            match self.read_or_set_aside::<Timings>(&name) {
                Ok(stored) => {
                    let mut stored = stored.unwrap_or_default();
                    stored.0.extend(added);
                    transaction.replace(&name, encode(&stored), Flush::Now);
                }
                Err(newer @ Trouble::Newer(_)) => self.report(newer),
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(())
    }
}

/// The fields of a [`Share`], in their order.
type ShareRecord = (u32, u64, u64, u32, u64);

impl Stored for Timings {
    const MAGIC: &[u8; 8] = b"RMTIMING";
    const VERSION: u16 = 4;
    type Record = Vec<(u32, [ShareRecord; 7])>;

    fn to_record(&self) -> Self::Record {
        let record =
            |it: Share| (it.clicks, it.millis, it.stalled_millis, it.slowest, it.slowest_millis);
        self.0.iter().map(|(id, timing)| (id.0, timing.0.map(record))).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let mut timings = Self::default();
        for (id, shares) in records {
            let mut timing = Timing::default();
            for (part, record) in Part::ALL.into_iter().zip(shares) {
                let (clicks, millis, stalled_millis, slowest, slowest_millis) = record;
                let millis = checked_millis(millis)?;
                timing.0[part as usize] =
                    Share { clicks, millis, stalled_millis, slowest, slowest_millis };
            }
            timings.0.insert(GameId(id), timing);
        }
        Some(timings)
    }
}
