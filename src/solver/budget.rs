//! Work is counted, not timed, so that an answer is the same on every machine.

use crate::cancel::Cancel;

/// The work that a search may still do. One unit is a few nanoseconds.
#[derive(Debug)]
pub(crate) struct Budget<'a> {
    left: usize,
    cancel: &'a Cancel,
}

/// The budget is spent, or the answer is no longer wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Exhausted;

impl<'a> Budget<'a> {
    pub(crate) fn new(work: usize, cancel: &'a Cancel) -> Self {
        Self { left: work, cancel }
    }

    pub(crate) fn is_spent(&self) -> bool {
        self.left == 0
    }

    pub(super) fn left(&self) -> usize {
        self.left
    }

    pub(crate) fn spend(&mut self, work: usize) -> Result<(), Exhausted> {
        self.left = self.left.saturating_sub(work);
        if self.is_spent() || self.cancel.is_cancelled() { Err(Exhausted) } else { Ok(()) }
    }
}
