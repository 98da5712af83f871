//! AVF, Minesweeper Arbiter's format.

use super::bytes::Bytes;
use super::draft::{Draft, Fault, local_date, text};
use crate::mines::{Board, Cell, PointerAction};

const LEVEL_OFFSET: usize = 5;
const QUESTION_MARKS_ON: u8 = 17;
const PROGRAM: &[u8] = b"Minesweeper Arbiter";

fn info_offset(bytes: &[u8]) -> Option<usize> {
    bytes.windows(3).position(|it| matches!(it, [b'[', b'0'..=b'3', b'|']))
}

/// Version 0.52 is 52. Older files may have any first byte, and are known by their summary.
pub(super) fn may_be(file: &[u8]) -> bool {
    matches!(file.get(LEVEL_OFFSET), Some(3..=6))
        && ((40..=60).contains(&file[0]) || info_offset(file).is_some())
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut bytes = Bytes::new(&file[LEVEL_OFFSET..], "header");
    let board = match bytes.number(1)? {
        3 => Board::EASY,
        4 => Board::MEDIUM,
        5 => Board::HARD,
        _ => Board::new(bytes.number(1)? + 1, bytes.number(1)? + 1, bytes.number(2)?)?,
    };
    let mut draft = Draft {
        width: board.width().into(),
        height: board.height().into(),
        mine_count: board.mines(),
        ..Draft::default()
    };
    bytes.part = "layout";
    draft.mines =
        bytes.cells(board.mines(), 1)?.into_iter().map(|it| Cell::new(it.y(), it.x())).collect();
    bytes.part = "summary";
    let filler = bytes.take(info_offset(bytes.rest).ok_or(Fault::CutShort("summary"))?)?;
    draft.question_marks = matches!(filler, [.., QUESTION_MARKS_ON, _]);
    draft.metadata.date = bytes.until(b']')?.split(|&byte| byte == b'|').find_map(date);
    bytes.part = "events";
    bytes.take(
        bytes
            .rest
            .windows(3)
            .position(|it| it[1] <= 1 && it[2] == 1)
            .ok_or(Fault::CutShort("events"))?,
    )?;
    loop {
        let [code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low] =
            bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([seconds_high, seconds_low]).checked_sub(1) else {
            break;
        };
        let [x, y] = [[x_high, x_low], [y_high, y_low]].map(|it| i16::from_be_bytes(it).into());
        draft.push(1000 * u64::from(seconds) + 10 * u64::from(hundredths), action(code)?, x, y);
    }
    draft.millis = Some(draft.last_millis());
    let mut lines = bytes
        .rest
        .rsplit(|&byte| byte == b'\r')
        .skip_while(|line| !line.trim_ascii().starts_with(PROGRAM));
    if let (Some(_), Some(player)) = (lines.next(), lines.next()) {
        draft.metadata.player = text(player);
    }
    draft.metadata.program = text(PROGRAM);
    Ok(draft)
}

fn action(code: u8) -> Result<PointerAction, Fault> {
    Ok(match code {
        1 => PointerAction::Move,
        3 | 11 => PointerAction::LeftDown,
        5 | 21 => PointerAction::LeftUp,
        9 => PointerAction::RightDown,
        17 | 145 => PointerAction::RightUp,
        33 => PointerAction::MiddleDown,
        65 | 193 => PointerAction::MiddleUp,
        _ => return Err(Fault::Unknown("event", code.into())),
    })
}

/// Of a field such as `3.9.2025.17:00:08:6660`.
fn date(field: &[u8]) -> Option<i64> {
    let parts: Vec<usize> = str::from_utf8(field)
        .ok()?
        .split(['.', ':'])
        .map_while(|it| it.parse().ok())
        .take(6)
        .collect();
    let [day, month, year, hour, minute, second] = parts.try_into().ok()?;
    local_date([year, month, day, hour, minute, second])
}
