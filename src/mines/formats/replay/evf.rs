//! EVF, Metasweeper's format. Versions 0 to 4 are read, and 4 is written.

use super::OUR_PROGRAM;
use super::bytes::Bytes;
use super::draft::{ACTIONS, Draft, index_of};
use super::error::{Fault, Part};
use super::gestures::gestures;
use super::mode::{self, Mode};
use super::text::name;
use crate::mines::{
    Cell, Field, Figures, Metadata, Outcome, PointerAction, PointerPath, Recording, Standing,
};

const VERSION: u8 = 4;
const MICROS_A_SECOND: i64 = 1_000_000;

// The bits of the summary.
const WON: u8 = 0x80;
/// Won, unaided and by the standard rules.
const OFFICIAL: u8 = 0x40;
/// Unaided, in any mode.
const FAIR: u8 = 0x20;
const NO_FLAGS: u8 = 0x10;
const CONVERTED: u8 = 0x08;

/// A bit of the settings.
const QUESTION_MARKS_OFF: u8 = 0x80;

/// No mode means a known layout that needs no guess, so the competition's name says the latter.
const NO_GUESS_COMPETITION: &str = "no-guess";

// The codes of events other than the mouse's.
const END: u8 = 0;
const NUMBER_METRIC: u8 = 200;
const TEXT_METRIC: u8 = 201;
const PAUSE: u8 = 255;

pub(super) fn may_be(file: &[u8]) -> bool {
    matches!(file, [0..=VERSION, ..])
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(file, Part::Header);
    let [version, summary] = bytes.array()?;
    if version >= 3 {
        // Real files are wrong about their question marks.
        let _settings = bytes.byte()?;
    }
    let mut draft = Draft::default();
    draft.height = bytes.number(1)?;
    draft.width = bytes.number(1)?;
    draft.mine_count = bytes.number(2)?;
    draft.tile_size = Some(bytes.byte()?);
    let board = draft.board()?;
    if summary & (FAIR | OFFICIAL) == 0 {
        draft.metadata.standing = Standing::Assisted;
    }
    Mode::of_number(u16::from_be_bytes(bytes.array()?))?.apply_to(&mut draft.metadata);
    let _three_bv = bytes.take(2)?;
    if version == VERSION {
        draft.millis = Some(bytes.number(4)? as u64);
        read_names(&mut bytes, summary, &mut draft.metadata)?;
    } else {
        draft.millis = Some(bytes.number(3)? as u64);
        read_old_names(&mut bytes, version, &mut draft.metadata)?;
    }

    bytes.part = Part::Layout;
    let layout = bytes.take(board.area().div_ceil(8))?;
    for (index, cell) in board.cells().enumerate() {
        if layout[index / 8] & layout_bit(index) != 0 {
            draft.mines.push(cell);
        }
    }

    bytes.part = Part::Events;
    let mut events = Events { draft, is_down: [false; 3] };
    if version == VERSION {
        events.read(&mut bytes)?;
    } else {
        events.read_old(&mut bytes)?;
    }
    Ok(events.draft)
}

/// Within its byte, for the cell of this index in reading order.
fn layout_bit(index: usize) -> u8 {
    0x80 >> (index % 8)
}

fn date_of(micros: i64) -> Option<i64> {
    let seconds = micros / MICROS_A_SECOND;
    (seconds > 0).then_some(seconds)
}

fn read_names(bytes: &mut Bytes, summary: u8, metadata: &mut Metadata) -> Result<(), Fault> {
    let _country = bytes.take(2)?;
    metadata.date = date_of(i64::from_be_bytes(bytes.array()?));
    let _end = bytes.take(8)?;
    metadata.program = name(bytes.until(0)?);
    if summary & CONVERTED != 0 {
        let _converter = bytes.until(0)?;
        let _encoding = bytes.until(0)?;
    }
    metadata.player = name(bytes.until(0)?);
    if bytes.until(0)? == NO_GUESS_COMPETITION.as_bytes() {
        metadata.no_guess = true;
    }
    let _id = bytes.until(0)?;
    let _device = bytes.counted(2)?;
    Ok(())
}

