//! `.mine` files: a `WIDTHxHEIGHTxMINES` header, then one line for each row.

use std::io::{self, BufReader, Read};
use std::str::FromStr;

use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use crate::mines::{Board, BoardError, Cell, Game, View};

const MAX_LINE_BYTES: usize = 4096;
/// Titles and blank lines in a row. The limit ends the search in a file of another kind.
const MAX_SKIPPED_LINES: usize = 1000;

/// Why a text is not a position.
#[derive(Debug, thiserror::Error)]
#[error("line {line}: {fault}")]
pub struct PositionError {
    line: usize,
    fault: Fault,
}

#[derive(Debug, thiserror::Error)]
enum Fault {
    #[error(transparent)]
    Io(io::Error),
    #[error("the line is longer than {MAX_LINE_BYTES} bytes")]
    LongLine,
    #[error("more than {MAX_SKIPPED_LINES} lines hold no part of a position")]
    NothingButFiller,
    #[error("found no position: it starts with a header WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoHeader,
    #[error("the header gives no mine total: write WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoTotal,
    #[error(transparent)]
    Board(BoardError),
    #[error("the position ends after {found} of its {height} rows")]
    MissingRows { found: u8, height: u8 },
    #[error("this row is beyond the {0} that the header announces")]
    ExtraRow(u8),
    #[error("the row has {found} cells, but the header says {width}")]
    RowLength { found: usize, width: u8 },
    #[error("{0:?} is not a cell: use 0 to 8 for numbers, H for covered and F for flagged")]
    Symbol(char),
    #[error("a second position begins here, and only one was expected")]
    SecondPosition,
}

/// Yields each position as soon as its last row has been read, so that it can serve a pipe.
pub(crate) struct PositionReader<R> {
    source: BufReader<DecodeReaderBytes<R, Vec<u8>>>,
    line: usize,
    is_after_return: bool,
    previous: Option<Board>,
}

impl<R: Read> PositionReader<R> {
    pub(crate) fn new(source: R) -> Self {
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(source);
        Self { source: BufReader::new(text), line: 0, is_after_return: false, previous: None }
    }

    /// The next position, or `None` at the end of a text that held at least one.
    pub(crate) fn read(&mut self) -> Result<Option<View>, PositionError> {
        self.read_view().map_err(|fault| PositionError { line: self.line.max(1), fault })
    }

    fn read_view(&mut self) -> Result<Option<View>, Fault> {
        let Some(board) = self.read_header()? else { return Ok(None) };
        let (width, height) = (board.width(), board.height());
        let mut view = View::covered(board);
        for y in 0..height {
            let line = self.read_line()?.filter(|line| header_numbers(line).is_none());
            let row = parse_row(&line.ok_or(Fault::MissingRows { found: y, height })?)?;
            if row.len() != usize::from(width) {
                return Err(Fault::RowLength { found: row.len(), width });
            }
            for (x, number) in (0..).zip(row) {
                number.inspect(|&number| view.reveal(Cell::new(x, y), number));
            }
        }
        self.previous = Some(board);
        Ok(Some(view))
    }

    fn read_header(&mut self) -> Result<Option<Board>, Fault> {
        let mut missing = Fault::NoHeader;
        for _ in 0..MAX_SKIPPED_LINES {
            let Some(line) = self.read_line()? else {
                let is_clean_end = self.previous.is_some() && matches!(missing, Fault::NoHeader);
                return if is_clean_end { Ok(None) } else { Err(missing) };
            };
            match header_numbers(&line).as_deref() {
                Some(&[width, height, mines]) => {
                    return Board::new(width, height, mines).map(Some).map_err(Fault::Board);
                }
                Some(_) => missing = Fault::NoTotal,
                None => self.refuse_stray_row(&line, &missing)?,
            }
        }
        Err(Fault::NothingButFiller)
    }

    /// A row that passed for a title would make a wrong header go unnoticed.
    fn refuse_stray_row(&self, line: &str, missing: &Fault) -> Result<(), Fault> {
        let Ok(row) = parse_row(line) else { return Ok(()) };
        match (missing, self.previous) {
            (Fault::NoTotal, _) => Err(Fault::NoTotal),
            (_, Some(board)) if row.len() == usize::from(board.width()) => {
                Err(Fault::ExtraRow(board.height()))
            }
            _ => Ok(()),
        }
    }

    /// The next line that is not blank, in upper case and without its spaces.
    fn read_line(&mut self) -> Result<Option<String>, Fault> {
        for _ in 0..MAX_SKIPPED_LINES {
            let Some(bytes) = self.read_raw_line()? else { return Ok(None) };
            let mut line = String::from_utf8_lossy(&bytes).to_ascii_uppercase();
            // Files joined end to end carry a byte order mark at each seam.
            line.retain(|symbol| !symbol.is_whitespace() && symbol != '\u{feff}');
            if !line.is_empty() {
                return Ok(Some(line));
            }
        }
        Err(Fault::NothingButFiller)
    }

    /// A line ends at LF or CR, and the LF after a CR is not waited for.
    fn read_raw_line(&mut self) -> Result<Option<Vec<u8>>, Fault> {
        let mut bytes = Vec::new();
        for byte in self.source.by_ref().bytes() {
            let byte = byte.map_err(Fault::Io)?;
            let follows_return = std::mem::replace(&mut self.is_after_return, byte == b'\r');
            if follows_return && byte == b'\n' {
                continue;
            }
            self.line += usize::from(bytes.is_empty());
            match byte {
                b'\r' | b'\n' => return Ok(Some(bytes)),
                _ if bytes.len() == MAX_LINE_BYTES => return Err(Fault::LongLine),
                _ => bytes.push(byte),
            }
        }
        Ok((!bytes.is_empty()).then_some(bytes))
    }
}

/// The numbers of a line such as `30X16X99`. One too large to hold is as good as the largest.
fn header_numbers(line: &str) -> Option<Vec<usize>> {
    let number = |digits: &str| {
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    };
    let numbers: Vec<usize> = line.split(['X', '×']).map(number).collect::<Option<_>>()?;
    (2..=3).contains(&numbers.len()).then_some(numbers)
}

fn parse_row(line: &str) -> Result<Vec<Option<u8>>, Fault> {
    let number = |symbol| match symbol {
        '0'..='8' => Ok(Some(symbol as u8 - b'0')),
        '.' => Ok(Some(0)),
        'H' | '?' | '#' | 'F' => Ok(None),
        _ => Err(Fault::Symbol(symbol)),
    };
    line.chars().map(number).collect()
}

impl FromStr for View {
    type Err = PositionError;

    /// Reads the text of a `.mine` file that holds one position.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        let mut reader = PositionReader::new(text.as_bytes());
        let view = reader.read()?.ok_or(PositionError { line: 1, fault: Fault::NoHeader })?;
        match reader.read_header() {
            Ok(None) => Ok(view),
            Ok(Some(_)) => Err(PositionError { line: reader.line, fault: Fault::SecondPosition }),
            Err(fault) => Err(PositionError { line: reader.line, fault }),
        }
    }
}

/// What the player sees of `game`, as the text of a `.mine` file.
pub(crate) fn position_text(game: &Game) -> String {
    let board = game.board();
    let mut text = format!("{}x{}x{}", board.width(), board.height(), board.mines());
    for cell in board.cells() {
        if cell.x() == 0 {
            text.push('\n');
        }
        text.push(match game.view().number(cell) {
            Some(number) => char::from(b'0' + number),
            None if game.is_flagged(cell) => 'F',
            None => 'H',
        });
    }
    text + "\n"
}

#[cfg(test)]
mod tests;
