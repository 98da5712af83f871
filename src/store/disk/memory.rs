//! A disk in memory, for tests. It counts its calls, and fails those that it is told to.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::{Duration, SystemTime};

use super::{Disk, Facts, Flush, LockedFile};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) enum Fault {
    #[default]
    None,
    /// The call with this number fails, counting from 0.
    FailAt(usize),
    /// The process dies in the call with this number: neither it nor any later one is completed.
    StopAt(usize),
    /// Nothing can be written, but files can be removed and shortened.
    Full,
    /// Nothing can be changed, except through a file that is open already.
    ReadOnly,
}

/// Clones are the same disk.
#[derive(Clone, Default)]
pub(crate) struct MemoryDisk(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    files: BTreeMap<String, File>,
    locked: BTreeSet<String>,
    /// Serves as the clock.
    writes: u64,
    calls: usize,
    fault: Fault,
}

#[derive(Clone)]
struct File {
    bytes: Vec<u8>,
    written: u64,
}

/// What a call needs of the disk.
#[derive(Clone, Copy)]
enum Need {
    Nothing,
    Permission,
    Room,
}

impl State {
    fn begin_call(&mut self, need: Need) -> io::Result<()> {
        let number = self.calls;
        self.calls += 1;
        match (self.fault, need) {
            (Fault::FailAt(failing), _) if number == failing => Err(io::Error::other("I/O error")),
            (Fault::StopAt(last), _) if number >= last => Err(io::Error::other("stopped")),
            (Fault::Full, Need::Room) => Err(ErrorKind::StorageFull.into()),
            (Fault::ReadOnly, Need::Room | Need::Permission) => {
                Err(ErrorKind::PermissionDenied.into())
            }
            _ => Ok(()),
        }
    }

    fn write(&mut self, name: &str, bytes: Vec<u8>) {
        self.writes += 1;
        self.files.insert(name.into(), File { bytes, written: self.writes });
    }

    fn file(&self, name: &str) -> io::Result<&File> {
        self.files.get(name).ok_or(ErrorKind::NotFound.into())
    }

    fn append(&mut self, name: &str, length: u64, more: &[u8]) {
        let mut bytes = self.file(name).map(|file| file.bytes.clone()).unwrap_or_default();
        bytes.resize(length as usize, 0);
        bytes.extend(more);
        self.write(name, bytes);
    }
}

impl MemoryDisk {
    /// With the files of a real folder.
    pub(crate) fn copy_of(root: &Path) -> Self {
        let disk = Self::default();
        for entry in walkdir::WalkDir::new(root).sort_by_file_name() {
            let path = entry.unwrap().into_path();
            if path.is_file() {
                let name = path.strip_prefix(root).unwrap().to_str().unwrap().replace('\\', "/");
                disk.put(&name, &std::fs::read(&path).unwrap());
            }
        }
        disk
    }

    /// Another disk with the same files, and no lock or fault.
    pub(crate) fn duplicate(&self) -> Self {
        let state = self.state();
        let copy = State { files: state.files.clone(), writes: state.writes, ..State::default() };
        Self(Arc::new(Mutex::new(copy)))
    }

    /// Calls are counted from here.
    pub(crate) fn set_fault(&self, fault: Fault) {
        let mut state = self.state();
        state.fault = fault;
        state.calls = 0;
    }

    pub(crate) fn calls(&self) -> usize {
        self.state().calls
    }

    /// This and the next three stand for another program: they are not counted and never fail.
    pub(crate) fn put(&self, name: &str, bytes: &[u8]) {
        self.state().write(name, bytes.to_vec());
    }

    pub(crate) fn get(&self, name: &str) -> Option<Vec<u8>> {
        Some(self.state().files.get(name)?.bytes.clone())
    }

    pub(crate) fn delete(&self, name: &str) {
        self.state().files.remove(name).expect("the file is there");
    }

    pub(crate) fn names(&self) -> Vec<String> {
        self.state().files.keys().cloned().collect()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    fn call(&self, need: Need) -> io::Result<MutexGuard<'_, State>> {
        let mut state = self.state();
        state.begin_call(need)?;
        Ok(state)
    }
}

impl Disk for MemoryDisk {
    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn facts(&self, name: &str) -> io::Result<Facts> {
        let state = self.call(Need::Nothing)?;
        let file = state.file(name)?;
        let modified = SystemTime::UNIX_EPOCH + Duration::from_secs(file.written);
        Ok(Facts { length: file.bytes.len() as u64, modified })
    }

    fn read(&self, name: &str, range: Range<u64>) -> io::Result<Vec<u8>> {
        let state = self.call(Need::Nothing)?;
        let bytes = &state.file(name)?.bytes;
        let end = range.end.min(bytes.len() as u64);
        Ok(bytes[range.start.min(end) as usize..end as usize].to_vec())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let state = self.call(Need::Nothing)?;
        let prefix = format!("{folder}/");
        Ok(state
            .files
            .keys()
            .filter_map(|name| name.strip_prefix(&prefix))
            .map(Into::into)
            .collect())
    }

    fn replace(&self, name: &str, bytes: &[u8], _: Flush) -> io::Result<()> {
        self.call(Need::Room)?.write(name, bytes.to_vec());
        Ok(())
    }

    /// It counts as two calls, so that a fault can leave half of it.
    fn append(&self, name: &str, length: u64, bytes: &[u8]) -> io::Result<()> {
        self.call(Need::Room)?.append(name, length, &bytes[..bytes.len() / 2]);
        self.call(Need::Room)?.append(name, length, bytes);
        Ok(())
    }

    fn rename(&self, name: &str, new_name: &str) -> io::Result<()> {
        let mut state = self.call(Need::Permission)?;
        let file = state.files.remove(name).ok_or(ErrorKind::NotFound)?;
        state.files.insert(new_name.into(), file);
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.call(Need::Permission)?.files.remove(name).ok_or(ErrorKind::NotFound)?;
        Ok(())
    }

    fn lock(&self, name: &str, _: Duration) -> io::Result<Option<Box<dyn LockedFile>>> {
        let mut state = self.call(Need::Permission)?;
        if !state.locked.insert(name.into()) {
            return Ok(None);
        }
        if state.file(name).is_err() {
            state.write(name, Vec::new());
        }
        Ok(Some(Box::new(MemoryLock { disk: self.clone(), name: name.into() })))
    }
}

struct MemoryLock {
    disk: MemoryDisk,
    name: String,
}

impl LockedFile for MemoryLock {
    fn set_length(&self, length: u64) -> io::Result<()> {
        let mut state = self.disk.call(Need::Nothing)?;
        if state.file(&self.name).is_ok() {
            state.append(&self.name, length, &[]);
        }
        Ok(())
    }
}

impl Drop for MemoryLock {
    fn drop(&mut self) {
        self.disk.state().locked.remove(&self.name);
    }
}