fn read_old_names(bytes: &mut Bytes, version: u8, metadata: &mut Metadata) -> Result<(), Fault> {
    metadata.program = name(bytes.until(0)?);
    metadata.player = name(bytes.until(0)?);
    let _competition = bytes.until(0)?;
    let _id = bytes.until(0)?;
    metadata.date = String::from_utf8_lossy(bytes.until(0)?).parse().ok().and_then(date_of);
    let _end = bytes.until(0)?;
    let _country = bytes.until(0)?;
    if version >= 2 {
        let _device = bytes.until(0)?;
    }
    Ok(())
}

/// The press and the release of the left, right and middle button.
const BUTTONS: [[PointerAction; 2]; 3] = {
    use PointerAction::*;
    [[LeftDown, LeftUp], [RightDown, RightUp], [MiddleDown, MiddleUp]]
};

struct Events {
    draft: Draft,
    /// In the order of [`BUTTONS`], for the codes that toggle one.
    is_down: [bool; 3],
}

impl Events {
    fn read(&mut self, bytes: &mut Bytes) -> Result<(), Fault> {
        for _metric in 0..bytes.number(2)? {
            bytes.until(0)?;
        }
        let mut millis = 0;
        let (mut x, mut y) = (0_i32, 0_i32);
        loop {
            let code = bytes.byte()?;
            if code == END {
                let _checksum = bytes.counted(2)?;
                return Ok(());
            }
            millis += bytes.number(if code == PAUSE { 2 } else { 1 })? as u64;
            match code {
                // 81 to 99 tell the state of the game, which we work out ourselves.
                PAUSE | 81..=99 => {}
                100..=121 => {
                    let _changed_tile = bytes.take(2)?;
                }
                NUMBER_METRIC => {
                    let _index_and_number = bytes.take(2 + 8)?;
                }
                TEXT_METRIC => {
                    let _index = bytes.take(2)?;
                    let _text = bytes.until(0)?;
                }
                _ => {
                    x = x.saturating_add(bytes.signed()?);
                    y = y.saturating_add(bytes.signed()?);
                    self.push(code, millis, x, y)?;
                }
            }
        }
    }

    fn read_old(&mut self, bytes: &mut Bytes) -> Result<(), Fault> {
        while let code @ 1..=254 = bytes.byte()? {
            let millis = bytes.number(3)? as u64;
            let x = bytes.number(2)? as i32;
            let y = bytes.number(2)? as i32;
            self.push(code, millis, x, y)?;
        }
        Ok(())
    }

    fn push(&mut self, code: u8, millis: u64, x: i32, y: i32) -> Result<(), Fault> {
        let action = match code {
            1..=9 => ACTIONS[usize::from(code - 1)],
            10..=12 => {
                let toggled = usize::from(code - 10);
                let [press, release] = BUTTONS[toggled];
                if self.is_down[toggled] { release } else { press }
            }
            _ => return Err(Fault::UnknownEvent(code)),
        };
        for (is_down, [press, release]) in self.is_down.iter_mut().zip(BUTTONS) {
            if action == press || action == release {
                *is_down = action == press;
            }
        }
        if action == PointerAction::ChordDown {
            self.is_down[..2].fill(true);
        }
        self.draft.push(millis, action, x, y);
        Ok(())
    }
}

/// A game that is not unaided lacks the fair bit, and practice has the mode of a known layout.
pub(crate) fn write(recording: &Recording) -> Vec<u8> {
    let field = recording.field();
    let board = field.board();
    let summary = summary_of(recording);
    let mut file = vec![VERSION, summary, QUESTION_MARKS_OFF, board.height(), board.width()];
    file.extend((board.mines() as u16).to_be_bytes());
    file.push(PointerPath::USUAL_TILE_SIZE);
    file.extend(mode_of(&recording.metadata).to_be_bytes());
    file.extend((field.three_bv() as u16).to_be_bytes());
    file.extend(u32::try_from(recording.millis).unwrap_or(u32::MAX).to_be_bytes());
    write_names(&mut file, recording);
    file.extend(layout_of(field));
    write_events(&mut file, recording);
    file
}

