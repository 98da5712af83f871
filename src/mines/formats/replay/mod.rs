//! Other programs' replays. Each format gives a layout and timed mouse events, which `Recording`
//! turns into moves. Formats are told apart by their content, never by a file's name.

mod avf;
mod bytes;
mod draft;
mod error;
mod evf;
mod gestures;
mod mode;
mod mvf;
mod rawvf;
mod rmv;
mod set;
#[cfg(test)]
mod tests;
mod text;

pub(crate) use error::{Fault, Part, ReplayError};
pub(crate) use evf::write as write_evf;
pub(crate) use rawvf::write as write_rawvf;

use crate::mines::Recording;
use draft::Draft;

/// Hours of play in the wordiest format.
pub(crate) const MAX_BYTES: usize = 16 << 20;
/// So that a game's milliseconds fit the 32 bits that EVF has for them.
pub(crate) const MAX_DAYS: u64 = 40;
/// Of MVF: nearly three hours. A sample can hold four events, so this bounds the memory.
pub(crate) const MAX_SAMPLES: usize = 1 << 20;

/// What the files that we write call us.
const OUR_PROGRAM: &str = "retromines";

struct Format {
    name: &'static str,
    may_be: fn(&[u8]) -> bool,
    read: fn(&[u8]) -> Result<Draft, Fault>,
}

/// Three have no magic number, so each that may be meant gets a try, the plainest sign first.
const FORMATS: [Format; 5] = [
    Format { name: "RMV", may_be: rmv::may_be, read: rmv::read },
    Format { name: "RAWVF", may_be: rawvf::may_be, read: rawvf::read },
    Format { name: "AVF", may_be: avf::may_be, read: avf::read },
    Format { name: "EVF", may_be: evf::may_be, read: evf::read },
    Format { name: "MVF", may_be: mvf::may_be, read: mvf::read },
];

/// The game in a file. Of a set, the first.
pub(crate) fn read(bytes: &[u8]) -> Result<Recording, ReplayError> {
    Ok(read_all(bytes)?.swap_remove(0))
}

/// The first game and the number of games, if the file is a readable set of more than one.
pub(crate) fn first_of_several(bytes: &[u8]) -> Option<(Recording, usize)> {
    if !set::may_be(bytes) {
        return None;
    }
    let mut recordings = read_all(bytes).ok()?;
    let games = recordings.len();
    (games > 1).then(|| (recordings.swap_remove(0), games))
}

/// The games in a file: one or more of a set, and exactly one of any other format.
pub(crate) fn read_all(bytes: &[u8]) -> Result<Vec<Recording>, ReplayError> {
    if bytes.is_empty() {
        return Err(ReplayError::Empty);
    }
    if bytes.len() > MAX_BYTES {
        return Err(ReplayError::TooLarge);
    }
    let mut errors = Vec::new();
    if set::may_be(bytes) {
        match set::read(bytes) {
            Ok(recordings) => return Ok(recordings),
            Err(error) => errors.push(error),
        }
    }
    for format in FORMATS.iter().filter(|format| (format.may_be)(bytes)) {
        match (format.read)(bytes).and_then(Draft::into_recording) {
            Ok(recording) => return Ok(vec![recording]),
            Err(fault) => errors.push(ReplayError::Broken(format.name, fault)),
        }
    }
    Err(errors.into_iter().next().unwrap_or(ReplayError::Unknown))
}
