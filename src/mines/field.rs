//! Where the mines are.

use super::{Board, Cell, Grid, Opening};
use crate::dice::Dice;

/// A board with its mines laid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    board: Board,
    /// The mines around each cell; `None` where the cell is a mine itself.
    numbers: Grid<Option<u8>>,
}

impl Field {
    /// `None` unless `mines` are as many different cells of the board as it asks for.
    pub fn new(board: Board, mines: &[Cell]) -> Option<Self> {
        let mut numbers = Grid::filled(board, Some(0));
        for &mine in mines {
            if !board.contains(mine) || numbers[mine].is_none() {
                return None;
            }
            numbers[mine] = None;
            for neighbour in board.neighbours(mine) {
                numbers[neighbour] = numbers[neighbour].map(|number| number + 1);
            }
        }
        (mines.len() == board.mines()).then_some(Self { board, numbers })
    }

    /// The board that `retromines generate` gives for this seed, in every release. Its mines lie
    /// uniformly over the cells that `opening` leaves for a game begun at `start`.
    pub fn seeded(board: Board, start: Cell, opening: Opening, seed: u64) -> Self {
        Self::deal(board, start, opening, &mut Dice::new(seed))
    }

    /// Lays the mines uniformly over the cells that `opening` leaves for a game begun at `start`.
    pub(crate) fn deal(board: Board, start: Cell, opening: Opening, dice: &mut Dice) -> Self {
        let spared = opening.spared(board, start);
        let mut cells: Vec<Cell> = board.cells().filter(|cell| !spared.contains(cell)).collect();
        Self::new(board, dice.draw(&mut cells, board.mines())).expect("drawn cells are distinct")
    }

    /// Exchanges what two cells hold.
    pub(crate) fn swap(&mut self, one: Cell, other: Cell) {
        (self.numbers[one], self.numbers[other]) = (self.numbers[other], self.numbers[one]);
        let board = self.board;
        for cell in [one, other].into_iter().flat_map(|it| board.neighbours(it).chain([it])) {
            if !self.is_mine(cell) {
                let mines = board.neighbours(cell).filter(|&near| self.is_mine(near)).count();
                self.numbers[cell] = Some(mines as u8);
            }
        }
    }

    pub(crate) fn board(&self) -> Board {
        self.board
    }

    /// The mines around `cell`; `None` if it is a mine itself.
    pub(crate) fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[cell]
    }

    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.numbers[cell].is_none()
    }

    /// The mines, in reading order.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(|&cell| self.is_mine(cell))
    }

    /// Whether the cell is a number that no zero opens, so that it adds 1 to the 3BV.
    pub(crate) fn is_lone_number(&self, cell: Cell) -> bool {
        let is_zero = |cell| self.number(cell) == Some(0);
        !self.is_mine(cell) && !is_zero(cell) && !self.board.neighbours(cell).any(is_zero)
    }

    /// The board's 3BV: the fewest left clicks that clear it.
    pub fn three_bv(&self) -> usize {
        self.three_bv_where(|_| true)
    }

    /// The part of the 3BV that is done once the cells for which `is_open` holds are open.
    pub(crate) fn three_bv_where(&self, is_open: impl Fn(Cell) -> bool) -> usize {
        let board = self.board;
        let mut reached = Grid::filled(board, false);
        let mut clicks = 0;
        for zero in board.cells().filter(|&cell| self.number(cell) == Some(0)) {
            if reached[zero] {
                continue;
            }
            let mut is_whole = true;
            let mut waiting = vec![zero];
            while let Some(cell) = waiting.pop() {
                if reached[cell] {
                    continue;
                }
                reached[cell] = true;
                if self.number(cell) == Some(0) {
                    is_whole &= is_open(cell);
                    waiting.extend(board.neighbours(cell));
                }
            }
            clicks += usize::from(is_whole);
        }
        let is_lone_number = |cell| !reached[cell] && !self.is_mine(cell);
        clicks + board.cells().filter(|&cell| is_lone_number(cell) && is_open(cell)).count()
    }

    /// A field from rows in the source such as `"*.."`, where `*` is a mine.
    pub(crate) fn drawn(rows: &[&str]) -> Self {
        let count = rows.concat().matches('*').count();
        let board = Board::new(rows[0].len(), rows.len(), count).expect("the rows make a board");
        let is_mine = |cell: &Cell| rows[cell.y() as usize].as_bytes()[cell.x() as usize] == b'*';
        Self::new(board, &board.cells().filter(is_mine).collect::<Vec<_>>())
            .expect("they were counted")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_gives_the_same_board_for_ever() {
        let field = Field::deal(Board::EASY, Cell::new(0, 0), Opening::Safe, &mut Dice::new(1));
        let mines: Vec<_> = field.mines().map(|cell| (cell.x(), cell.y())).collect();
        assert_eq!(
            mines,
            [(2, 0), (1, 1), (6, 1), (7, 1), (1, 2), (5, 4), (0, 5), (0, 6), (4, 6), (7, 7)]
        );
    }

    #[test]
    fn every_cell_but_the_start_is_as_likely_to_get_a_mine() {
        let board = Board::new(4, 4, 5).unwrap();
        let start = Cell::new(1, 1);
        let mut dice = Dice::new(2);
        let mut hits = Grid::filled(board, 0);
        for _ in 0..9000 {
            let field = Field::deal(board, start, Opening::Safe, &mut dice);
            for mine in field.mines() {
                hits[mine] += 1;
            }
        }
        assert_eq!(hits[start], 0);
        // 3000 expected, with a standard deviation of 45.
        assert!(board.cells().all(|cell| cell == start || (2800..3200).contains(&hits[cell])));
    }

    #[test]
    fn a_zero_opening_gives_way_where_it_does_not_fit() {
        let start = Cell::new(1, 1);
        let number = |mines| {
            let board = Board::new(4, 4, mines).unwrap();
            Field::deal(board, start, Opening::Zero, &mut Dice::new(3)).number(start)
        };
        assert_eq!((number(7), number(15)), (Some(0), Some(8)));
    }

    #[test]
    fn three_bv_counts_openings_and_lone_numbers() {
        assert_eq!(Field::drawn(&["..*..", "..*..", "....."]).three_bv(), 3);
        assert_eq!(Field::drawn(&["...", ".*.", "..."]).three_bv(), 8);
    }
}
