//! The folders that were imported, so that new replays in them can be taken in.

use std::collections::BTreeSet;
use std::path::Path;

use super::envelope::Stored;
use super::folder::Folder;
use super::ledger::Ledger;
use super::trouble::Trouble;

/// Each is searched at every start. One more pushes out the oldest.
const MAX_FOLDERS: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImportFolder {
    /// Absolute.
    path: String,
    /// Of the files that have been read. A file that changes gets another.
    stamps: BTreeSet<u32>,
}

impl ImportFolder {
    /// `None` for a path that is no text, which other systems could not read back.
    pub(crate) fn new(path: &Path, stamps: impl IntoIterator<Item = u32>) -> Option<Self> {
        Some(Self { path: path.to_str()?.into(), stamps: stamps.into_iter().collect() })
    }

    pub(crate) fn path(&self) -> &Path {
        Path::new(&self.path)
    }

    pub(crate) fn has_read(&self, stamp: u32) -> bool {
        self.stamps.contains(&stamp)
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct ImportFolders(pub(crate) Vec<ImportFolder>);

impl Folder {
    pub(crate) fn remember_folder(&mut self, folder: &ImportFolder) -> Result<(), Trouble> {
        self.update(|ImportFolders(all)| {
            all.retain(|other| other.path() != folder.path());
            all.push(folder.clone());
            all.drain(..all.len().saturating_sub(MAX_FOLDERS));
        })
    }

    /// One that has been forgotten meanwhile stays so.
    pub(crate) fn renew_folders(&mut self, renewed: &[ImportFolder]) -> Result<(), Trouble> {
        self.update(|ImportFolders(all)| {
            for folder in all {
                if let Some(new) = renewed.iter().find(|new| new.path == folder.path) {
                    folder.clone_from(new);
                }
            }
        })
    }

    pub(crate) fn forget_folder(&mut self, path: &Path) -> Result<(), Trouble> {
        self.update(|ImportFolders(all)| all.retain(|folder| folder.path() != path))
    }
}

impl Ledger for ImportFolders {
    const FILE: &str = "imports.bin";
}

impl Stored for ImportFolders {
    const MAGIC: &[u8; 8] = b"RMFOLDER";
    const VERSION: u16 = 4;
    type Record = Vec<(String, BTreeSet<u32>)>;

    fn to_record(&self) -> Self::Record {
        self.0.iter().map(|folder| (folder.path.clone(), folder.stamps.clone())).collect()
    }

    fn from_record(records: Self::Record) -> Option<Self> {
        let folders = records.into_iter().map(|(path, stamps)| ImportFolder { path, stamps });
        Some(Self(folders.take(MAX_FOLDERS).collect()))
    }
}
