//! How threads share a search. All of them start at the root, and each puts off the moves that
//! another is working on. By the time it comes back to those, the table usually has the answer.
//! This is Jean-Christophe Weill's ABDADA.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use crate::four::rules::position::Key;

/// A prime, so that every bit of a key bears on its slot.
const SLOTS: usize = 1021;

/// The marks are only advice: a lost or stale one costs time, never a result.
pub(in crate::four) struct SharedWork {
    working_on: [AtomicU64; SLOTS],
    finished: AtomicBool,
}

impl SharedWork {
    pub(in crate::four) fn new() -> Self {
        Self { working_on: [const { AtomicU64::new(0) }; SLOTS], finished: AtomicBool::new(false) }
    }

    pub(in crate::four) fn is_working_on(&self, key: Key) -> bool {
        self.slot(key).load(Relaxed) == key.0
    }

    /// Does `work` with `key` marked.
    pub(in crate::four) fn work_on<T>(&self, key: Key, work: impl FnOnce() -> T) -> T {
        self.slot(key).store(key.0, Relaxed);
        let result = work();
        self.slot(key).store(0, Relaxed);
        result
    }

    /// Called by the first thread that has an answer. The others then stop.
    pub(in crate::four) fn finish(&self) {
        self.finished.store(true, Relaxed);
    }

    pub(in crate::four) fn is_finished(&self) -> bool {
        self.finished.load(Relaxed)
    }

    fn slot(&self, key: Key) -> &AtomicU64 {
        &self.working_on[(key.0 % SLOTS as u64) as usize]
    }
}
