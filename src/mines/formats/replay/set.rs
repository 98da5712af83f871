//! EVFS, Metasweeper's sets: several EVF files in one.

use super::bytes::Bytes;
use super::error::{Fault, Part, ReplayError};
use super::{MAX_BYTES, evf};
use crate::mines::Recording;

const VERSION: u8 = 0;

/// A set has no magic number, but its first entry has a sane size and begins like an EVF file.
pub(super) fn may_be(file: &[u8]) -> bool {
    let [VERSION, _, _, entries @ ..] = file else { return false };
    let mut bytes = Bytes::new(entries, Part::Header);
    let Ok(size) = read_name_and_size(&mut bytes) else { return false };
    (1..=MAX_BYTES).contains(&size) && evf::may_be(bytes.rest)
}

/// Leaves out the games in which no tile was opened. At least one is left.
pub(super) fn read(file: &[u8]) -> Result<Vec<Recording>, ReplayError> {
    let checksum_bytes = usize::from(u16::from_be_bytes([file[1], file[2]]));
    let mut bytes = Bytes::new(&file[3..], Part::Header);
    let mut recordings = Vec::new();
    let mut number = 0;
    while !bytes.rest.is_empty() {
        number += 1;
        match read_game(&mut bytes, checksum_bytes) {
            Ok(recording) => recordings.push(recording),
            Err(Fault::NoMove) => {}
            Err(fault) => return Err(ReplayError::InSet(number, fault)),
        }
    }
    if recordings.is_empty() {
        return Err(ReplayError::InSet(number, Fault::NoMove));
    }
    Ok(recordings)
}

fn read_name_and_size(bytes: &mut Bytes) -> Result<usize, Fault> {
    bytes.part = Part::Header;
    let _name = bytes.until(0)?;
    bytes.number(4)
}

fn read_game(bytes: &mut Bytes, checksum_bytes: usize) -> Result<Recording, Fault> {
    let size = read_name_and_size(bytes)?;
    bytes.part = Part::Events;
    let game = bytes.take(size)?;
    let _checksum = bytes.take(checksum_bytes)?;
    if !evf::may_be(game) {
        return Err(Fault::Damaged(Part::Header));
    }
    evf::read(game)?.into_recording()
}
