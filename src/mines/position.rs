//! A position: what a player sees, and the flags that they have set on it.

use std::fmt;

use super::{Board, Cell, Game, Grid, Mark, Tile, View};

/// Only covered cells bear flags, and a flag may be wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    view: View,
    flags: Grid<bool>,
}

impl Position {
    pub(crate) fn new(view: View, mut is_flagged: impl FnMut(Cell) -> bool) -> Self {
        let flags = Grid::from_fn(view.board(), |cell| view.is_covered(cell) && is_flagged(cell));
        Self { view, flags }
    }

    pub(crate) fn of(game: &Game) -> Self {
        Self::new(game.view().clone(), |cell| game.is_flagged(cell))
    }

    /// Whatever is no number counts as covered.
    pub(crate) fn of_tiles(board: Board, tile: impl Fn(Cell) -> Tile) -> Self {
        let mut view = View::covered(board);
        for cell in board.cells() {
            if let Tile::Number(number) = tile(cell) {
                view.reveal(cell, number);
            }
        }
        Self::new(view, |cell| tile(cell) == Tile::Covered(Mark::Flag))
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }

    pub(crate) fn board(&self) -> Board {
        self.view.board()
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.flags[cell]
    }

    pub(crate) fn flags(&self) -> impl Iterator<Item = Cell> {
        self.board().cells().filter(|&cell| self.flags[cell])
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        let mark = if self.flags[cell] { Mark::Flag } else { Mark::None };
        self.view.number(cell).map_or(Tile::Covered(mark), Tile::Number)
    }
}

/// The text of a `.mine` file.
impl fmt::Display for Position {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let board = self.board();
        let mut text = format!("{}x{}x{}", board.width(), board.height(), board.mines());
        for cell in board.cells() {
            if cell.x() == 0 {
                text.push('\n');
            }
            text.push(match self.view.number(cell) {
                Some(number) => char::from(b'0' + number),
                None if self.flags[cell] => 'F',
                None => 'H',
            });
        }
        writeln!(formatter, "{text}")
    }
}
