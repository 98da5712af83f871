//! A position as far as it is known, which from a picture may be less than the player sees.

use super::board::Board;
use super::cell::Cell;
use super::game::{Mark, Tile};
use super::position::Position;

/// Our three levels, the later Windows games' Beginner, and Google's three.
const STANDARD_BOARDS: [([usize; 2], usize); 7] = [
    ([8, 8], 10),
    ([16, 16], 40),
    ([30, 16], 99),
    ([9, 9], 10),
    ([10, 8], 10),
    ([18, 14], 40),
    ([24, 20], 99),
];
/// Between those of Medium and Hard.
const USUAL_PERCENT_MINED: usize = 18;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub(crate) position: Position,
    /// Otherwise the board's total is a stand-in, and no proof may use it.
    pub(crate) knows_total: bool,
    /// They could not be read, and stand in the position as covered.
    pub(crate) doubtful: Vec<Cell>,
    /// Left, top, right and bottom: whether the board may go on beyond that edge.
    pub(crate) cuts: [bool; 4],
}

impl From<Position> for Sketch {
    fn from(position: Position) -> Self {
        Self { position, knows_total: true, doubtful: Vec::new(), cuts: [false; 4] }
    }
}

impl Sketch {
    pub(crate) fn board(&self) -> Board {
        self.position.board()
    }

    pub(crate) fn is_cut(&self) -> bool {
        self.cuts.contains(&true)
    }

    /// Whether it holds all that the player sees.
    pub(crate) fn is_whole(&self) -> bool {
        self.knows_total && self.doubtful.is_empty() && !self.is_cut()
    }

    /// Whether a number there may count mines that are not on the sketch.
    pub(crate) fn is_at_cut(&self, cell: Cell) -> bool {
        let board = self.board();
        let edges = [
            cell.x() == 0,
            cell.y() == 0,
            cell.x() + 1 == board.width(),
            cell.y() + 1 == board.height(),
        ];
        edges.into_iter().zip(self.cuts).any(|(is_at, is_cut)| is_at && is_cut)
    }

    /// The same tiles from the top left, on another board. New ones are covered.
    pub(crate) fn on(&self, board: Board, knows_total: bool) -> Self {
        let tile = |cell| {
            if self.board().contains(cell) {
                self.position.tile(cell)
            } else {
                Tile::Covered(Mark::None)
            }
        };
        let doubtful = self.doubtful.iter().copied().filter(|&cell| board.contains(cell)).collect();
        Self { position: Position::of_tiles(board, tile), knows_total, doubtful, cuts: self.cuts }
    }

    pub(crate) fn set(&mut self, cell: Cell, tile: Tile) {
        self.set_all(&[cell], tile);
    }

    pub(crate) fn set_all(&mut self, cells: &[Cell], tile: Tile) {
        self.position = Position::of_tiles(self.board(), |cell| {
            if cells.contains(&cell) { tile } else { self.position.tile(cell) }
        });
        self.doubtful.retain(|cell| !cells.contains(cell));
    }

    /// The total that the well-known games give a board of this size, upright or on its side.
    pub(crate) fn standard_total(width: usize, height: usize) -> Option<usize> {
        let sides = [width.max(height), width.min(height)];
        STANDARD_BOARDS.iter().find(|board| board.0 == sides).map(|&(_, total)| total)
    }

    /// The total that a board of this size is likeliest to have.
    pub(crate) fn usual_total(width: usize, height: usize) -> usize {
        Self::standard_total(width, height).unwrap_or(width * height * USUAL_PERCENT_MINED / 100)
    }

    /// As a `.mine` file, whose header has no total if none is known.
    pub(crate) fn text(&self) -> String {
        let text = self.position.to_string();
        if self.knows_total {
            text
        } else {
            text.replacen(&format!("x{}\n", self.board().mines()), "\n", 1)
        }
    }
}
