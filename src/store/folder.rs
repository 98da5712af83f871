//! The data folder and its files. A file is replaced whole or not at all, so reading needs no
//! lock; what running copies share is changed only under a [`Lock`](super::lock::Lock).

use std::collections::HashMap;
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::PathBuf;
use std::time::Duration;

use super::backlog::Backlog;
use super::disk::{Disk, Facts, Flush, LockedFile, RealDisk};
use super::envelope::{self, Refusal, Stored};
use super::history::KnownGames;
use super::ticket::{HeldTicket, Ticket};
use super::trouble::Trouble;

/// How long the window waits for another copy's lock before it plays on without.
const A_MOMENT: Duration = Duration::from_millis(200);

pub(crate) struct Folder {
    /// `None` where the system names no data directory.
    disk: Option<Box<dyn Disk>>,
    pub(super) patience: Duration,
    /// Trouble that did not stop the work, but that the player should hear of.
    reports: Vec<Trouble>,
    pub(super) tickets: HashMap<Ticket, HeldTicket>,
    pub(super) backlog: Backlog,
    pub(super) known_games: KnownGames,
}

pub(crate) fn user_data_directory() -> Option<PathBuf> {
    dirs::data_dir()
}

impl Folder {
    pub(crate) fn of_user() -> Self {
        let chosen = std::env::var_os("RETROMINES_DATA_DIR").filter(|path| !path.is_empty());
        match (chosen, user_data_directory()) {
            (Some(root), _) => Self::at(root.into()),
            (None, Some(directory)) => Self::at(directory.join("retromines")),
            (None, None) => Self::new(None),
        }
    }

    pub(crate) fn at(root: PathBuf) -> Self {
        Self::on(RealDisk::new(root))
    }

    pub(crate) fn on(disk: impl Disk + 'static) -> Self {
        Self::new(Some(Box::new(disk)))
    }

    fn new(disk: Option<Box<dyn Disk>>) -> Self {
        Self {
            disk,
            patience: A_MOMENT,
            reports: Vec::new(),
            tickets: HashMap::new(),
            backlog: Backlog::default(),
            known_games: KnownGames::default(),
        }
    }

    /// For work that nobody is playing behind, and that had better wait for a lock than fail.
    pub(crate) fn patient(self) -> Self {
        Self { patience: Duration::from_secs(60), ..self }
    }

    /// What `work` finds, or else the default, with the trouble among the reports.
    pub(crate) fn or_report<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Trouble>,
    ) -> T {
        work(self).unwrap_or_else(|trouble| {
            self.report(trouble);
            T::default()
        })
    }

    pub(super) fn report(&mut self, trouble: Trouble) {
        if !self.reports.contains(&trouble) {
            self.reports.push(trouble);
        }
    }

    pub(crate) fn take_reports(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.reports)
    }

    fn disk(&self) -> Result<&dyn Disk, Trouble> {
        self.disk.as_deref().ok_or(Trouble::NoFolder)
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.disk().map_or(name.into(), |disk| disk.path(name))
    }

    /// `None` if there is no such file.
    fn reading<T>(
        &self,
        name: &str,
        call: impl FnOnce(&dyn Disk) -> io::Result<T>,
    ) -> Result<Option<T>, Trouble> {
        match call(self.disk()?) {
            Ok(found) => Ok(Some(found)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(Trouble::Unreadable(self.path(name), error.into())),
        }
    }

    pub(super) fn writing<T>(
        &self,
        name: &str,
        call: impl FnOnce(&dyn Disk) -> io::Result<T>,
    ) -> Result<T, Trouble> {
        call(self.disk()?).map_err(|error| Trouble::Unwritable(self.path(name), error.into()))
    }

    pub(super) fn facts(&self, name: &str) -> Result<Option<Facts>, Trouble> {
        self.reading(name, |disk| disk.facts(name))
    }

    pub(super) fn has(&self, name: &str) -> Result<bool, Trouble> {
        Ok(self.facts(name)?.is_some())
    }

    pub(super) fn list(&self, folder: &str) -> Result<Vec<String>, Trouble> {
        Ok(self.reading(folder, |disk| disk.list(folder))?.unwrap_or_default())
    }

    pub(super) fn read_bytes(
        &self,
        name: &str,
        range: Range<u64>,
    ) -> Result<Option<Vec<u8>>, Trouble> {
        self.reading(name, |disk| disk.read(name, range))
    }

    /// `None` if there is no such file. It changes nothing.
    pub(super) fn read<T: Stored>(&self, name: &str) -> Result<Option<T>, Trouble> {
        let Some(bytes) = self.read_bytes(name, 0..T::MAX_BYTES as u64 + 1)? else {
            return Ok(None);
        };
        match envelope::decode(&bytes) {
            Ok(value) => Ok(Some(value)),
            Err(Refusal::Damaged) => Err(Trouble::Damaged(self.path(name))),
            Err(Refusal::Newer) => Err(Trouble::Newer(self.path(name))),
        }
    }

    /// As [`Self::read`], but a damaged file is renamed and counts as missing. The caller holds the
    /// lock or the ticket that guards the file.
    pub(super) fn read_or_set_aside<T: Stored>(
        &mut self,
        name: &str,
    ) -> Result<Option<T>, Trouble> {
        let result = self.read(name);
        if !matches!(result, Err(Trouble::Damaged(_))) {
            return result;
        }
        let aside = self.name_aside(name)?;
        self.writing(name, |disk| disk.rename(name, &aside))?;
        self.report(Trouble::KeptAside(self.path(&aside)));
        Ok(None)
    }

    /// The name under which a damaged file is to be kept.
    pub(super) fn name_aside(&self, name: &str) -> Result<String, Trouble> {
        self.first_free(|number| format!("{name}.damaged-{number}"))
    }

    fn first_free(&self, name: impl Fn(u32) -> String) -> Result<String, Trouble> {
        let mut number = 1;
        while self.has(&name(number))? {
            number += 1;
        }
        Ok(name(number))
    }

    /// Whoever replaces a file reads it first: that keeps a damaged or newer one safe.
    pub(super) fn replace(&self, name: &str, bytes: &[u8], flush: Flush) -> Result<(), Trouble> {
        self.writing(name, |disk| disk.replace(name, bytes, flush))
    }

    /// A file that is not there counts as removed.
    pub(super) fn remove(&self, name: &str) -> Result<(), Trouble> {
        self.writing(name, |disk| match disk.remove(name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            result => result,
        })
    }

    /// `None` if another copy keeps it locked for longer than `patience`.
    pub(super) fn lock_file(
        &self,
        name: &str,
        patience: Duration,
    ) -> Result<Option<Box<dyn LockedFile>>, Trouble> {
        self.writing(name, |disk| disk.lock(name, patience))
    }

    /// Writes a file for other programs under a name that is still free, and says where.
    pub(crate) fn export(
        &mut self,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Trouble> {
        let lock = self.lock()?;
        let name = lock.first_free(|number| format!("exports/{stem}-{number}.{extension}"))?;
        lock.replace(&name, bytes, Flush::Now)?;
        Ok(lock.path(&name))
    }
}
