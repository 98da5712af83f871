//! `.mine` files: a `WIDTHxHEIGHTxMINES` header, then one line for each row.

mod bare;
mod error;
mod line;
#[cfg(test)]
mod tests;

use std::io::Read;
use std::str::FromStr;

pub(crate) use error::Fault;
pub use error::PositionError;

use crate::lines::Lines;
use crate::mines::{Board, Cell, Mark, Position, Tile, View};
use line::{Header, Line, PLAINLY_COVERED};

const MAX_LINE_BYTES: usize = 4096;
/// Titles and blank lines in a row. The limit ends the search in a file of another kind.
pub(crate) const MAX_SKIPPED_LINES: usize = 1000;

/// Yields each position as soon as its last row has been read, so that it can serve a pipe.
pub(crate) struct PositionReader<R> {
    lines: Lines<R>,
    /// The next line, if it had to be looked at early.
    peeked: Option<Line>,
    /// Stands in for the header's, and for a missing header.
    total: Option<usize>,
    previous: Option<Board>,
}

enum Start {
    Header(Board),
    /// All lines of a text that has no header.
    Bare(Vec<Line>),
    End,
}

impl<R: Read> PositionReader<R> {
    pub(crate) fn new(source: R, total: Option<usize>) -> Self {
        Self { lines: Lines::new(source, MAX_LINE_BYTES), peeked: None, total, previous: None }
    }

    /// The next position, or `None` at the end of a text that held at least one.
    pub(crate) fn read(&mut self) -> Result<Option<Position>, PositionError> {
        let position = match self.read_start()? {
            Start::End => return Ok(None),
            Start::Header(board) => position_of(board, &self.read_rows(board)?)?,
            Start::Bare(lines) => {
                let (board, rows) = bare::board_and_rows(&lines, self.total, self.lines.number())?;
                position_of(board, rows)?
            }
        };
        self.previous = Some(position.board());
        Ok(Some(position))
    }

    /// The position of a text that holds just one.
    pub(crate) fn read_only(mut self) -> Result<Position, PositionError> {
        let position = self.read()?.ok_or_else(|| self.error(Fault::NoHeader))?;
        match self.read_start()? {
            Start::End => Ok(position),
            _ => Err(self.error(Fault::SecondPosition)),
        }
    }

    /// On the line that was read last.
    fn error(&self, fault: Fault) -> PositionError {
        fault.on_line(self.lines.number())
    }

    /// Reads up to the next header, or else to the end.
    fn read_start(&mut self) -> Result<Start, PositionError> {
        let mut passed: Vec<Line> = Vec::new();
        // A size without a total may be a mere title, so it is an error only once rows follow.
        let mut lacks_total = false;
        while let Some(line) = self.read_line()? {
            if let Some(header) = self.header_in(&line, passed.last())? {
                if let Some(mines) = self.total.or(header.mines) {
                    let board = Board::new(header.width, header.height, mines);
                    return board
                        .map(Start::Header)
                        .map_err(|it| Fault::Board(it).on_line(line.number));
                }
                lacks_total = true;
            } else if line.is_all_cells() {
                if lacks_total {
                    return Err(Fault::NoTotal.on_line(line.number));
                }
                // Taken for a remark, it would let a wrong header go unnoticed.
                if let Some(board) = self.previous
                    && line.length() == usize::from(board.width())
                {
                    return Err(Fault::ExtraRow(board.height()).on_line(line.number));
                }
            }
            if passed.len() == MAX_SKIPPED_LINES {
                return Err(self.error(Fault::NothingButFiller));
            }
            passed.push(line);
        }
        if lacks_total {
            return Err(self.error(Fault::NoTotal));
        }
        Ok(if self.previous.is_some() { Start::End } else { Start::Bare(passed) })
    }

    /// `1 x 1` is a header or a row of three cells. In a text that has had no header, it is a row
    /// if it is as long as the row above, or as the row below when that does not fit the header.
    fn header_in(
        &mut self,
        line: &Line,
        above: Option<&Line>,
    ) -> Result<Option<Header>, PositionError> {
        let Some(header) = line.as_header() else { return Ok(None) };
        if self.previous.is_some() || !line.is_all_cells() {
            return Ok(Some(header));
        }
        self.peeked = self.read_line()?;
        let below = self.peeked.as_ref();
        let is_like = |other: &Line| other.length() == line.length() && other.is_mostly_cells();
        let is_row_above = above.is_some_and(|above| is_like(above) && !above.is_ruler());
        let fits_header = below.is_some_and(|below| below.length() == header.width);
        let is_row = if below.is_some_and(is_like) {
            is_row_above || (!fits_header && line.fits_top_edge())
        } else {
            is_row_above && !fits_header
        };
        Ok(if is_row { None } else { Some(header) })
    }

    fn read_rows(&mut self, board: Board) -> Result<Vec<Line>, PositionError> {
        let height = usize::from(board.height());
        let mut rows = Vec::new();
        while rows.len() < height {
            let missing = Fault::MissingRows { found: rows.len(), height };
            let Some(line) = self.read_line()? else { return Err(self.error(missing)) };
            if let Err(error) = line.check_row(board.width().into()) {
                let is_next_header = line.as_header().is_some();
                return Err(if is_next_header { missing.on_line(line.number) } else { error });
            }
            rows.push(line);
        }
        Ok(rows)
    }

    /// The next line that is not blank.
    fn read_line(&mut self) -> Result<Option<Line>, PositionError> {
        if self.peeked.is_some() {
            return Ok(self.peeked.take());
        }
        for _ in 0..MAX_SKIPPED_LINES {
            let bytes = match self.lines.read() {
                Ok(Some(bytes)) => bytes.to_vec(),
                Ok(None) => return Ok(None),
                Err(error) => return Err(self.error(error.into())),
            };
            if let Some(line) = Line::new(self.lines.number(), &bytes) {
                return Ok(Some(line));
            }
        }
        Err(self.error(Fault::NothingButFiller))
    }
}

/// The rows have been checked against the board.
fn position_of(board: Board, rows: &[Line]) -> Result<Position, PositionError> {
    let dot = meaning_of_dot(rows)?;
    let symbol = |cell: Cell| rows[usize::from(cell.y())].symbols.as_bytes()[usize::from(cell.x())];
    Ok(Position::of_tiles(board, |cell| match symbol(cell) {
        digit @ b'0'..=b'8' => Tile::Number(digit - b'0'),
        b'.' => dot,
        b'F' => Tile::Covered(Mark::Flag),
        _ => Tile::Covered(Mark::None),
    }))
}

/// Some programs write a dot for 0, and others for a covered cell.
fn meaning_of_dot(rows: &[Line]) -> Result<Tile, PositionError> {
    let row_with = |symbol: char| rows.iter().find(|row| row.symbols.contains(symbol));
    if PLAINLY_COVERED.chars().any(|symbol| row_with(symbol).is_some()) {
        return Ok(Tile::Number(0));
    }
    if row_with('0').is_none()
        && let Some(row) = row_with('.')
    {
        return Err(Fault::Dot.on_line(row.number));
    }
    Ok(Tile::Covered(Mark::None))
}

impl FromStr for View {
    type Err = PositionError;

    /// Reads the text of a `.mine` file that holds one position.
    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(PositionReader::new(text.as_bytes(), None).read_only()?.view().clone())
    }
}
