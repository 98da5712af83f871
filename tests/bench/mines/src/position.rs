//! Games in the peer's notation and under the peer's rules, as a source of real positions.

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IteratorRandom;
use retromines::mines::{Board, Cell, View};

/// Rows of numbers, or of [`MINE`] or [`COVERED`].
pub type Rows = Vec<Vec<i32>>;
const MINE: i32 = -1;
const COVERED: i32 = 10;

pub fn hard() -> Board {
    Board::new(30, 16, 99).expect("it is a standard level")
}

pub fn cells(board: Board) -> impl Iterator<Item = Cell> {
    (0..board.height()).flat_map(move |y| (0..board.width()).map(move |x| Cell::new(x, y)))
}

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
        let field = numbers(board, cells(board).skip(1).sample(dice, board.mines()));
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
        let symbol = |&shown: &i32| char::from_digit(shown as u32, 9).unwrap_or('H');
        let rows = self.shown.iter().flat_map(|row| row.iter().map(symbol).chain(['\n']));
        let (width, height, mines) = (self.board.width(), self.board.height(), self.board.mines());
        let text = format!("{width}x{height}x{mines}\n{}", rows.collect::<String>());
        text.parse().expect("the text is well formed")
    }
}
