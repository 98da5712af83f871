//! The data folder on the file system.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::thread;
use std::time::{Duration, Instant};

use tempfile::NamedTempFile;

use super::{Disk, Facts, Flush, LockedFile};

/// New files are written in the root under such a name, and then moved to their place.
const UNFINISHED_PREFIX: &str = ".unfinished-";
/// An unfinished file of this age was left by a process that died.
const ABANDONED_AGE: Duration = Duration::from_secs(600);

/// Access denied, sharing violation and lock violation: what Windows says of a file while a virus
/// scanner or a backup reads it.
const IN_USE_ERRORS: &[i32] = if cfg!(windows) { &[5, 32, 33] } else { &[] };
const IN_USE_PATIENCE: Duration = Duration::from_secs(2);
const POLL_INTERVAL: Duration = Duration::from_millis(2);

pub(in crate::store) struct RealDisk {
    root: PathBuf,
    tidied: Once,
}

impl RealDisk {
    pub(in crate::store) fn new(root: PathBuf) -> Self {
        Self { root, tidied: Once::new() }
    }

    fn path_for_writing(&self, name: &str) -> io::Result<PathBuf> {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
        Ok(path)
    }

    fn remove_abandoned_files(&self) -> io::Result<()> {
        for name in self.list("")? {
            if name.starts_with(UNFINISHED_PREFIX)
                && self.facts(&name)?.modified.elapsed().is_ok_and(|age| age > ABANDONED_AGE)
            {
                self.remove(&name)?;
            }
        }
        Ok(())
    }
}

/// Tries again while `attempt` fails with one of `errors`, for a limited time.
fn retry_on<T>(errors: &[i32], mut attempt: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    let start = Instant::now();
    loop {
        let result = attempt();
        let code = result.as_ref().err().and_then(io::Error::raw_os_error);
        if !code.is_some_and(|code| errors.contains(&code)) || start.elapsed() > IN_USE_PATIENCE {
            return result;
        }
        thread::sleep(POLL_INTERVAL);
    }
}

fn open_for_writing(path: &Path) -> io::Result<File> {
    retry_on(IN_USE_ERRORS, || File::options().create(true).truncate(false).write(true).open(path))
}

impl Disk for RealDisk {
    fn path(&self, name: &str) -> PathBuf {
        self.root.join(name).components().collect()
    }

    fn facts(&self, name: &str) -> io::Result<Facts> {
        let metadata = fs::metadata(self.path(name))?;
        Ok(Facts { length: metadata.len(), modified: metadata.modified()? })
    }

    fn read(&self, name: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let mut file = retry_on(IN_USE_ERRORS, || File::open(self.path(name)))?;
        file.seek(SeekFrom::Start(range.start))?;
        let mut bytes = Vec::new();
        file.take(range.end.saturating_sub(range.start)).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        for entry in fs::read_dir(self.path(folder))? {
            // A name that is no Unicode is none of ours.
            names.extend(entry?.file_name().into_string());
        }
        Ok(names)
    }

    fn replace(&self, name: &str, bytes: &[u8], flush: Flush) -> io::Result<()> {
        let path = self.path_for_writing(name)?;
        // Untidiness must not stop a save.
        self.tidied.call_once(|| self.remove_abandoned_files().unwrap_or_default());
        let mut file = NamedTempFile::with_prefix_in(UNFINISHED_PREFIX, &self.root)?;
        file.as_file_mut().write_all(bytes)?;
        if flush == Flush::Now {
            file.as_file().sync_all()?;
        }
        let mut unmoved = Some(file.into_temp_path());
        retry_on(IN_USE_ERRORS, || {
            let written = unmoved.take().expect("a move that fails gives the file back");
            written.persist(&path).map_err(|refusal| {
                unmoved = Some(refusal.path);
                refusal.error
            })
        })
    }

    fn append(&self, name: &str, length: u64, bytes: &[u8]) -> io::Result<()> {
        let mut file = open_for_writing(&self.path_for_writing(name)?)?;
        file.set_len(length)?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(bytes)
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        retry_on(IN_USE_ERRORS, || fs::rename(self.path(name), self.path(new_name)))
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        retry_on(IN_USE_ERRORS, || fs::remove_file(self.path(name)))
    }

    fn lock(&self, name: &str, patience: Duration) -> io::Result<Option<Box<dyn LockedFile>>> {
        let file = open_for_writing(&self.path_for_writing(name)?)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Some(Box::new(file))),
                Err(TryLockError::Error(error)) => return Err(error),
                Err(TryLockError::WouldBlock) if start.elapsed() >= patience => return Ok(None),
                Err(TryLockError::WouldBlock) => thread::sleep(POLL_INTERVAL),
            }
        }
    }
}

impl LockedFile for File {
    fn set_length(&self, length: u64) -> io::Result<()> {
        self.set_len(length)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_in_use_is_tried_again_and_another_error_is_not() {
        let mut codes = [32, 33, 32, 112, 32].into_iter();
        let result: io::Result<()> =
            retry_on(&[32, 33], || Err(io::Error::from_raw_os_error(codes.next().unwrap())));
        assert_eq!(result.unwrap_err().raw_os_error(), Some(112));
    }
}
