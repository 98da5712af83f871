//! RAWVF, the text format: `Key: value` lines, the board, and a line for each event.

use super::OUR_PROGRAM;
use super::draft::{ACTIONS, Draft, index_of};
use super::error::{Fault, Part};
use super::gestures::gestures;
use super::mode::Mode;
use super::text::{name, written_date};
use crate::lines::Lines;
use crate::mines::{Cell, PointerPath, Recording, Standing};

const MAX_LINE_BYTES: usize = 1 << 16;
/// A file is known by a key within so many bytes.
const MAX_BYTES_BEFORE_KEY: usize = 4096;
/// In the order of [`ACTIONS`].
const CODES: [&str; 9] = ["mv", "lc", "lr", "rc", "rr", "mc", "mr", "pf", "cc"];
const SHIFT_PRESS: &str = "sc";

/// The key is in lower case.
fn key_and_value(line: &[u8]) -> Option<(Vec<u8>, &[u8])> {
    let colon = line.iter().position(|&byte| byte == b':')?;
    Some((line[..colon].trim_ascii().to_ascii_lowercase(), line[colon + 1..].trim_ascii()))
}

pub(super) fn may_be(file: &[u8]) -> bool {
    let mut lines = Lines::new(&file[..file.len().min(MAX_BYTES_BEFORE_KEY)], MAX_LINE_BYTES);
    while let Ok(Some(line)) = lines.read() {
        if let Some((key, _)) = key_and_value(line)
            && matches!(&key[..], b"rawvf_version" | b"width" | b"height")
        {
            return true;
        }
    }
    false
}

/// Where in the file the next line lies.
#[derive(Clone, Copy)]
enum Place {
    Header,
    Row(u8),
    Events,
}

impl Place {
    fn part(self) -> Part {
        match self {
            Self::Header => Part::Header,
            Self::Row(_) => Part::Layout,
            Self::Events => Part::Events,
        }
    }
}

pub(super) fn read(file: &[u8]) -> Result<Draft, Fault> {
    let mut lines = Lines::new(file, MAX_LINE_BYTES);
    let mut draft = Draft::default();
    let mut place = Place::Header;
    while let Some(line) = lines.read().map_err(|_| Fault::Damaged(place.part()))? {
        if line.trim_ascii().is_empty() {
            continue;
        }
        match place {
            Place::Header => place = read_header_line(line, &mut draft)?,
            Place::Row(y) => place = read_row(line, y, &mut draft)?,
            Place::Events => read_event(&String::from_utf8_lossy(line), &mut draft)?,
        }
    }
    match place {
        Place::Header => return Err(Fault::Damaged(Part::Layout)),
        Place::Row(_) => return Err(Fault::CutShort(Part::Layout)),
        Place::Events => draft.millis = Some(draft.last_millis()),
    }
    Ok(draft)
}

/// The header ends with the line `Board:` or, where that is left out, at the first row.
fn read_header_line(line: &[u8], draft: &mut Draft) -> Result<Place, Fault> {
    let Some((key, value)) = key_and_value(line) else {
        let is_row = symbols(line).all(|symbol| matches!(symbol, b'*' | b'0'))
            && symbols(line).count() == draft.width;
        return if is_row { read_row(line, 0, draft) } else { Ok(Place::Header) };
    };
    let text = String::from_utf8_lossy(value);
    let number = |part| text.parse::<usize>().map_err(|_| Fault::Damaged(part));
    let is_on = text.eq_ignore_ascii_case("on");
    let metadata = &mut draft.metadata;
    match &key[..] {
        b"board" => return Ok(Place::Row(0)),
        b"width" => draft.width = number(Part::Width)?,
        b"height" => draft.height = number(Part::Height)?,
        b"mines" => draft.mine_count = number(Part::MineCount)?,
        b"squaresize" => {
            draft.tile_size = Some(text.parse().map_err(|_| Fault::Damaged(Part::TileSize))?);
        }
        b"marks" => draft.question_marks = is_on,
        b"player" if metadata.player.is_empty() => metadata.player = name(value),
        b"program" if metadata.program.is_empty() => metadata.program = name(value),
        b"timestamp" => metadata.date = date_of(value),
        b"mode" => Mode::of_name(&text)?.apply_to(metadata),
        // These two keys are our own.
        b"assisted" if is_on => metadata.standing = metadata.standing.max(Standing::Assisted),
        b"noguess" if is_on => metadata.no_guess = true,
        _ => {}
    }
    Ok(Place::Header)
}

