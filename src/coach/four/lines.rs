//! The lines of four squares on which a game can be won.

use crate::four::{COLUMNS, Column, Position, ROWS, Side};

/// So many columns to the right and rows up.
const DIRECTIONS: [(usize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Square {
    pub(crate) column: Column,
    /// From 0 at the bottom.
    pub(crate) row: usize,
}

/// From one end to the other.
pub(crate) type Line = [Square; 4];

/// Three discs of one side in a line whose fourth square is empty. A disc may not reach that yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct OpenLine {
    pub(crate) side: Side,
    pub(crate) line: Line,
    pub(crate) gap: Square,
}

impl Square {
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        Column::all().flat_map(|column| (0..ROWS).map(move |row| Self { column, row }))
    }

    /// Where a disc comes to rest, unless the column is full.
    pub(crate) fn landing(position: Position, column: Column) -> Option<Self> {
        let row = (0..ROWS).find(|&row| position.disc(column, row).is_none())?;
        Some(Self { column, row })
    }

    pub(crate) fn lines(self) -> Vec<Line> {
        all_lines().filter(|line| line.contains(&self)).collect()
    }

    /// `None` if the line would leave the board.
    fn line_towards(self, (right, up): (usize, isize)) -> Option<Line> {
        let square = |steps: usize| {
            let column = Column::new(self.column.index() + steps * right)?;
            let row = self.row.checked_add_signed(steps as isize * up)?;
            (row < ROWS).then_some(Self { column, row })
        };
        Some([self, square(1)?, square(2)?, square(3)?])
    }
}

fn all_lines() -> impl Iterator<Item = Line> {
    Square::all().flat_map(|start| DIRECTIONS.map(|it| start.line_towards(it))).flatten()
}

/// Those of both sides.
pub(crate) fn open_lines(position: Position) -> Vec<OpenLine> {
    let mut open = Vec::new();
    for line in all_lines() {
        let discs = line.map(|square| position.disc(square.column, square.row));
        let Some(gap) = discs.iter().position(Option::is_none) else { continue };
        for side in [Side::First, Side::Second] {
            if discs.iter().filter(|&&disc| disc == Some(side)).count() == 3 {
                open.push(OpenLine { side, line, gap: line[gap] });
            }
        }
    }
    open
}

/// The columns in which a disc would lie on the most lines.
pub(super) fn central_columns(position: Position) -> Vec<Column> {
    let mut counts = [0; COLUMNS];
    for square in Column::all().filter_map(|column| Square::landing(position, column)) {
        counts[square.column.index()] = square.lines().len();
    }
    let most = counts.into_iter().max();
    Column::all().filter(|column| Some(counts[column.index()]) == most).collect()
}
