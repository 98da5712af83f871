//! MVF, Minesweeper Clone's formats. They hold samples of the mouse, not its events.

use super::MAX_SAMPLES;
use super::bytes::Bytes;
use super::draft::Draft;
use super::error::{Fault, Part};
use super::mode::Mode;
use super::text::{local_date, name};
use crate::mines::PointerAction::*;

const MAGIC: &[u8] = &[0x11, 0x4D];
/// A variant of 0.97 has this in place of the header.
const NO_HEADER: &[u8] = &[0, 0];
const VERSION_OFFSET: usize = 27;

// The trailer of the oldest format: the time, a name and a checksum.
const TIME_BYTES: usize = 3;
const NAME_BYTES: usize = 100;
const CHECKSUM_BYTES: usize = 22;
const CHECKSUM_DIGITS: usize = 10;

#[derive(Clone, Copy, PartialEq)]
enum Version {
    /// 0.97.
    Early,
    /// 2006 and 2007.
    Late,
}

#[derive(Clone, Copy)]
struct Sample {
    millis: u64,
    x: i32,
    y: i32,
    /// Left, right and middle.
    is_down: [bool; 3],
}

pub(super) fn may_be(file: &[u8]) -> bool {
    if file.starts_with(MAGIC) || file.starts_with(NO_HEADER) {
        return true;
    }
    // The oldest format begins with its board, whose first mine must lie on it.
    let [width @ 8..=100, height @ 8..=100, high, low, x, y, ..] = *file else { return false };
    let mines = u16::from_be_bytes([high, low]);
    x < width && y < height && mines < u16::from(width) * u16::from(height)
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut draft = Draft::default();
    draft.metadata.program = "Minesweeper Clone".into();
    let samples = if file.starts_with(NO_HEADER) {
        read_body(file, 7, Version::Early, &mut draft)?
    } else if file.starts_with(MAGIC) {
        match file.get(VERSION_OFFSET) {
            Some(b'5' | b'8') => read_body(file, 74, Version::Early, &mut draft)?,
            Some(b'6' | b'7') => read_body(file, 71, Version::Late, &mut draft)?,
            Some(&other) => return Err(Fault::UnknownVersion(other.into())),
            None => return Err(Fault::CutShort(Part::Header)),
        }
    } else {
        read_oldest(file, &mut draft)?
    };
    push_changes(&samples, &mut draft);
    Ok(draft)
}

/// For each sample, in this order: the movement, the presses and the releases since the last.
fn push_changes(samples: &[Sample], draft: &mut Draft) {
    let mut place = None;
    let mut was_down = [false; 3];
    for &Sample { millis, x, y, is_down } in samples {
        if place != Some((x, y)) {
            draft.push(millis, Move, x, y);
        }
        for (button, press) in [LeftDown, RightDown, MiddleDown].into_iter().enumerate() {
            if is_down[button] && !was_down[button] {
                draft.push(millis, press, x, y);
            }
        }
        for (button, release) in [LeftUp, RightUp, MiddleUp].into_iter().enumerate() {
            if was_down[button] && !is_down[button] {
                draft.push(millis, release, x, y);
            }
        }
        place = Some((x, y));
        was_down = is_down;
    }
}

/// Columns and rows count from `first`.
fn read_layout(bytes: &mut Bytes, first: u8, draft: &mut Draft) -> Result<(), Fault> {
    bytes.part = Part::Layout;
    draft.width = bytes.number(1)?;
    draft.height = bytes.number(1)?;
    draft.mine_count = bytes.number(2)?;
    draft.mines = bytes.cells(draft.board()?.mines(), first)?;
    bytes.part = Part::Events;
    Ok(())
}

fn read_body(
    file: &[u8],
    offset: usize,
    version: Version,
    draft: &mut Draft,
) -> Result<Vec<Sample>, Fault> {
    let mut bytes = Bytes::new(file, Part::Header);
    bytes.take(offset)?;
    let [month, day] = bytes.array()?.map(usize::from);
    let year = bytes.number(2)?;
    let [hour, minute, second] = bytes.array()?.map(usize::from);
    draft.metadata.date = local_date([year, month, day, hour, minute, second]);
    let [_level, mode] = bytes.array()?;
    Mode::of_clone_number(mode).apply_to(&mut draft.metadata);
    let _time = bytes.take(TIME_BYTES)?;
    if version == Version::Early {
        let _figures = bytes.take(10)?;
    }
    draft.question_marks = bytes.byte()? != 0;
    read_layout(&mut bytes, 1, draft)?;
    draft.metadata.player = name(bytes.counted(1)?);

    let key = bytes.number(2)?;
    let count = bytes.number(3)?;
    let sample_bytes = if version == Version::Early { 5 } else { 6 };
    let stored = bytes.take(count * sample_bytes)?;
    if count > MAX_SAMPLES {
        return Err(Fault::TooManySamples);
    }
    let places = bit_places(key, sample_bytes);
    Ok(stored.chunks(sample_bytes).map(|bits| sample(unshuffled(bits, &places), version)).collect())
}

