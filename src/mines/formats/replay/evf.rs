//! EVF, Metasweeper's format. Versions 0 to 4 are read, and 4 is written.

use super::bytes::Bytes;
use super::draft::{ACTIONS, Draft, Fault, text};
use super::gestures::gestures;
use crate::mines::{Outcome, PointerAction, PointerPath, Recording};

const VERSION: u8 = 4;
const WON: u8 = 0x80;
const CONVERTED: u8 = 0x08;
const QUESTION_MARKS_OFF: u8 = 0x80;
const PAUSE: u8 = 255;
const MICROS: i64 = 1_000_000;

pub(super) fn may_be(file: &[u8]) -> bool {
    matches!(file, [0..=VERSION, ..])
}

/// The setting for question marks is ignored: real files have it wrong.
pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(file, "header");
    let [version, summary] = bytes.array()?;
    bytes.take(usize::from(version >= 3))?;
    let mut draft = Draft {
        height: bytes.number(1)?,
        width: bytes.number(1)?,
        mine_count: bytes.number(2)?,
        tile_size: Some(bytes.array::<1>()?[0]),
        ..Draft::default()
    };
    let board = draft.board()?;
    Draft::check_mode(bytes.number(2)?)?;
    let _three_bv = bytes.take(2)?;
    draft.millis = Some(bytes.number(if version == 4 { 4 } else { 3 })? as u64);
    let micros = if version == 4 {
        read_names(&mut bytes, summary, &mut draft)?
    } else {
        read_old_names(&mut bytes, version, &mut draft)?
    };
    draft.metadata.date = Some(micros / MICROS).filter(|&seconds| seconds > 0);
    bytes.part = "layout";
    let layout = bytes.take(board.area().div_ceil(8))?;
    draft.mines = board
        .cells()
        .zip(0..)
        .filter(|(_, bit)| layout[bit / 8] << (bit % 8) >= 0x80)
        .map(|(cell, _)| cell)
        .collect();
    bytes.part = "events";
    let events = &mut Events { draft, is_down: [false; 3] };
    if version == 4 {
        events.read(&mut bytes)?
    } else {
        events.read_old(&mut bytes)?
    }
    Ok(std::mem::take(&mut events.draft))
}

/// Returns the start, in microseconds.
fn read_names(bytes: &mut Bytes, summary: u8, draft: &mut Draft) -> Result<i64, Fault> {
    let (_country, start, _end) = (bytes.take(2)?, bytes.array()?, bytes.take(8)?);
    draft.metadata.program = text(bytes.until(0)?);
    if summary & CONVERTED != 0 {
        let (_converter, _encoding) = (bytes.until(0)?, bytes.until(0)?);
    }
    draft.metadata.player = text(bytes.until(0)?);
    let (_competition, _id, _device) = (bytes.until(0)?, bytes.until(0)?, bytes.counted(2)?);
    Ok(i64::from_be_bytes(start))
}

fn read_old_names(bytes: &mut Bytes, version: u8, draft: &mut Draft) -> Result<i64, Fault> {
    (draft.metadata.program, draft.metadata.player) =
        (text(bytes.until(0)?), text(bytes.until(0)?));
    let (_competition, _id, start, _end, _country) =
        (bytes.until(0)?, bytes.until(0)?, bytes.until(0)?, bytes.until(0)?, bytes.until(0)?);
    if version >= 2 {
        let _device = bytes.until(0)?;
    }
    Ok(String::from_utf8_lossy(start).parse().unwrap_or(0))
}

struct Events {
    draft: Draft,
    /// Left, right and middle, for the codes that toggle a button.
    is_down: [bool; 3],
}

