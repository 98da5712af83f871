//! The files that commands name. `-` is standard input or output.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::terminal::harmless;
use crate::store::{self, PastGame};

pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn open_input(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", path.display()))?))
}

/// Replaces only a file that is empty, or that `is_alike` takes for one of the same `kind`.
pub(super) fn write_output(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_alike: impl FnOnce(File) -> bool,
) -> Result<()> {
    if is_standard(path) {
        return Ok(io::stdout().write_all(bytes).and_then(|()| io::stdout().flush())?);
    }
    let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !holds_something || File::open(path).is_ok_and(is_alike),
        "{} exists and is not {kind}, so it is left as it is",
        path.display()
    );
    fs::write(path, bytes).with_context(|| format!("cannot write {}", path.display()))
}

pub(super) fn read_replay(path: &Path) -> Result<PastGame> {
    store::read_replay(open_input(path)?).with_context(|| format!("cannot read {}", shown(path)))
}

/// A file's name is somebody's text too.
pub(super) fn shown(path: &Path) -> String {
    harmless(&path.display().to_string())
}
