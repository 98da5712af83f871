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

use super::entry::{Entry, EntryRecord};
use crate::store::category::GameId;
use crate::store::envelope::{pack, unpack};
use crate::store::folder::Folder;
use crate::store::transaction::Transaction;
use crate::store::trouble::Trouble;

pub(super) const FILE: &str = "history.bin";
const MAGIC: &[u8; 8] = b"RMLISTED";
const VERSION: u16 = 3;
const HEADER_BYTES: u64 = 10;
const MARK: &[u8; 2] = &[0xF1, 0xA6];
/// More than any body, so that damage cannot make reading slow.
const MAX_BODY_BYTES: usize = 1024;

#[derive(Default)]
pub(in crate::store) struct Listing {
    pub(in crate::store) entries: BTreeMap<GameId, Entry>,
    pub(super) highest: u32,
    pub(super) is_damaged: bool,
    /// It has the same blocks, but its causes of losses were judged more harshly.
    pub(super) is_version_2: bool,
}

/// Where the index can be continued.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::store) struct IndexEnd {
    /// The highest number in use.
    pub(super) highest: u32,
    /// `None` where a later release wrote the index, which is then left alone.
    pub(super) length: Option<u64>,
}

impl IndexEnd {
    pub(in crate::store) fn next_id(self) -> GameId {
        GameId(self.highest.saturating_add(1))
    }

    pub(in crate::store) fn is_usable(self) -> bool {
        self.length.is_some()
    }

    /// Returns the end that the index will then have.
    pub(in crate::store) fn append(self, entries: &[Entry], transaction: &mut Transaction) -> Self {
        let Some(length) = self.length else { return self };
        let bytes = blocks(self.highest, entries);
        let new_length = length + bytes.len() as u64;
        transaction.append(FILE, length, bytes);
        let highest = entries.iter().map(|entry| entry.id.0).fold(self.highest, u32::max);
        Self { highest, length: Some(new_length) }
    }
}

impl Listing {
    /// The sound blocks among `bytes`, and whether they end with one.
    fn scan(mut bytes: &[u8]) -> (Self, bool) {
        let mut entries = Vec::new();
        let mut listing = Self::default();
        let mut ends_soundly = true;
        while !bytes.is_empty() {
            if let Some((highest, entry, rest)) = read_block(bytes) {
                listing.highest = listing.highest.max(highest).max(entry.id.0);
                entries.push((entry.id, entry));
                ends_soundly = true;
                bytes = rest;
            } else {
                listing.is_damaged = true;
                ends_soundly = false;
                bytes = &bytes[1..];
            }
        }
        listing.entries = entries.into_iter().collect();
        (listing, ends_soundly)
    }

    pub(super) fn bytes(&self) -> Vec<u8> {
        [&MAGIC[..], &VERSION.to_le_bytes(), &blocks(self.highest, self.entries.values())].concat()
    }

    /// Oldest first.
    pub(in crate::store) fn by_date(self) -> Vec<Entry> {
        let mut entries: Vec<Entry> = self.entries.into_values().collect();
        entries.sort_by_key(|entry| entry.date);
        entries
    }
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
    if body.len() > MAX_BODY_BYTES || crc32fast::hash(body) != u32::from_le_bytes(checksum) {
        return None;
    }
    let (highest, record): (u32, EntryRecord) = unpack(body)?;
    Some((highest, record.entry()?, rest))
}

impl Folder {
    /// The version that the index begins with; `None` if its header is damaged.
    fn index_version(&self, bytes: &[u8]) -> Result<Option<u16>, Trouble> {
        let version = bytes.strip_prefix(MAGIC).and_then(|rest| rest.first_chunk());
        match version.copied().map(u16::from_le_bytes) {
            Some(version) if version > VERSION => Err(Trouble::Newer(self.path(FILE))),
            version @ Some(2..) => Ok(version),
            _ => Ok(None),
        }
    }

    pub(in crate::store) fn read_index(&self) -> Result<Listing, Trouble> {
        let Some(bytes) = self.read_bytes(FILE, 0..u64::MAX)? else {
            return Ok(Listing::default());
        };
        let version = self.index_version(&bytes)?;
        let (mut listing, _) = Listing::scan(bytes.get(HEADER_BYTES as usize..).unwrap_or(&[]));
        listing.is_damaged |= version.is_none();
        listing.is_version_2 = version == Some(2);
        Ok(listing)
    }

    /// Reads only the header and the last blocks. `None` unless the index is of this version and
    /// ends with a sound block.
    pub(super) fn read_index_end(&self) -> Result<Option<IndexEnd>, Trouble> {
        let Some(facts) = self.facts(FILE)? else { return Ok(None) };
        let header = self.read_bytes(FILE, 0..HEADER_BYTES)?.unwrap_or_default();
        if self.index_version(&header)? != Some(VERSION) {
            return Ok(None);
        }
        let start = facts.length.saturating_sub(2 * MAX_BODY_BYTES as u64).max(HEADER_BYTES);
        let end = self.read_bytes(FILE, start..facts.length)?.unwrap_or_default();
        let (listing, ends_soundly) = Listing::scan(&end);
        if !ends_soundly || listing.entries.is_empty() {
            return Ok(None);
        }
        Ok(Some(IndexEnd { highest: listing.highest, length: Some(facts.length) }))
    }
}
