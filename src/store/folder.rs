//! The data folder. A file is replaced whole or not at all, so reading needs no lock; every change
//! is made under one, so that running copies build on each other's files.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::envelope::{self, Stored, read_file};
use super::{Cause, Trouble};

const UNFINISHED_PREFIX: &str = ".unfinished-";

/// A stored type of which the folder holds one, and whose absence means "nothing yet".
pub(crate) trait Ledger: Stored + Default {
    const FILE: &str;
}

pub(crate) struct Folder {
    root: Option<PathBuf>,
    /// Trouble that did not stop the work, but that the player should hear of.
    reports: Vec<Trouble>,
}

pub(crate) fn user_data_directory() -> Option<PathBuf> {
    dirs::data_dir()
}

impl Folder {
    pub(crate) fn of_user() -> Self {
        let chosen = std::env::var_os("RETROMINES_DATA_DIR").filter(|path| !path.is_empty());
        let root =
            chosen.map(PathBuf::from).or_else(|| Some(user_data_directory()?.join("retromines")));
        Self { root, reports: Vec::new() }
    }

    #[cfg(test)]
    pub(crate) fn at(root: &Path) -> Self {
        Self { root: Some(root.to_owned()), reports: Vec::new() }
    }

    pub(super) fn root(&self) -> Result<&Path, Trouble> {
        self.root.as_deref().ok_or(Trouble::NoFolder)
    }

    pub(crate) fn report(&mut self, trouble: Trouble) {
        self.reports.push(trouble);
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
        write_inside(&path, bytes).map(|()| path)
    }

    /// Waits until no other copy is changing the folder. The system lifts a dead process's lock.
    pub(super) fn lock(&mut self) -> Result<Lock<'_>, Trouble> {
        let root = self.root.as_deref().ok_or(Trouble::NoFolder)?;
        let file = fs::create_dir_all(root)
            .and_then(|()| File::create(root.join("lock")))
            .and_then(|file| file.lock().map(|()| file))
            .map_err(Trouble::unwritable(root))?;
        Ok(Lock { root, reports: &mut self.reports, _file: file })
    }
}

/// The right to change the folder.
pub(super) struct Lock<'a> {
    pub(super) root: &'a Path,
    reports: &'a mut Vec<Trouble>,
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
                let aside = first_free(|number| self.root.join(format!("{name}.damaged-{number}")));
                fs::rename(&path, &aside).map_err(|_| Trouble::Damaged(path))?;
                self.reports.push(Trouble::KeptAside(aside));
                Ok(None)
            }
            result => result,
        }
    }

    /// Whoever replaces a file reads it first: that keeps a damaged or newer one safe.
    pub(super) fn write<T: Stored>(&mut self, name: &str, value: &T) -> Result<(), Trouble> {
        write_inside(&self.root.join(name), &envelope::encode(value))
    }

    pub(super) fn remove(&mut self, name: &str) -> Result<(), Trouble> {
        let path = self.root.join(name);
        fs::remove_file(&path).map_err(Trouble::unwritable(&path))
    }
}

fn read_if_present<T: Stored>(path: &Path) -> Result<Option<T>, Trouble> {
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

/// To be called under the lock, where any unfinished file is one that a killed copy left behind.
fn write_inside(path: &Path, bytes: &[u8]) -> Result<(), Trouble> {
    let folder = folder_of(path);
    for name in file_names(folder).filter(|name| name.starts_with(UNFINISHED_PREFIX)) {
        fs::remove_file(folder.join(name)).ok();
    }
    fs::create_dir_all(folder)
        .and_then(|()| write_atomically(path, bytes))
        .map_err(Trouble::unwritable(path))
}

/// Leaves the old file or the new one, whenever the process dies.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::with_prefix_in(UNFINISHED_PREFIX, folder_of(path))?;
    file.write_all(bytes)?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

fn folder_of(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}
