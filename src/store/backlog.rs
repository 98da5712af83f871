//! Changes that the folder could not take yet, because the disk was full or the lock was held.
//! They are made in their order as soon as it can.

use std::collections::VecDeque;
use std::time::Duration;

use super::folder::Folder;
use super::rankings::Score;
use super::trouble::Trouble;

/// If it fails, it has changed nothing.
type Change = Box<dyn Fn(&mut Folder) -> Result<(), Trouble> + Send>;

#[derive(Default)]
pub(super) struct Backlog {
    changes: VecDeque<Change>,
    /// The place that the last game from here has earned.
    pub(super) late_score: Option<Score>,
}

impl Folder {
    /// Makes a change now if it can, and otherwise says why not and keeps it for [`Self::retry`].
    pub(crate) fn save(
        &mut self,
        change: impl Fn(&mut Self) -> Result<(), Trouble> + Send + 'static,
    ) {
        if let Err(trouble) = self.work_off_backlog().and_then(|()| change(self)) {
            self.postpone(trouble, change);
        }
    }

    /// Reports the trouble, and keeps the change if the trouble may pass.
    pub(super) fn postpone(
        &mut self,
        trouble: Trouble,
        change: impl Fn(&mut Self) -> Result<(), Trouble> + Send + 'static,
    ) {
        if trouble.may_pass() {
            self.backlog.changes.push_back(Box::new(change));
        }
        self.report(trouble);
    }

    /// Whether anything waits to be saved.
    pub(crate) fn is_behind(&self) -> bool {
        !self.backlog.changes.is_empty() || self.has_unsaved_game()
    }

    /// Once, if the last game that had to wait has earned a place.
    pub(crate) fn take_late_score(&mut self) -> Option<Score> {
        self.backlog.late_score.take()
    }

    /// Saves what it can of that. The trouble has been told before, so it is not told again.
    pub(crate) fn retry(&mut self) {
        self.work_off_backlog().ok();
        self.write_unsaved_games().ok();
    }

    /// It waits for no lock: that has been tried, and the game in play may have a move to save.
    pub(super) fn work_off_backlog(&mut self) -> Result<(), Trouble> {
        let patience = std::mem::replace(&mut self.patience, Duration::ZERO);
        let result = self.make_waiting_changes();
        self.patience = patience;
        result
    }

    fn make_waiting_changes(&mut self) -> Result<(), Trouble> {
        while let Some(change) = self.backlog.changes.pop_front() {
            match change(self) {
                Ok(()) => {}
                Err(trouble) if trouble.may_pass() => {
                    self.backlog.changes.push_front(change);
                    return Err(trouble);
                }
                Err(trouble) => self.report(trouble),
            }
        }
        Ok(())
    }
}
