//! Games in the peer's notation and under the peer's rules, as a source of real positions.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use retromines::mines::{Board, Cell, View};

/// Rows of numbers, or of [`MINE`] or [`COVERED`].
pub type Rows = Vec<Vec<i32>>;
const MINE: i32 = -1;
const COVERED: i32 = 10;

pub fn at<T: Copy>(rows: &[Vec<T>], cell: Cell) -> T {
    rows[usize::from(cell.y())][usize::from(cell.x())]
}

/// The uncovered field.
pub fn numbers(board: Board, mines: impl IntoIterator<Item = Cell>) -> Rows {
    let mut rows = vec![vec![0; board.width().into()]; board.height().into()];
    for mine in mines {
        rows[usize::from(mine.y())][usize::from(mine.x())] = MINE;
    }
    ms_toollib::cal_board_numbers(&mut rows);
    rows
}

pub struct Game {
    board: Board,
    field: Rows,
    pub shown: Rows,
}

impl Game {
    /// A game with its top left corner open.
    pub fn new(board: Board, seed: u64) -> Self {
        let dice = &mut Xoshiro256PlusPlus::seed_from_u64(seed);
        let field = numbers(board, board.cells().skip(1).sample(dice, board.mines()));
        let shown = vec![vec![COVERED; board.width().into()]; board.height().into()];
        let mut game = Self { board, field, shown };
        game.open(Cell::new(0, 0));
        game
    }

    /// Whether the cell was free.
    pub fn open(&mut self, cell: Cell) -> bool {
        let place = (cell.y().into(), cell.x().into());
        ms_toollib::refresh_board(&self.field, &mut self.shown, vec![place]);
        at(&self.field, cell) != MINE
    }

    pub fn view(&self) -> View {
        let number = |cell| u8::try_from(at(&self.shown, cell)).ok().filter(|&it| it <= 8);
        View::from_fn(self.board, number).expect("no number is above 8")
    }
}
