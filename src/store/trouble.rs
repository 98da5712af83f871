//! What can go wrong with a stored file. The words for it are in the language tables.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    /// The system names no data directory.
    NoFolder,
    /// Another copy holds the lock.
    Busy,
    /// The file is damaged, and still in its place.
    Damaged(PathBuf),
    /// A damaged file was moved here.
    KeptAside(PathBuf),
    /// The same, and its content has been made anew from the history.
    Rebuilt(PathBuf),
    /// A later release wrote the file, so this one leaves it alone.
    Newer(PathBuf),
    Unreadable(PathBuf, Cause),
    Unwritable(PathBuf, Cause),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Missing,
    DiskFull,
    NotAllowed,
    /// A file where a folder belongs, or the reverse.
    WrongKind,
    /// In the system's own words.
    Other(String),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        use io::ErrorKind::*;
        match error.kind() {
            NotFound => Self::Missing,
            StorageFull | QuotaExceeded => Self::DiskFull,
            PermissionDenied | ReadOnlyFilesystem => Self::NotAllowed,
            NotADirectory | IsADirectory | AlreadyExists => Self::WrongKind,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl Trouble {
    /// Whether the same work may succeed later.
    pub(crate) fn may_pass(&self) -> bool {
        matches!(self, Self::Busy | Self::Unreadable(..) | Self::Unwritable(..))
    }

    /// The sentence for it. `shown` spells a path, and may shorten it.
    pub(crate) fn describe(&self, language: Language, shown: impl Fn(&Path) -> String) -> String {
        let reason = |cause: &Cause| match cause {
            Cause::Missing => language.missing(),
            Cause::DiskFull => language.disk_full(),
            Cause::NotAllowed => language.not_allowed(),
            Cause::WrongKind => language.wrong_kind(),
            Cause::Other(words) => words.clone(),
        };
        match self {
            Self::NoFolder => language.no_folder(),
            Self::Busy => language.folder_is_busy(),
            Self::Damaged(path) => language.damaged(shown(path)),
            Self::KeptAside(path) => language.kept_aside(shown(path)),
            Self::Rebuilt(path) => language.rebuilt(shown(path)),
            Self::Newer(path) => language.newer(shown(path)),
            Self::Unreadable(path, cause) => language.unreadable(shown(path), reason(cause)),
            Self::Unwritable(path, cause) => language.unwritable(shown(path), reason(cause)),
        }
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.describe(Language::English, |path| path.display().to_string()))
    }
}

impl std::error::Error for Trouble {}