/// Of seconds since 1970, where 0 is no date, or of a local time.
fn date_of(timestamp: &[u8]) -> Option<i64> {
    match String::from_utf8_lossy(timestamp).parse::<u32>() {
        Ok(0) => None,
        Ok(seconds) => Some(seconds.into()),
        Err(_) => written_date(timestamp),
    }
}

fn symbols(row: &[u8]) -> impl Iterator<Item = u8> {
    row.iter().copied().filter(|byte| !byte.is_ascii_whitespace())
}

fn read_row(line: &[u8], y: u8, draft: &mut Draft) -> Result<Place, Fault> {
    let board = draft.board()?;
    if symbols(line).count() != draft.width {
        return Err(Fault::Damaged(Part::Layout));
    }
    for (x, symbol) in (0..).zip(symbols(line)) {
        if symbol == b'*' {
            draft.mines.push(Cell::new(x, y));
        }
    }
    Ok(if y + 1 < board.height() { Place::Row(y + 1) } else { Place::Events })
}

/// A mouse line is `seconds code [column row] (x y)`. Any other is passed over.
fn read_event(line: &str, draft: &mut Draft) -> Result<(), Fault> {
    let mut words = line.split_whitespace();
    let (Some(seconds), Some(code)) = (words.next(), words.next()) else { return Ok(()) };
    let index = CODES.iter().position(|known| known.eq_ignore_ascii_case(code));
    if index.is_none() && !code.eq_ignore_ascii_case(SHIFT_PRESS) {
        return Ok(());
    }
    let millis = millis_of(seconds).ok_or(Fault::Damaged(Part::Events))?;
    let (x, y) = pixels_in(line).ok_or(Fault::Damaged(Part::Events))?;
    match index {
        Some(index) => draft.push(millis, ACTIONS[index], x, y),
        None => draft.push_shift_press(millis, x, y),
    }
    Ok(())
}

/// A time before the start counts as 0.
fn millis_of(seconds: &str) -> Option<u64> {
    let seconds: f64 = seconds.replace(',', ".").parse().ok()?;
    Some((1000.0 * seconds).round() as u64)
}

fn pixels_in(line: &str) -> Option<(i32, i32)> {
    let (_, rest) = line.split_once('(')?;
    let (pixels, _) = rest.split_once(')')?;
    let mut numbers = pixels.split_whitespace();
    Some((numbers.next()?.parse().ok()?, numbers.next()?.parse().ok()?))
}

pub(crate) fn write(recording: &Recording) -> Vec<u8> {
    let field = recording.field();
    let board = field.board();
    let mut lines = header_lines(recording);
    lines.push("Board:".into());
    for y in 0..board.height() {
        let symbol = |x| if field.is_mine(Cell::new(x, y)) { '*' } else { '0' };
        lines.push((0..board.width()).map(symbol).collect());
    }
    lines.push("Events:".into());
    for event in gestures(recording) {
        // The game's time is that of its last event, so none may come later.
        let time = seconds(event.millis.min(recording.millis));
        let code = CODES[index_of(event.action)];
        let (x, y) = (event.x, event.y);
        let [column, row] =
            [x, y].map(|pixels| pixels / i16::from(PointerPath::USUAL_TILE_SIZE) + 1);
        lines.push(format!("{time} {code} {column} {row} ({x} {y})"));
    }
    (lines.join("\n") + "\n").into_bytes()
}

fn header_lines(recording: &Recording) -> Vec<String> {
    let metadata = &recording.metadata;
    let board = recording.field().board();
    let program = if metadata.program.is_empty() { OUR_PROGRAM } else { &metadata.program };
    let mode = if metadata.standing == Standing::Practice { "UPK" } else { "Classic" };
    let mut lines = vec![
        "RawVF_Version: Rev5".into(),
        format!("Program: {}", program.replace(char::is_control, " ")),
        format!("Player: {}", metadata.player.replace(char::is_control, " ")),
        format!("Timestamp: {}", metadata.date.unwrap_or(0)),
        format!("Width: {}", board.width()),
        format!("Height: {}", board.height()),
        format!("Mines: {}", board.mines()),
        format!("Time: {}", seconds(recording.millis)),
        "Marks: Off".into(),
        format!("Mode: {mode}"),
    ];
    if metadata.standing == Standing::Assisted {
        lines.push("Assisted: On".into());
    }
    if metadata.no_guess {
        lines.push("NoGuess: On".into());
    }
    lines
}

fn seconds(millis: u64) -> String {
    format!("{}.{:03}", millis / 1000, millis % 1000)
}
