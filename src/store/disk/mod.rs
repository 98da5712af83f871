//! All that the store asks of a disk. Tests put one in memory in its place, which can fail at any
//! call.

#[cfg(test)]
mod memory;
mod real;

use std::io;
use std::ops::Range;
use std::path::PathBuf;
use std::time::{Duration, SystemTime};

#[cfg(test)]
pub(crate) use memory::{Fault, MemoryDisk};
pub(super) use real::RealDisk;

/// Files go by their path within the data folder, with `/` between its parts. Folders are made as
/// they are needed.
pub(crate) trait Disk: Send {
    /// Where the player finds the file.
    fn path(&self, name: &str) -> PathBuf;

    fn facts(&self, name: &str) -> io::Result<Facts>;

    /// As much of `range` as the file has.
    fn read(&self, name: &str, range: Range<u64>) -> io::Result<Vec<u8>>;

    /// The names of the files in a folder, without the folder's.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// Leaves the old file or the new one, whenever the process dies.
    fn replace(&self, name: &str, bytes: &[u8], flush: Flush) -> io::Result<()>;

    /// Cuts the file to `length` and adds `bytes`, so doing it twice does no harm. It may stop
    /// half way.
    fn append(&self, name: &str, length: u64, bytes: &[u8]) -> io::Result<()>;

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// Locks a file, which is created empty if it is missing. `None` if another holder keeps it
    /// for longer than `patience`. The system lifts the locks of a process that dies.
    fn lock(&self, name: &str, patience: Duration) -> io::Result<Option<Box<dyn LockedFile>>>;
}

/// Dropping it lifts the lock.
pub(crate) trait LockedFile: Send {
    /// To shorten an open file takes no room on the disk, and no permission that could have been
    /// withdrawn since it was opened.
    fn set_length(&self, length: u64) -> io::Result<()>;
}

pub(crate) struct Facts {
    pub(super) length: u64,
    pub(super) modified: SystemTime,
}

/// When a new file reaches the disk itself. Either way it survives the death of the process.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Flush {
    Now,
    /// When the system sees fit. It is for files that can be made again, and many times quicker.
    Later,
}
