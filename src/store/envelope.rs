//! What bincode lacks, wrapped around every stored file:
//!
//! ```text
//! magic (8 bytes) | version (u16 LE) | CRC-32 of the body (u32 LE) | body
//! ```

use bincode::config::{self, Config};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// A live type with a stored twin. bincode writes no field names, so a released record must never
/// change: a new layout is a new record type, a higher version and a migration from the old one.
pub(crate) trait Stored: Sized {
    const MAGIC: &[u8; 8];
    const VERSION: u16;
    /// Several times the longest replay.
    const MAX_BYTES: usize = 4 << 20;
    type Record: Serialize + DeserializeOwned;

    fn to_record(&self) -> Self::Record;

    /// `None` if the record breaks a rule of the live type.
    fn from_record(record: Self::Record) -> Option<Self>;

    /// Reads the body that an earlier `version` wrote, through [`unpack`] and its own record type.
    fn migrate(_version: u16, _body: &[u8]) -> Option<Self> {
        None
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Refusal {
    Damaged,
    Newer,
}

fn encoding() -> impl Config {
    // The limit counts decoded bytes, and a small number takes up to eight.
    config::standard().with_limit::<{ 32 << 20 }>()
}

pub(super) fn pack(record: impl Serialize) -> Vec<u8> {
    bincode::serde::encode_to_vec(record, encoding()).expect("records are plain data")
}

/// `None` unless `body` is one whole record.
pub(super) fn unpack<R: DeserializeOwned>(body: &[u8]) -> Option<R> {
    let (record, used) = bincode::serde::decode_from_slice(body, encoding()).ok()?;
    (used == body.len()).then_some(record)
}

pub(super) fn encode<T: Stored>(value: &T) -> Vec<u8> {
    seal::<T>(T::VERSION, &pack(value.to_record()))
}

pub(super) fn seal<T: Stored>(version: u16, body: &[u8]) -> Vec<u8> {
    [&T::MAGIC[..], &version.to_le_bytes(), &crc32fast::hash(body).to_le_bytes(), body].concat()
}

pub(super) fn decode<T: Stored>(bytes: &[u8]) -> Result<T, Refusal> {
    let rest = bytes.strip_prefix(T::MAGIC).ok_or(Refusal::Damaged)?;
    let (&version, rest) = rest.split_first_chunk().ok_or(Refusal::Damaged)?;
    let version = u16::from_le_bytes(version);
    // Nothing after the version can be judged: a later release may lay it out differently.
    if version > T::VERSION {
        return Err(Refusal::Newer);
    }
    let (&checksum, body) = rest.split_first_chunk().ok_or(Refusal::Damaged)?;
    if bytes.len() > T::MAX_BYTES || u32::from_le_bytes(checksum) != crc32fast::hash(body) {
        return Err(Refusal::Damaged);
    }
    let value = if version == T::VERSION {
        unpack(body).and_then(T::from_record)
    } else {
        T::migrate(version, body)
    };
    value.ok_or(Refusal::Damaged)
}
