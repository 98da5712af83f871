//! The right to change what running copies share, so that each builds on the others' files.

use std::ops::{Deref, DerefMut};

use super::disk::LockedFile;
use super::folder::Folder;
use super::trouble::Trouble;

pub(super) const FILE: &str = "lock";

/// While it lives, no transaction is half done and no other copy begins one.
pub(super) struct Lock<'a> {
    folder: &'a mut Folder,
    _file: Box<dyn LockedFile>,
}

impl Folder {
    /// Waits no longer than the folder's patience. It first completes a transaction that was cut
    /// short.
    pub(super) fn lock(&mut self) -> Result<Lock<'_>, Trouble> {
        let file = self.lock_file(FILE, self.patience)?.ok_or(Trouble::Busy)?;
        let mut lock = Lock { folder: self, _file: file };
        lock.complete_journal()?;
        Ok(lock)
    }
}

impl Deref for Lock<'_> {
    type Target = Folder;

    fn deref(&self) -> &Folder {
        self.folder
    }
}

impl DerefMut for Lock<'_> {
    fn deref_mut(&mut self) -> &mut Folder {
        self.folder
    }
}
