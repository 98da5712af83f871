//! The files that commands name. `-` is standard input or output.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

use super::terminal::{harmless, tell};
use crate::mines::Field;
use crate::mines::formats::replay;
use crate::store::{self, PastGame};

pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn open_input(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    Ok(Box::new(File::open(path).with_context(|| format!("cannot open {}", shown(path)))?))
}

/// Replaces only a file that is empty, or that `is_alike` takes for one of the same `kind`.
pub(super) fn write_output(
    path: &Path,
    bytes: &[u8],
    kind: &str,
    is_alike: impl FnOnce(File) -> bool,
) -> Result<()> {
    if is_standard(path) {
        io::stdout().write_all(bytes)?;
        return Ok(io::stdout().flush()?);
    }
    let holds_something = fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0);
    ensure!(
        !holds_something || File::open(path).is_ok_and(is_alike),
        "{} exists and is not {kind}, so it is left as it is",
        shown(path)
    );
    fs::write(path, bytes).with_context(|| format!("cannot write {}", shown(path)))
}

pub(super) fn write_layout(path: &Path, field: &Field) -> Result<()> {
    write_output(path, &field.to_mbf(), "a mine layout", |old| Field::read_mbf(old).is_ok())
}

/// Of a set, the first game, and a note on standard error says so.
pub(super) fn read_replay(path: &Path) -> Result<PastGame> {
    let cannot_read = || format!("cannot read {}", shown(path));
    let mut bytes = Vec::new();
    let mut source = open_input(path)?.take(replay::MAX_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).with_context(cannot_read)?;
    let game = store::decode_replay(&bytes).with_context(cannot_read)?;
    if let Some((_, games)) = replay::first_of_several(&bytes) {
        tell(format!(
            "note: {} holds {games} games, and this is the first; `retromines import` takes them all",
            shown(path)
        ));
    }
    Ok(game)
}

/// A file's name is somebody's text too.
pub(super) fn shown(path: &Path) -> String {
    harmless(&path.display().to_string())
}
