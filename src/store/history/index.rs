//! `history.bin`, which grows at its end:
//!
//! ```text
//! magic (8 bytes) | version (u16 LE) | block | block | ...
//! block: mark (2 bytes) | length of the body (u16 LE) | its CRC-32 (u32 LE) | body
//! ```
//!
//! A body is the highest number in use, and one entry; of two entries for a game the later counts.
//! After damage, reading goes on at the next sound block.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use super::entry::{Entry, EntryRecord};
use crate::store::category::GameId;
use crate::store::envelope::{pack, unpack};
use crate::store::trouble::Trouble;

pub(super) const FILE: &str = "history.bin";
const MAGIC: &[u8; 8] = b"RMLISTED";
const VERSION: u16 = 2;
const HEADER_BYTES: usize = 10;
const MARK: &[u8; 2] = &[0xF1, 0xA6];
/// More than any body, so that damage cannot make reading slow.
const MAX_BODY_BYTES: usize = 1024;

#[derive(Default)]
pub(super) struct Listing {
    pub(super) entries: BTreeMap<GameId, Entry>,
    pub(super) highest: u32,
    pub(super) is_damaged: bool,
}

impl Listing {
    /// The sound blocks among `bytes`, and whether they end with one.
    fn scan(mut bytes: &[u8]) -> (Self, bool) {
        let (mut entries, mut highest) = (Vec::new(), 0);
        let (mut is_damaged, mut ends_soundly) = (false, false);
        while !bytes.is_empty() {
            let block = read_block(bytes);
            ends_soundly = block.is_some();
            is_damaged |= !ends_soundly;
            bytes = block.as_ref().map_or(&bytes[1..], |&(.., rest)| rest);
            if let Some((stated, entry, _)) = block {
                highest = highest.max(stated).max(entry.id.0);
                entries.push((entry.id, entry));
            }
        }
        (Self { entries: entries.into_iter().collect(), highest, is_damaged }, ends_soundly)
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        [header(), blocks(self.highest, self.entries.values())].concat()
    }
}

fn header() -> Vec<u8> {
    [&MAGIC[..], &VERSION.to_le_bytes()].concat()
}

fn blocks<'a>(mut highest: u32, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<u8> {
    let mut bytes = Vec::new();
    for entry in entries {
        highest = highest.max(entry.id.0);
        let body = pack((highest, EntryRecord::of(entry)));
        bytes.extend(MARK);
        bytes.extend((body.len() as u16).to_le_bytes());
        bytes.extend(crc32fast::hash(&body).to_le_bytes());
        bytes.extend(body);
    }
    bytes
}

/// The sound block that `bytes` begin with, and what follows it.
fn read_block(bytes: &[u8]) -> Option<(u32, Entry, &[u8])> {
    let (&length, rest) = bytes.strip_prefix(MARK)?.split_first_chunk()?;
    let (&checksum, rest) = rest.split_first_chunk()?;
    let (body, rest) = rest.split_at_checked(u16::from_le_bytes(length).into())?;
    let is_sound = |body: &&[u8]| {
        body.len() <= MAX_BODY_BYTES && crc32fast::hash(body) == u32::from_le_bytes(checksum)
    };
    let (highest, record): (u32, EntryRecord) = unpack(Some(body).filter(is_sound)?)?;
    Some((highest, record.entry()?, rest))
}

/// Whether the header is sound, and at most so many of the last bytes after it. `None` if there is
/// no index yet.
fn read_end(root: &Path, most: u64) -> Result<Option<(bool, Vec<u8>)>, Trouble> {
    let path = root.join(FILE);
    let (mut start, mut end) = (Vec::new(), Vec::new());
    let read = File::open(&path).and_then(|mut file| {
        (&file).take(HEADER_BYTES as u64).read_to_end(&mut start)?;
        let first = file.metadata()?.len().saturating_sub(most).max(HEADER_BYTES as u64);
        file.seek(SeekFrom::Start(first))?;
        file.read_to_end(&mut end)
    });
    let version = start.strip_prefix(MAGIC).and_then(|rest| rest.try_into().ok());
    match read {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Trouble::Unreadable(path, error.into())),
        Ok(_) if version.map(u16::from_le_bytes) > Some(VERSION) => Err(Trouble::Newer(path)),
        Ok(_) => Ok(Some((start == header(), end))),
    }
}

pub(super) fn read(root: &Path) -> Result<Listing, Trouble> {
    let Some((has_header, bytes)) = read_end(root, u64::MAX)? else {
        return Ok(Listing::default());
    };
    let (listing, _) = Listing::scan(&bytes);
    Ok(Listing { is_damaged: listing.is_damaged || !has_header, ..listing })
}

/// `None` unless the index ends with a sound block.
pub(super) fn highest_at_end(root: &Path) -> Result<Option<u32>, Trouble> {
    let Some((true, end)) = read_end(root, 2 * MAX_BODY_BYTES as u64)? else { return Ok(None) };
    let (listing, ends_soundly) = Listing::scan(&end);
    Ok(ends_soundly.then_some(listing.highest))
}

/// It is not synced: what a power cut takes from it, the files still hold.
pub(super) fn append(root: &Path, highest: u32, entries: &[Entry]) -> Result<(), Trouble> {
    let path = root.join(FILE);
    let opened = File::options().append(true).open(&path);
    opened
        .and_then(|mut file| file.write_all(&blocks(highest, entries)))
        .map_err(Trouble::unwritable(&path))
}
