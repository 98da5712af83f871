//! What a player can see.

use super::{Board, Cell, Grid};

/// The size, the mine total and the revealed numbers: all that the solver is ever given.
///
/// It holds no mines, and no flags, since a player's flags may be wrong.
///
/// ```
/// let view: retromines::mines::View = "3x2x1\n01H\n01H\n".parse()?;
/// # Ok::<(), retromines::mines::PositionError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    board: Board,
    numbers: Grid<Option<u8>>,
    covered: usize,
}

impl View {
    /// The board before the first click.
    pub fn covered(board: Board) -> Self {
        Self { board, numbers: Grid::filled(board, None), covered: board.area() }
    }

    /// The position in which each cell shows its `number`, or is covered where that is `None`.
    /// There is none if a number is above 8.
    pub fn from_fn(board: Board, number: impl FnMut(Cell) -> Option<u8>) -> Option<Self> {
        let numbers = Grid::from_fn(board, number);
        let covered = numbers.values().iter().filter(|number| number.is_none()).count();
        let is_sound = numbers.values().iter().flatten().all(|&number| number <= 8);
        is_sound.then_some(Self { board, numbers, covered })
    }

    /// The size and the mine total.
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number that a cell shows; `None` if it is covered or outside the board.
    pub fn get(&self, cell: Cell) -> Option<u8> {
        if self.board.contains(cell) { self.numbers[cell] } else { None }
    }

    /// `None` while the cell is covered.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[cell]
    }

    pub(crate) fn is_covered(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none()
    }

    /// What a chord on `cell` opens: the covered neighbours that bear no flag, if `cell` is a
    /// number with as many flags around it, and otherwise nothing.
    pub(crate) fn chord_targets(&self, cell: Cell, is_flagged: impl Fn(Cell) -> bool) -> Vec<Cell> {
        let flags = self.board.neighbours(cell).filter(|&near| is_flagged(near)).count();
        if self.number(cell).map(usize::from) != Some(flags) {
            return Vec::new();
        }
        let neighbours = self.board.neighbours(cell);
        neighbours.filter(|&near| self.is_covered(near) && !is_flagged(near)).collect()
    }

    pub(crate) fn covered_count(&self) -> usize {
        self.covered
    }

    pub(crate) fn is_untouched(&self) -> bool {
        self.covered == self.board.area()
    }

    pub(crate) fn reveal(&mut self, cell: Cell, number: u8) {
        if self.numbers[cell].replace(number).is_none() {
            self.covered -= 1;
        }
    }
}
