//! `.mine` files: a `WIDTHxHEIGHTxMINES` header, then one line for each row.

use std::io::Read;
use std::str::FromStr;

use crate::lines::{LineError, Lines};
use crate::mines::{Board, BoardError, Mark, Position, Tile, View};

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
    Line(#[from] LineError),
    #[error("more than {MAX_SKIPPED_LINES} lines hold no part of a position")]
    NothingButFiller,
    #[error("found no position: it starts with a header WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoHeader,
    #[error("the header gives no mine total: write WIDTHxHEIGHTxMINES, such as 30x16x99")]
    NoTotal,
    #[error(transparent)]
    Board(#[from] BoardError),
    #[error("the position ends after {found} of its {height} rows")]
    MissingRows { found: usize, height: usize },
    #[error("this row is beyond the {0} that the header announces")]
    ExtraRow(u8),
    #[error("the row has {found} cells, but the board is {width} wide")]
    RowLength { found: usize, width: usize },
    #[error("{0:?} is not a cell: use 0 to 8 for numbers, H for covered and F for flagged")]
    Symbol(char),
    #[error(
        "{0:?} belongs to a file whose numbers are reduced by the flags; save it with whole ones"
    )]
    Reduced(char),
    #[error("'.' could mean 0 or covered here: write 0 for the one, or H for the other")]
    Dot,
    #[error("the rows have no header: add WIDTHxHEIGHTxMINES above them, or give --mines")]
    BareRows,
    #[error("a second position begins here, and only one was expected")]
    SecondPosition,
}

/// Yields each position as soon as its last row has been read, so that it can serve a pipe.
pub(crate) struct PositionReader<R> {
    lines: Lines<R>,
    /// Stands in for the header's, and for a missing header.
    total: Option<usize>,
    previous: Option<Board>,
}

enum Start {
    Header(Board),
    /// The whole text has no header.
    BareRows(Vec<String>),
    End,
}

impl<R: Read> PositionReader<R> {
    pub(crate) fn new(source: R, total: Option<usize>) -> Self {
        Self { lines: Lines::new(source, MAX_LINE_BYTES), total, previous: None }
    }

    /// The next position, or `None` at the end of a text that held at least one.
    pub(crate) fn read(&mut self) -> Result<Option<Position>, PositionError> {
        self.read_position().map_err(|fault| self.error(fault))
    }

    /// The position of a text that holds just one.
    pub(crate) fn read_only(mut self) -> Result<Position, PositionError> {
        let position = self.read()?.ok_or_else(|| self.error(Fault::NoHeader))?;
        match self.read_start() {
            Ok(Start::End) => Ok(position),
            Ok(_) => Err(self.error(Fault::SecondPosition)),
            Err(fault) => Err(self.error(fault)),
        }
    }

    fn error(&self, fault: Fault) -> PositionError {
        PositionError { line: self.lines.number(), fault }
    }

