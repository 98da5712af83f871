//! MVF, Minesweeper Clone's formats. They hold samples of the mouse, not its events.

use super::bytes::Bytes;
use super::draft::{Draft, Fault, local_date, text};
use crate::mines::PointerAction::{self, *};

const MAGIC: &[u8] = &[0x11, 0x4D];
const VERSION_OFFSET: usize = 27;
/// Of the oldest format: the time, a name and a checksum.
const TRAILER_BYTES: usize = 125;
const NAME_BYTES: usize = 100;
/// Three hours. A sample can hold four events, so this bounds the memory.
const MAX_SAMPLES: usize = 1 << 20;

#[derive(Clone, Copy, Default)]
struct Sample {
    millis: u64,
    x: i32,
    y: i32,
    /// Left, right and middle.
    is_down: [bool; 3],
}

/// The oldest format begins with its board, whose first mine must lie on it.
pub(super) fn may_be(file: &[u8]) -> bool {
    match *file {
        [0x11, 0x4D, ..] | [0, 0, ..] => true,
        [width @ 8..=100, height @ 8..=100, high, low, x, y, ..] => {
            x < width
                && y < height
                && u16::from_be_bytes([high, low]) < u16::from(width) * u16::from(height)
        }
        _ => false,
    }
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut draft = Draft::default();
    draft.metadata.program = "Minesweeper Clone".into();
    let samples = match file.get(VERSION_OFFSET) {
        _ if file.starts_with(&[0, 0]) => read_body(file, 7, false, &mut draft)?,
        _ if !file.starts_with(MAGIC) => read_oldest(file, &mut draft)?,
        Some(b'5' | b'8') => read_body(file, 74, false, &mut draft)?,
        Some(b'6' | b'7') => read_body(file, 71, true, &mut draft)?,
        Some(&other) => return Err(Fault::Unknown("version", other.into())),
        None => return Err(Fault::CutShort("header")),
    };
    let mut before = None::<Sample>;
    for sample in samples {
        let was_down = before.unwrap_or_default().is_down;
        let changes = |actions: [PointerAction; 3], to| {
            (0..3)
                .filter(move |&it| was_down[it] != to && sample.is_down[it] == to)
                .map(move |it| actions[it])
        };
        let movement = before
            .is_none_or(|before| (before.x, before.y) != (sample.x, sample.y))
            .then_some(Move);
        for action in movement
            .into_iter()
            .chain(changes([LeftDown, RightDown, MiddleDown], true))
            .chain(changes([LeftUp, RightUp, MiddleUp], false))
        {
            draft.push(sample.millis, action, sample.x, sample.y);
        }
        before = Some(sample);
    }
    Ok(draft)
}