/// Where each plain bit of a sample is stored: the key gives digits, and their order is the
/// shuffle.
pub(super) fn bit_places(key: usize, sample_bytes: usize) -> Vec<usize> {
    let a = (key as f64).sqrt();
    let b = (key as f64 + 1000.0).sqrt();
    let c = (a + 1000.0).sqrt();
    let d = (b + 1000.0).sqrt();
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = values.map(|value| format!("{:08.0}", value.abs() * 1e8)).concat().into_bytes();
    let mut places: Vec<usize> = (0..8 * sample_bytes).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

fn unshuffled(stored: &[u8], places: &[usize]) -> u64 {
    let mut plain = 0;
    for (bit, place) in places.iter().enumerate() {
        plain |= u64::from((stored[place / 8] >> (place % 8)) & 1) << bit;
    }
    plain
}

fn sample(plain: u64, version: Version) -> Sample {
    /// Late versions note the pointer this far outside the board too.
    const MARGIN: i32 = 32;
    let field = |first: u32, bits: u32| (plain >> first) & ((1 << bits) - 1);
    let is_down = [2, 0, 1].map(|bit| field(bit, 1) == 1);
    match version {
        Version::Early => Sample {
            millis: 1000 * field(28, 10) + 10 * field(21, 7),
            x: field(12, 9) as i32,
            y: field(3, 9) as i32,
            is_down,
        },
        Version::Late => Sample {
            millis: field(25, 22),
            x: field(14, 11) as i32 - MARGIN,
            y: field(3, 11) as i32 - MARGIN,
            is_down,
        },
    }
}

/// Of 0.96 and older, which state no mode.
fn read_oldest(file: &[u8], draft: &mut Draft) -> Result<Vec<Sample>, Fault> {
    let mut bytes = Bytes::new(file, Part::Header);
    read_layout(&mut bytes, 0, draft)?;
    let [question_marks, _spare] = bytes.array()?;
    draft.question_marks = question_marks != 0;
    let stored_bytes = oldest_trailer_bytes(bytes.rest)
        .and_then(|trailer_bytes| bytes.rest.len().checked_sub(trailer_bytes))
        .ok_or(Fault::CutShort(Part::Events))?;
    let (stored, _) = bytes.take(stored_bytes)?.as_chunks();
    if stored.len() > MAX_SAMPLES {
        return Err(Fault::TooManySamples);
    }
    let stated_millis = 1000 * bytes.number(2)? as u64 + 10 * bytes.number(1)? as u64;
    draft.metadata.player = bytes.take(NAME_BYTES).map(name).unwrap_or_default();

    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _spare] in stored {
        let millis = 1000 * u64::from(seconds) + 10 * u64::from(hundredths);
        if millis > stated_millis || samples.last().is_some_and(|last| millis < last.millis) {
            break;
        }
        samples.push(Sample {
            millis,
            x: i16::from_be_bytes([x_high, x_low]).into(),
            y: i16::from_be_bytes([y_high, y_low]).into(),
            is_down: [1, 4, 2].map(|bit| buttons & bit != 0),
        });
    }
    // The last release may be missing.
    if let Some(&last) = samples.last() {
        samples.push(Sample { is_down: [false; 3], ..last });
    }
    Ok(samples)
}

/// `None` if the file ends in no checksum. Up to 0.76 that is ten digits, and before 0.76 no name
/// stands in front of them.
fn oldest_trailer_bytes(file: &[u8]) -> Option<usize> {
    if let Some([0, checksum @ .., 0]) = file.last_chunk::<CHECKSUM_BYTES>() {
        return (!checksum.contains(&0)).then_some(TIME_BYTES + NAME_BYTES + CHECKSUM_BYTES);
    }
    match file.last_chunk::<{ 1 + CHECKSUM_DIGITS }>()? {
        [b' ', .., b'0'..=b'9'] => Some(TIME_BYTES + NAME_BYTES + CHECKSUM_DIGITS),
        [.., b'0'..=b'9'] => Some(TIME_BYTES + CHECKSUM_DIGITS),
        _ => None,
    }
}