    fn read_position(&mut self) -> Result<Option<Position>, Fault> {
        let (board, rows) = match self.read_start()? {
            Start::End => return Ok(None),
            Start::Header(board) => (board, self.read_rows(board)?),
            Start::BareRows(rows) => {
                let width = rows[rows.len() - 1].len();
                rows.iter().try_for_each(|row| check_row(row, width))?;
                (Board::new(width, rows.len(), self.total.ok_or(Fault::BareRows)?)?, rows)
            }
        };
        self.previous = Some(board);
        let symbols = rows.concat().into_bytes();
        let dot = meaning_of_dot(&symbols)?;
        Ok(Some(Position::of_tiles(board, |cell| {
            match rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())] {
                digit @ b'0'..=b'8' => Tile::Number(digit - b'0'),
                b'.' => dot,
                b'F' => Tile::Covered(Mark::Flag),
                _ => Tile::Covered(Mark::None),
            }
        })))
    }

    fn read_rows(&mut self, board: Board) -> Result<Vec<String>, Fault> {
        let (width, height) = (usize::from(board.width()), usize::from(board.height()));
        let row = |found| {
            let missing = Fault::MissingRows { found, height };
            let Some(line) = self.read_line()? else { return Err(missing) };
            match check_row(&line, width) {
                Err(_) if header_numbers(&line).is_some() => Err(missing),
                checked => checked.map(|()| line),
            }
        };
        (0..height).map(row).collect()
    }

    /// A row that passed for a title would make a wrong header go unnoticed, so those are refused.
    fn read_start(&mut self) -> Result<Start, Fault> {
        let (mut rows, mut lacks_total) = (Vec::new(), false);
        for _ in 0..MAX_SKIPPED_LINES {
            let Some(line) = self.read_line()? else {
                return match self.previous {
                    _ if lacks_total => Err(Fault::NoTotal),
                    Some(_) => Ok(Start::End),
                    None if rows.is_empty() => Err(Fault::NoHeader),
                    None => Ok(Start::BareRows(rows)),
                };
            };
            match (header_numbers(&line).as_deref(), self.total, self.previous) {
                (Some(&[width, height, ..]), Some(mines), _)
                | (Some(&[width, height, mines]), ..) => {
                    return Ok(Start::Header(Board::new(width, height, mines)?));
                }
                (Some(_), ..) => lacks_total = true,
                // Among bare rows, one with a slip in it must not pass for a remark.
                (.., None) if rows.last().is_some_and(|row| row.len() == line.len()) => {
                    rows.push(line);
                }
                _ if check_row(&line, line.len()).is_err() => {}
                _ if lacks_total => return Err(Fault::NoTotal),
                (.., Some(board)) if line.len() == usize::from(board.width()) => {
                    return Err(Fault::ExtraRow(board.height()));
                }
                _ => rows.push(line),
            }
        }
        Err(Fault::NothingButFiller)
    }

    /// The next line that is not blank, in upper case and without its spaces.
    fn read_line(&mut self) -> Result<Option<String>, Fault> {
        for _ in 0..MAX_SKIPPED_LINES {
            let Some(bytes) = self.lines.read()? else { return Ok(None) };
            let mut line = String::from_utf8_lossy(bytes).to_ascii_uppercase();
            // Files joined end to end carry a byte order mark at each seam.
            line.retain(|symbol| !symbol.is_whitespace() && symbol != '\u{feff}');
            if !line.is_empty() {
                return Ok(Some(line));
            }
        }
        Err(Fault::NothingButFiller)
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

const PLAINLY_COVERED: &[u8] = b"H?#X*";

/// `M` is how David Hill's programs save a flag or a mine.
fn check_row(line: &str, width: usize) -> Result<(), Fault> {
    let is_cell = |symbol: &char| {
        matches!(symbol, '0'..='8' | '.' | 'F' | 'M')
            || u8::try_from(*symbol).is_ok_and(|byte| PLAINLY_COVERED.contains(&byte))
    };
    match line.chars().find(|symbol| !is_cell(symbol)) {
        Some(symbol @ ('I' | 'O')) => Err(Fault::Reduced(symbol)),
        Some(symbol) => Err(Fault::Symbol(symbol)),
        None if line.len() != width => Err(Fault::RowLength { found: line.len(), width }),
        None => Ok(()),
    }
}

/// Some programs write a dot for 0, and others for a covered cell.
fn meaning_of_dot(symbols: &[u8]) -> Result<Tile, Fault> {
    match symbols.iter().any(|symbol| PLAINLY_COVERED.contains(symbol)) {
        false if symbols.contains(&b'0') => Ok(Tile::Covered(Mark::None)),
        false if symbols.contains(&b'.') => Err(Fault::Dot),
        _ => Ok(Tile::Number(0)),
    }
}

impl FromStr for View {
    type Err = PositionError;

    /// Reads the text of a `.mine` file that holds one position.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(PositionReader::new(text.as_bytes(), None).read_only()?.view().clone())
    }
}

#[cfg(test)]
mod tests;