impl Events {
    fn read(&mut self, bytes: &mut Bytes) -> Result<(), Fault> {
        for _metric in 0..bytes.number(2)? {
            bytes.until(0)?;
        }
        let (mut millis, mut x, mut y) = (0, 0_i32, 0_i32);
        loop {
            let [code] = bytes.array()?;
            millis += match code {
                0 => return bytes.counted(2).map(drop),
                PAUSE => bytes.number(2)?,
                _ => bytes.number(1)?,
            } as u64;
            match code {
                PAUSE | 81..=99 => {}
                100..=121 => _ = bytes.take(2)?,
                200 => _ = bytes.take(2 + 8)?,
                201 => _ = (bytes.take(2)?, bytes.until(0)?),
                _ => {
                    (x, y) = (x.saturating_add(bytes.signed()?), y.saturating_add(bytes.signed()?));
                    self.push(code, millis, x, y)?;
                }
            }
        }
    }

    fn read_old(&mut self, bytes: &mut Bytes) -> Result<(), Fault> {
        while let [code @ 1..=254] = bytes.array()? {
            self.push(
                code,
                bytes.number(3)? as u64,
                bytes.number(2)? as i32,
                bytes.number(2)? as i32,
            )?;
        }
        Ok(())
    }

    fn push(&mut self, code: u8, millis: u64, x: i32, y: i32) -> Result<(), Fault> {
        let index = match usize::from(code) {
            code @ 1..=9 => code - 1,
            code @ 10..=12 => 1 + 2 * (code - 10) + usize::from(self.is_down[code - 10]),
            _ => return Err(Fault::Unknown("event", code.into())),
        };
        match ACTIONS[index] {
            PointerAction::Move | PointerAction::EarlyFlag => {}
            PointerAction::ChordDown => self.is_down[..2].fill(true),
            _ => self.is_down[(index - 1) / 2] = index % 2 == 1,
        }
        self.draft.push(millis, ACTIONS[index], x, y);
        Ok(())
    }
}

/// Only mouse events are written: ms_toollib 1.5 crashes on some of the others.
pub(crate) fn write(recording: &Recording) -> Vec<u8> {
    let (field, board) = (recording.field(), recording.field().board());
    let summary = if recording.game_at_end().outcome() == Some(Outcome::Won) { WON } else { 0 };
    let mut file = vec![VERSION, summary, QUESTION_MARKS_OFF, board.height(), board.width()];
    file.extend((board.mines() as u16).to_be_bytes());
    file.extend([PointerPath::USUAL_TILE_SIZE, 0, 0]);
    file.extend((field.three_bv() as u16).to_be_bytes());
    file.extend(u32::try_from(recording.millis).unwrap_or(u32::MAX).to_be_bytes());
    file.extend(b"XX");
    let start = recording.metadata.date.unwrap_or(0).saturating_mul(MICROS);
    file.extend(
        [start, start.saturating_add(1000 * recording.millis as i64)]
            .map(i64::to_be_bytes)
            .concat(),
    );
    for name in ["retromines", &recording.metadata.player, "", ""] {
        file.extend(name.bytes().filter(|&byte| byte != 0).chain([0]));
    }
    let no_device = [0, 0];
    file.extend(no_device);
    let mines: Vec<bool> = board.cells().map(|cell| field.is_mine(cell)).collect();
    file.extend(mines.chunks(8).map(|bits| {
        (0..).zip(bits).map(|(bit, &is_mine)| u8::from(is_mine) << (7 - bit)).sum::<u8>()
    }));
    let no_metrics = [0, 0];
    file.extend(no_metrics);
    let (mut millis, mut x, mut y) = (0, 0, 0);
    for event in gestures(recording) {
        while event.millis - millis > u8::MAX.into() {
            let pause = u16::try_from(event.millis - millis).unwrap_or(u16::MAX);
            file.extend([PAUSE].into_iter().chain(pause.to_be_bytes()));
            millis += u64::from(pause);
        }
        let code =
            ACTIONS.iter().position(|&action| action == event.action).expect("all are listed");
        file.extend([code as u8 + 1, (event.millis - millis) as u8]);
        file.extend([event.x - x, event.y - y].map(i16::to_be_bytes).concat());
        (millis, x, y) = (event.millis, event.x, event.y);
    }
    let end_without_checksum = [0, 0, 0];
    file.extend(end_without_checksum);
    file
}
