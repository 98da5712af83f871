//! The data folder. A file is replaced whole or not at all, so reading needs no lock; every change
//! is made under one, so that running copies build on each other's files.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::envelope::{self, Stored, read_file};
use super::trouble::{Cause, Trouble};

const UNFINISHED_PREFIX: &str = ".unfinished-";

/// A stored type of which the folder holds one, and whose absence means "nothing yet".
pub(crate) trait Ledger: Stored + Default {
    const FILE: &str;
}

pub(crate) struct Folder {
    root: Option<PathBuf>,
    /// Trouble that did not stop the work, but that the player should hear of.
    reports: Vec<Trouble>,
    /// The locked tickets of the games that this copy is playing, by name.
    pub(super) tickets: HashMap<String, File>,
}

pub(crate) fn user_data_directory() -> Option<PathBuf> {
    dirs::data_dir()
}

impl Folder {
    pub(crate) fn of_user() -> Self {
        let chosen = std::env::var_os("RETROMINES_DATA_DIR").filter(|path| !path.is_empty());
        let root =
            chosen.map(PathBuf::from).or_else(|| Some(user_data_directory()?.join("retromines")));
        Self { root, reports: Vec::new(), tickets: HashMap::new() }
    }

    #[cfg(any(test, feature = "probes"))]
    pub(crate) fn at(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), reports: Vec::new(), tickets: HashMap::new() }
    }

    pub(super) fn root(&self) -> Result<&Path, Trouble> {
        self.root.as_deref().ok_or(Trouble::NoFolder)
    }

    /// What `work` finds, or else the default, with the trouble among the reports.
    pub(crate) fn or_report<T: Default>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<T, Trouble>,
    ) -> T {
        work(self).map_err(|trouble| self.reports.push(trouble)).unwrap_or_default()
    }

    pub(crate) fn take_reports(&mut self) -> Vec<Trouble> {
        std::mem::take(&mut self.reports)
    }

    pub(crate) fn load<T: Ledger>(&mut self) -> Result<T, Trouble> {
        Ok(self.read(T::FILE)?.unwrap_or_default())
    }

    /// `None` if there is no such file, or if it was damaged and is now kept aside.
    pub(super) fn read<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Trouble> {
        match read_if_present(&self.root()?.join(name)) {
            Err(damaged @ Trouble::Damaged(_)) => self.lock().map_err(|_| damaged)?.read(name),
            result => result,
        }
    }

    pub(super) fn update<T: Ledger>(&mut self, change: impl FnOnce(&mut T)) -> Result<(), Trouble> {
        self.lock()?.update(change)
    }

    /// Writes a file for other programs under a name that is still free, and says where.
    pub(crate) fn export(
        &mut self,
        stem: &str,
        extension: &str,
        bytes: &[u8],
    ) -> Result<PathBuf, Trouble> {
        let lock = self.lock()?;
        let path = first_free(|number| {
            lock.root.join("exports").join(format!("{stem}-{number}.{extension}"))
        });
        lock.write_bytes(&path, bytes).map(|()| path)
    }

    /// Waits until no other copy is changing the folder. The system lifts a dead process's lock.
    pub(super) fn lock(&mut self) -> Result<Lock<'_>, Trouble> {
        let root = self.root.as_deref().ok_or(Trouble::NoFolder)?;
        let file = fs::create_dir_all(root)
            .and_then(|()| {
                File::options().create(true).truncate(false).write(true).open(root.join("lock"))
            })
            .and_then(|file| file.lock().map(|()| file))
            .map_err(Trouble::unwritable(root))?;
        Ok(Lock { root, reports: &mut self.reports, tickets: &mut self.tickets, _file: file })
    }
}

/// The right to change the folder.
pub(super) struct Lock<'a> {
    pub(super) root: &'a Path,
    pub(super) reports: &'a mut Vec<Trouble>,
    pub(super) tickets: &'a mut HashMap<String, File>,
    _file: File,
}

impl Lock<'_> {
    pub(super) fn load<T: Ledger>(&mut self) -> Result<T, Trouble> {
        Ok(self.read(T::FILE)?.unwrap_or_default())
    }

    pub(super) fn update<T: Ledger, R>(
        &mut self,
        change: impl FnOnce(&mut T) -> R,
    ) -> Result<R, Trouble> {
        let mut ledger = self.load()?;
        let result = change(&mut ledger);
        self.write(T::FILE, &ledger).map(|()| result)
    }

    /// As [`Folder::read`].
    pub(super) fn read<T: Stored>(&mut self, name: &str) -> Result<Option<T>, Trouble> {
        match read_if_present(&self.root.join(name)) {
            Err(Trouble::Damaged(path)) => {
                let aside = self.place_aside(name);
                fs::rename(&path, &aside).map_err(|_| Trouble::Damaged(path))?;
                self.reports.push(Trouble::KeptAside(aside));
                Ok(None)
            }
            result => result,
        }
    }

    /// Whoever replaces a file reads it first: that keeps a damaged or newer one safe.
    pub(super) fn write<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Trouble> {
        self.write_bytes(&self.root.join(name), &envelope::encode(value))
    }

    /// Under the lock, any unfinished file is one that a killed copy left behind. They lie in the
    /// root, so that no write has to list a folder of a hundred thousand games.
    pub(super) fn write_bytes(&self, path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
        for name in file_names(self.root).filter(|name| name.starts_with(UNFINISHED_PREFIX)) {
            fs::remove_file(self.root.join(name)).ok();
        }
        fs::create_dir_all(path.parent().unwrap_or(self.root))
            .and_then(|()| write_atomically(self.root, path, bytes))
            .map_err(Trouble::unwritable(path))
    }

    /// For a new file whose original lies elsewhere. It does not wait for the disk, which would
    /// take longer than all the rest of an import.
    pub(super) fn write_copy(&self, name: &str, bytes: &[u8]) -> Result<(), Trouble> {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap_or(self.root))
            .and_then(|()| File::create_new(&path)?.write_all(bytes))
            .map_err(Trouble::unwritable(&path))
    }

    /// Where a damaged file of this name is to be kept.
    pub(super) fn place_aside(&self, name: &str) -> PathBuf {
        first_free(|number| self.root.join(format!("{name}.damaged-{number}")))
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        let path = self.root.join(name);
        fs::remove_file(&path).map_err(Trouble::unwritable(&path))
    }
}

pub(super) fn read_if_present<T: Stored>(path: &Path) -> Result<Option<T>, Trouble> {
    match read_file(path) {
        Err(Trouble::Unreadable(_, Cause::Missing)) => Ok(None),
        result => result.map(Some),
    }
}

fn first_free(path: impl Fn(u32) -> PathBuf) -> PathBuf {
    (1..).map(path).find(|path| !path.exists()).expect("the numbers do not run out")
}

/// The names in a folder; none if it cannot be listed.
pub(super) fn file_names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter_map(|entry| entry.file_name().into_string().ok())
}

/// Leaves the old file or the new one, whenever the process dies.
fn write_atomically(root: &Path, path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED_PREFIX, root)?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    let mut written = file.into_temp_path();
    // Windows refuses to replace a file while it is being read, which takes a moment.
    for _ in (0..200).take_while(|_| cfg!(windows)) {
        match written.persist(path) {
            Err(refusal) if refusal.error.kind() == io::ErrorKind::PermissionDenied => {
                written = refusal.path
            }
            result => return Ok(result?),
        }
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Ok(written.persist(path)?)
}