fn mode_of(metadata: &Metadata) -> u16 {
    if metadata.standing == Standing::Practice {
        mode::KNOWN_LAYOUT
    } else if metadata.no_guess {
        mode::NO_GUESS
    } else {
        mode::STANDARD
    }
}

fn is_converted(metadata: &Metadata) -> bool {
    !metadata.program.is_empty() && !metadata.program.starts_with(OUR_PROGRAM)
}

fn summary_of(recording: &Recording) -> u8 {
    let metadata = &recording.metadata;
    let is_won = recording.game_at_end().outcome() == Some(Outcome::Won);
    let is_fair = metadata.standing == Standing::Unaided;
    let mut summary = 0;
    for (bit, is_set) in [
        (WON, is_won),
        (OFFICIAL, is_won && is_fair && !metadata.no_guess),
        (FAIR, is_fair),
        (NO_FLAGS, !Figures::of(recording).used_flags),
        (CONVERTED, is_converted(metadata)),
    ] {
        if is_set {
            summary |= bit;
        }
    }
    summary
}

fn write_names(file: &mut Vec<u8>, recording: &Recording) {
    let metadata = &recording.metadata;
    let unknown_country = b"XX";
    file.extend(unknown_country);
    let start = metadata.date.unwrap_or(0).saturating_mul(MICROS_A_SECOND);
    file.extend(start.to_be_bytes());
    file.extend(start.saturating_add(1000 * recording.millis as i64).to_be_bytes());
    if is_converted(metadata) {
        write_text(file, &metadata.program);
        write_text(file, OUR_PROGRAM);
        write_text(file, "utf-8");
    } else {
        write_text(file, OUR_PROGRAM);
    }
    write_text(file, &metadata.player);
    let is_no_guess_unsaid = metadata.no_guess && mode_of(metadata) != mode::NO_GUESS;
    write_text(file, if is_no_guess_unsaid { NO_GUESS_COMPETITION } else { "" });
    let no_id = "";
    write_text(file, no_id);
    let no_device = [0, 0];
    file.extend(no_device);
}

fn write_text(file: &mut Vec<u8>, text: &str) {
    file.extend(text.bytes().filter(|&byte| byte != 0));
    file.push(0);
}

fn layout_of(field: &Field) -> Vec<u8> {
    let board = field.board();
    let index =
        |cell: Cell| usize::from(cell.y()) * usize::from(board.width()) + usize::from(cell.x());
    let mut layout = vec![0; board.area().div_ceil(8)];
    for mine in field.mines().map(index) {
        layout[mine / 8] |= layout_bit(mine);
    }
    layout
}

/// Only mouse events are written: ms_toollib 1.5 crashes on some of the others.
fn write_events(file: &mut Vec<u8>, recording: &Recording) {
    let no_metrics = [0, 0];
    file.extend(no_metrics);
    let mut millis = 0;
    let (mut x, mut y) = (0, 0);
    for event in gestures(recording) {
        while event.millis - millis > u8::MAX.into() {
            let pause = u16::try_from(event.millis - millis).unwrap_or(u16::MAX);
            file.push(PAUSE);
            file.extend(pause.to_be_bytes());
            millis += u64::from(pause);
        }
        file.push(index_of(event.action) as u8 + 1);
        file.push((event.millis - millis) as u8);
        file.extend((event.x - x).to_be_bytes());
        file.extend((event.y - y).to_be_bytes());
        millis = event.millis;
        (x, y) = (event.x, event.y);
    }
    let no_checksum = [0, 0];
    file.push(END);
    file.extend(no_checksum);
}
