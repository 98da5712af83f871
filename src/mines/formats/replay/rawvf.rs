//! RAWVF, the text format: `Key: value` lines, the board, and a line for each event.

use super::draft::{ACTIONS, Draft, Fault, text};
use super::gestures::gestures;
use crate::lines::Lines;
use crate::mines::{Cell, PointerAction, Recording};

const MAX_LINE_BYTES: usize = 1 << 16;
const MAX_LINES_BEFORE_SIGN: usize = 50;
/// In the order of [`ACTIONS`].
const CODES: [&str; 9] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"];

fn key_and_value(line: &[u8]) -> Option<(Vec<u8>, &[u8])> {
    let colon = line.iter().position(|&byte| byte == b':')?;
    Some((line[..colon].trim_ascii().to_ascii_lowercase(), line[colon + 1..].trim_ascii()))
}

pub(super) fn may_be(file: &[u8]) -> bool {
    let mut lines = Lines::new(&file[..file.len().min(4096)], MAX_LINE_BYTES);
    let is_sign = |line: &[u8]| {
        key_and_value(line)
            .is_some_and(|(key, _)| matches!(&key[..], b"rawvf_version" | b"width" | b"height"))
    };
    (0..MAX_LINES_BEFORE_SIGN).any(|_| lines.read().is_ok_and(|line| line.is_some_and(is_sign)))
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let (mut lines, mut draft) = (Lines::new(file, MAX_LINE_BYTES), Draft::default());
    let mut rows = None;
    while let Some(line) = lines.read().map_err(|_| Fault::Damaged("text"))? {
        match rows {
            _ if line.trim_ascii().is_empty() => {}
            None => rows = read_header(line, &mut draft)?.then_some(0),
            Some(row) if row < draft.height => {
                read_row(line, row as u8, &mut draft)?;
                rows = Some(row + 1);
            }
            Some(_) => read_event(line, &mut draft)?,
        }
    }
    match rows {
        None => Err(Fault::CutShort("header")),
        Some(rows) if rows < draft.height => Err(Fault::CutShort("layout")),
        Some(_) => Ok(Draft { millis: Some(draft.last_millis()), ..draft }),
    }
}

/// Says whether the board follows.
fn read_header(line: &[u8], draft: &mut Draft) -> Result<bool, Fault> {
    let Some((key, value)) = key_and_value(line) else { return Ok(false) };
    let number =
        |part| String::from_utf8_lossy(value).parse::<usize>().map_err(|_| Fault::Damaged(part));
    match &key[..] {
        b"width" => draft.width = number("width")?,
        b"height" => draft.height = number("height")?,
        b"mines" => draft.mine_count = number("mine count")?,
        b"squaresize" => draft.tile_size = Some(number("tile size")?.try_into().unwrap_or(0)),
        b"marks" => draft.question_marks = value.eq_ignore_ascii_case(b"on"),
        b"player" if draft.metadata.player.is_empty() => draft.metadata.player = text(value),
        b"program" if draft.metadata.program.is_empty() => draft.metadata.program = text(value),
        b"timestamp" => {
            draft.metadata.date =
                number("date").ok().map(|it| it as i64).filter(|it| (1..1 << 32).contains(it))
        }
        b"board" => return draft.board().map(|_| true),
        _ => {}
    }
    Ok(false)
}

fn read_row(line: &[u8], y: u8, draft: &mut Draft) -> Result<(), Fault> {
    let symbols = line.iter().filter(|byte| !byte.is_ascii_whitespace());
    if symbols.clone().count() != draft.width {
        return Err(Fault::Damaged("layout"));
    }
    draft.mines.extend(
        (0..).zip(symbols).filter(|(_, symbol)| **symbol == b'*').map(|(x, _)| Cell::new(x, y)),
    );
    Ok(())
}

/// A mouse line is `seconds code [column row] (x y)`. Any other is passed over.
fn read_event(line: &[u8], draft: &mut Draft) -> Result<(), Fault> {
    let Ok(line) = str::from_utf8(line) else { return Ok(()) };
    let mut words = line.split_ascii_whitespace();
    let (Some(seconds), Some(code)) = (words.next(), words.next()) else { return Ok(()) };
    let Some(index) = CODES.iter().position(|it| it.eq_ignore_ascii_case(code)) else {
        return Ok(());
    };
    let event = || {
        let mut pixels = line
            .split_once('(')?
            .1
            .split_once(')')?
            .0
            .split_ascii_whitespace()
            .map(str::parse::<i32>);
        let seconds: f64 = seconds.parse().or_else(|_| seconds.replace(',', ".").parse()).ok()?;
        Some(((1000.0 * seconds).round() as u64, pixels.next()?.ok()?, pixels.next()?.ok()?))
    };
    let (millis, x, y) = event().ok_or(Fault::Damaged("list of events"))?;
    draft.push(millis, ACTIONS[index], x, y);
    Ok(())
}

pub(crate) fn write(recording: &Recording) -> Vec<u8> {
    let (field, board) = (recording.field(), recording.field().board());
    let seconds = |millis: u64| format!("{}.{:03}", millis / 1000, millis % 1000);
    let mut lines = vec![
        "RawVF_Version: Rev5".into(),
        "Program: retromines".into(),
        format!("Player: {}", recording.metadata.player.replace(char::is_control, " ")),
        format!("Timestamp: {}", recording.metadata.date.unwrap_or(0)),
        format!("Width: {}\nHeight: {}\nMines: {}", board.width(), board.height(), board.mines()),
        format!("Time: {}\nMarks: Off\nBoard:", seconds(recording.millis)),
    ];
    let row = |y| {
        (0..board.width())
            .map(|x| if field.is_mine(Cell::new(x, y)) { '*' } else { '0' })
            .collect::<String>()
    };
    lines.extend((0..board.height()).map(row).chain(["Events:".into()]));
    for event in gestures(recording) {
        let code = |action: PointerAction| {
            CODES[ACTIONS.iter().position(|&it| it == action).expect("all are listed")]
        };
        let (x, y) = (event.x, event.y);
        // The format has no time but that of its last event.
        lines.push(format!(
            "{} {} {} {} ({x} {y})",
            seconds(event.millis.min(recording.millis)),
            code(event.action),
            x / 16 + 1,
            y / 16 + 1
        ));
    }
    (lines.join("\n") + "\n").into_bytes()
}
