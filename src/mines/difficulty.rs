//! How much work a field takes, as the community measures it.

use std::cmp::Reverse;

use super::cell::Cell;
use super::field::Field;
use super::grid::Grid;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Difficulty {
    /// Connected groups of zeros.
    pub(crate) openings: usize,
    /// Connected groups of the numbers that touch no zero.
    pub(crate) islands: usize,
    /// The clicks that a greedy player needs with flags and chords, knowing the mines.
    pub(crate) zini: usize,
    /// The same for one who clicks every opening first, and chords only on what is open.
    pub(crate) human_zini: usize,
}

/// What a cell adds to the 3BV.
#[derive(Clone, Copy, PartialEq)]
enum Part {
    Nothing,
    /// A zero of the opening with this number.
    Opening(u16),
    LoneNumber,
}

impl Difficulty {
    pub(crate) fn of(field: &Field) -> Self {
        let board = field.board();
        let is_zero = |cell| field.number(cell) == Some(0);
        let is_lone = Grid::from_fn(board, |cell| {
            !field.is_mine(cell) && !is_zero(cell) && !board.neighbours(cell).any(is_zero)
        });
        let ((zeros, openings), (_, islands)) =
            (groups(field, is_zero), groups(field, |cell| is_lone[cell]));
        let parts = Grid::from_fn(board, |cell| match zeros[cell] {
            Some(opening) => Part::Opening(opening),
            None if is_lone[cell] => Part::LoneNumber,
            None => Part::Nothing,
        });
        let mut greedy = Greedy {
            field,
            parts,
            is_done: Grid::filled(board, false),
            premiums: Grid::filled(board, 0),
            changed: Vec::new(),
            clicks: 0,
        };
        board.cells().for_each(|cell| greedy.premiums[cell] = greedy.premium(cell));
        Self {
            openings,
            islands,
            zini: greedy.clone().solve(false),
            human_zini: greedy.solve(true),
        }
    }
}

/// The number of each member's connected group, and how many groups there are.
fn groups(field: &Field, is_member: impl Fn(Cell) -> bool) -> (Grid<Option<u16>>, usize) {
    let (board, mut count, mut waiting) = (field.board(), 0, Vec::new());
    let mut numbers = Grid::filled(board, None);
    for first in board.cells().filter(|&cell| is_member(cell)) {
        count += u16::from(numbers[first].is_none());
        waiting.push(first);
        while let Some(cell) = waiting.pop() {
            if numbers[cell].is_none() {
                numbers[cell] = Some(count);
                waiting.extend(board.neighbours(cell).filter(|&near| is_member(near)));
            }
        }
    }
    (numbers, count.into())
}

#[derive(Clone)]
struct Greedy<'a> {
    field: &'a Field,
    parts: Grid<Part>,
    /// Opened, or flagged.
    is_done: Grid<bool>,
    /// The clicks that a chord on each cell would save.
    premiums: Grid<i8>,
    changed: Vec<Cell>,
    clicks: usize,
}

impl Greedy<'_> {
    fn solve(mut self, is_human: bool) -> usize {
        let board = self.field.board();
        let by_columns =
            (0..board.width()).flat_map(|x| (0..board.height()).map(move |y| Cell::new(x, y)));
        let free: Vec<Cell> = by_columns.filter(|&cell| !self.field.is_mine(cell)).collect();
        let field = self.field;
        for &zero in free.iter().filter(|&&cell| is_human && field.number(cell) == Some(0)) {
            self.click(zero);
        }
        let mut unsolved = free.iter();
        loop {
            self.renew_premiums();
            let choices = free
                .iter()
                .filter(|&&cell| self.premiums[cell] >= 0 && (!is_human || self.is_done[cell]));
            if let Some(&best) = choices.min_by_key(|&&cell| Reverse(self.premiums[cell])) {
                self.click(best);
                board
                    .neighbours(best)
                    .filter(|&it| field.is_mine(it))
                    .for_each(|mine| self.click(mine));
                board.neighbours(best).for_each(|near| self.uncover(near));
                self.clicks += 1;
            } else if let Some(&next) =
                unsolved.find(|&&it| !self.is_done[it] && self.parts[it] != Part::Nothing)
            {
                self.click(next);
            } else {
                return self.clicks;
            }
        }
    }

    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.is_done[cell]);
        self.uncover(cell);
    }

    fn uncover(&mut self, cell: Cell) {
        let mut next = self.changed.len();
        self.finish(cell);
        while let Some(&opened) = self.changed.get(next) {
            if matches!(self.parts[opened], Part::Opening(_)) {
                self.field.board().neighbours(opened).for_each(|near| self.finish(near));
            }
            next += 1;
        }
    }

    fn finish(&mut self, cell: Cell) {
        if !std::mem::replace(&mut self.is_done[cell], true) {
            self.changed.push(cell);
        }
    }

    fn renew_premiums(&mut self) {
        while let Some(cell) = self.changed.pop() {
            self.premiums[cell] = self.premium(cell);
            if self.field.is_mine(cell) || self.parts[cell] != Part::Nothing {
                self.field
                    .board()
                    .neighbours(cell)
                    .for_each(|near| self.premiums[near] = self.premium(near));
            }
        }
    }

    fn premium(&self, cell: Cell) -> i8 {
        if self.field.number(cell).is_none_or(|number| number == 0) {
            return -1;
        }
        let (mut premium, mut openings) = (-1 - i8::from(!self.is_done[cell]), [0; 4]);
        for near in
            self.field.board().neighbours(cell).chain([cell]).filter(|&near| !self.is_done[near])
        {
            match self.parts[near] {
                Part::Nothing => premium -= i8::from(self.field.is_mine(near)),
                Part::LoneNumber => premium += 1,
                Part::Opening(opening) if openings.contains(&opening) => {}
                Part::Opening(opening) => {
                    openings = [opening, openings[0], openings[1], openings[2]];
                    premium += 1;
                }
            }
        }
        premium
    }
}
