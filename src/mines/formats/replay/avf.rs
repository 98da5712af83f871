//! AVF, Minesweeper Arbiter's format. It states no mode.

use super::bytes::Bytes;
use super::draft::Draft;
use super::error::{Fault, Part};
use super::text::{name, written_date};
use crate::mines::{Board, Cell, PointerAction};

const LEVEL_OFFSET: usize = 5;
const QUESTION_MARKS_ON: u8 = 17;
const SHIFT_PRESS: u8 = 11;
const PROGRAM: &str = "Minesweeper Arbiter";

/// Where a text such as `[3|W8H11M7|3.9.2025.17:00:08:6660|…]` begins.
fn summary_offset(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|start| matches!(start, [b'[', b'0'..=b'3', b'|']))
}

/// Version 0.52 is 52. Older files may have any first byte, and are known by their summary.
pub(super) fn may_be(file: &[u8]) -> bool {
    matches!(file.get(LEVEL_OFFSET), Some(3..=6))
        && ((40..=60).contains(&file[0]) || summary_offset(file).is_some())
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(&file[LEVEL_OFFSET..], Part::Header);
    let board = match bytes.byte()? {
        3 => Board::EASY,
        4 => Board::MEDIUM,
        5 => Board::HARD,
        _ => Board::new(bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?)?,
    };
    let mut draft = Draft::default();
    draft.width = board.width().into();
    draft.height = board.height().into();
    draft.mine_count = board.mines();

    bytes.part = Part::Layout;
    let rows_first = bytes.cells(board.mines(), 1)?;
    draft.mines = rows_first.into_iter().map(|mine| Cell::new(mine.y(), mine.x())).collect();

    bytes.part = Part::Header;
    let filler = bytes.take(summary_offset(bytes.rest).ok_or(Fault::CutShort(Part::Header))?)?;
    draft.question_marks = matches!(filler, [.., QUESTION_MARKS_ON, _]);
    draft.metadata.date = bytes.until(b']')?.split(|&byte| byte == b'|').find_map(written_date);

    bytes.part = Part::Events;
    read_events(&mut bytes, &mut draft)?;
    draft.millis = Some(draft.last_millis());
    draft.metadata.player = player_in(bytes.rest).unwrap_or_default();
    draft.metadata.program = PROGRAM.into();
    Ok(draft)
}

fn read_events(bytes: &mut Bytes, draft: &mut Draft) -> Result<(), Fault> {
    // The first event lies in the first second, and less than 512 pixels from the left.
    let filler = bytes.rest.windows(3).position(|start| matches!(start, [_, 0 | 1, 1]));
    bytes.take(filler.ok_or(Fault::CutShort(Part::Events))?)?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        // Seconds are stored plus one, and 0 ends the list.
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            return Ok(());
        };
        let millis = 1000 * u64::from(seconds) + 10 * u64::from(hundredths);
        let x = i16::from_be_bytes([x_high, x_low]).into();
        let y = i16::from_be_bytes([y_high, y_low]).into();
        if code == SHIFT_PRESS {
            draft.push_shift_press(millis, x, y);
        } else {
            draft.push(millis, action(code)?, x, y);
        }
    }
}

fn action(code: u8) -> Result<PointerAction, Fault> {
    Ok(match code {
        1 => PointerAction::Move,
        3 => PointerAction::LeftDown,
        5 | 21 => PointerAction::LeftUp,
        9 => PointerAction::RightDown,
        17 | 145 => PointerAction::RightUp,
        33 => PointerAction::MiddleDown,
        65 | 193 => PointerAction::MiddleUp,
        _ => return Err(Fault::UnknownEvent(code)),
    })
}

/// The player stands on the line before the program.
fn player_in(trailer: &[u8]) -> Option<String> {
    let mut lines_upwards = trailer.rsplit(|&byte| byte == b'\r');
    lines_upwards.find(|line| line.trim_ascii().starts_with(PROGRAM.as_bytes()))?;
    lines_upwards.next().map(name)
}
