//! The files that commands name. `-` is standard input or output.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};

use super::terminal::{harmless, tell};
use crate::language::Language::English;
use crate::mines::Field;
use crate::mines::formats::shared::SharedBoard;
use crate::mines::formats::{LayoutError, replay};
use crate::store::{self, PastGame};

pub(super) fn is_standard(path: &Path) -> bool {
    path.as_os_str() == "-"
}

pub(super) fn open_input(path: &Path) -> Result<Box<dyn Read>> {
    if is_standard(path) {
        return Ok(Box::new(io::stdin()));
    }
    let text = path.as_os_str().as_encoded_bytes();
    match File::open(path) {
        Ok(file) => Ok(Box::new(file)),
        // A link or a game ID needs no file around it.
        Err(_) if SharedBoard::read(text).is_some() => Ok(Box::new(io::Cursor::new(text.to_vec()))),
        Err(error) => Err(error).with_context(|| format!("cannot open {}", shown(path))),
    }
}

/// The mines of a shared board. `None` if the text is none.
pub(super) fn shared_field(text: &[u8]) -> Option<Result<Field>> {
    Some(match SharedBoard::read(text)? {
        Ok(board) => board.field().cloned().ok_or(LayoutError::Position.into()),
        Err(error) => Err(anyhow!(English.shared_error(&error))),
    })
}

/// No more than a replay may take, and one byte.
pub(super) fn read_input(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut source = open_input(path)?.take(replay::MAX_BYTES as u64 + 1);
    source.read_to_end(&mut bytes).with_context(|| format!("cannot read {}", shown(path)))?;
    Ok(bytes)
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
    replay_of(&read_input(path)?, path)
}

pub(super) fn replay_of(bytes: &[u8], path: &Path) -> Result<PastGame> {
    let game =
        store::decode_replay(bytes).with_context(|| format!("cannot read {}", shown(path)))?;
    if let Some((_, games)) = replay::first_of_several(bytes) {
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