fn read_layout(bytes: &mut Bytes, first: u8, draft: &mut Draft) -> Result<(), Fault> {
    bytes.part = "layout";
    (draft.width, draft.height, draft.mine_count) =
        (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    draft.mines = bytes.cells(draft.board()?.mines(), first)?;
    bytes.part = "events";
    Ok(())
}

/// Of 0.97, or of 2006 and 2007 if `is_late`.
fn read_body(
    file: &[u8],
    offset: usize,
    is_late: bool,
    draft: &mut Draft,
) -> Result<Vec<Sample>, Fault> {
    let mut bytes = Bytes::new(file, "header");
    bytes.take(offset)?;
    let (month, day, year) = (bytes.number(1)?, bytes.number(1)?, bytes.number(2)?);
    draft.metadata.date =
        local_date([year, month, day, bytes.number(1)?, bytes.number(1)?, bytes.number(1)?]);
    let _level_mode_and_figures = bytes.take(if is_late { 5 } else { 15 })?;
    draft.question_marks = bytes.number(1)? != 0;
    read_layout(&mut bytes, 1, draft)?;
    draft.metadata.player = text(bytes.counted(1)?);
    let (length, key, count) = (if is_late { 6 } else { 5 }, bytes.number(2)?, bytes.number(3)?);
    let places = bit_places(key, length);
    let sample = |stored: &[u8]| {
        let plain: u64 = (0..)
            .zip(&places)
            .map(|(bit, place)| u64::from(stored[place / 8] >> (place % 8) & 1) << bit)
            .sum();
        let field = |first: u32, bits: u32| plain >> first & ((1 << bits) - 1);
        let is_down = [2, 0, 1].map(|bit| field(bit, 1) == 1);
        match is_late {
            true => Sample {
                millis: field(25, 22),
                x: field(14, 11) as i32 - 32,
                y: field(3, 11) as i32 - 32,
                is_down,
            },
            false => Sample {
                millis: 1000 * field(28, 10) + 10 * field(21, 7),
                x: field(12, 9) as i32,
                y: field(3, 9) as i32,
                is_down,
            },
        }
    };
    if count > MAX_SAMPLES {
        return Err(Fault::TooLong);
    }
    Ok(bytes.take(count * length)?.chunks(length).map(sample).collect())
}

/// Where each plain bit of a sample is stored: the key gives digits, and their order is the
/// shuffle.
pub(super) fn bit_places(key: usize, sample_bytes: usize) -> Vec<usize> {
    let (a, b) = ((key as f64).sqrt(), (key as f64 + 1000.0).sqrt());
    let (c, d) = ((a + 1000.0).sqrt(), (b + 1000.0).sqrt());
    let values =
        [(c + 1000.0).cos(), b.sqrt().sin(), c.cos(), (a.sqrt() + 1000.0).sin(), d.cos(), d.sin()];
    let digits = values.map(|value| format!("{:08.0}", value.abs() * 1e8)).concat().into_bytes();
    let mut places: Vec<usize> = (0..8 * sample_bytes).collect();
    places.sort_by_key(|&place| digits[place]);
    places
}

/// Of 0.96 and older.
fn read_oldest(file: &[u8], draft: &mut Draft) -> Result<Vec<Sample>, Fault> {
    let mut bytes = Bytes::new(file, "header");
    read_layout(&mut bytes, 0, draft)?;
    draft.question_marks = bytes.array::<2>()?[0] != 0;
    let trailer_bytes = match bytes.rest {
        [.., 0] => TRAILER_BYTES,
        // Up to 0.76 the checksum has 10 digits, and before that there was no name.
        [.., b' ', _, _, _, _, _, _, _, _, _, b'0'..=b'9'] => 3 + NAME_BYTES + 10,
        [.., b'0'..=b'9'] => 3 + 10,
        _ => return Err(Fault::CutShort("events")),
    };
    let stored = bytes
        .take(bytes.rest.len().checked_sub(trailer_bytes).ok_or(Fault::CutShort("events"))?)?;
    let stated = 1000 * bytes.number(2)? as u64 + 10 * bytes.number(1)? as u64;
    draft.metadata.player = bytes.take(NAME_BYTES).map(text).unwrap_or_default();
    if trailer_bytes == TRAILER_BYTES && (bytes.rest[0] != 0 || bytes.rest[1..21].contains(&0)) {
        return Err(Fault::CutShort("events"));
    }
    let mut samples: Vec<Sample> = Vec::new();
    for &[seconds, hundredths, buttons, x_high, x_low, y_high, y_low, _] in
        stored.as_chunks().0.iter().take(MAX_SAMPLES)
    {
        let millis = 1000 * u64::from(seconds) + 10 * u64::from(hundredths);
        if millis > stated || samples.last().is_some_and(|last| millis < last.millis) {
            break;
        }
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        samples.push(Sample { millis, x, y, is_down: [1, 4, 2].map(|bit| buttons & bit != 0) });
    }
    // The last release may be missing.
    samples.extend(samples.last().map(|&last| Sample { is_down: [false; 3], ..last }));
    Ok(samples)
}
