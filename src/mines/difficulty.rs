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
        let is_lone = Grid::from_fn(board, |cell| field.is_lone_number(cell));
        let (zeros, openings) = groups(field, is_zero);
        let (_, islands) = groups(field, |cell| is_lone[cell]);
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
        for cell in board.cells() {
            greedy.premiums[cell] = greedy.premium(cell);
        }
        Self {
            openings,
            islands,
            zini: greedy.clone().solve(Player::Knowing),
            human_zini: greedy.solve(Player::Human),
        }
    }
}

/// The number of each member's connected group, and how many groups there are.
fn groups(field: &Field, is_member: impl Fn(Cell) -> bool) -> (Grid<Option<u16>>, usize) {
    let board = field.board();
    let mut count = 0;
    let mut waiting = Vec::new();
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

#[derive(Clone, Copy, PartialEq)]
enum Player {
    /// May click a covered cell in order to chord on it.
    Knowing,
    /// Clicks every opening first, and chords only on what is open.
    Human,
}

/// A game in which each step is the chord that saves the most clicks.
#[derive(Clone)]
struct Greedy<'a> {
    field: &'a Field,
    parts: Grid<Part>,
    /// Opened, or flagged.
    is_done: Grid<bool>,
    /// The clicks that a chord on each cell would save.
    premiums: Grid<i8>,
    /// Done since the premiums were last renewed.
    changed: Vec<Cell>,
    clicks: usize,
}

impl Greedy<'_> {
    /// The clicks that clear the field. Ties go to the lowest column, and then the lowest row.
    fn solve(mut self, player: Player) -> usize {
        let field = self.field;
        let mut free: Vec<Cell> =
            field.board().cells().filter(|&cell| !field.is_mine(cell)).collect();
        free.sort_by_key(|cell| (cell.x(), cell.y()));
        if player == Player::Human {
            for &zero in free.iter().filter(|&&cell| field.number(cell) == Some(0)) {
                self.click(zero);
            }
        }
        let mut unsolved = free.iter().copied();
        loop {
            self.renew_premiums();
            if let Some(best) = self.best_chord(&free, player) {
                self.chord(best);
            } else if let Some(next) = unsolved.find(|&cell| self.is_unsolved(cell)) {
                self.click(next);
            } else {
                return self.clicks;
            }
        }
    }

    fn is_unsolved(&self, cell: Cell) -> bool {
        !self.is_done[cell] && self.parts[cell] != Part::Nothing
    }

    /// The first with the highest premium, unless every chord would cost more than it saves.
    fn best_chord(&self, free: &[Cell], player: Player) -> Option<Cell> {
        let is_choice = |&cell: &Cell| {
            self.premiums[cell] >= 0 && (player == Player::Knowing || self.is_done[cell])
        };
        free.iter().copied().filter(is_choice).min_by_key(|&cell| Reverse(self.premiums[cell]))
    }

    /// Opens the cell, flags the mines around it, and chords.
    fn chord(&mut self, cell: Cell) {
        self.click(cell);
        for near in self.field.board().neighbours(cell) {
            if self.field.is_mine(near) {
                self.click(near);
            } else {
                self.uncover(near);
            }
        }
        self.clicks += 1;
    }

    /// Opens a free cell or flags a mine, unless that is done.
    fn click(&mut self, cell: Cell) {
        self.clicks += usize::from(!self.is_done[cell]);
        self.uncover(cell);
    }

    fn uncover(&mut self, cell: Cell) {
        let mut next = self.changed.len();
        self.finish(cell);
        while let Some(&opened) = self.changed.get(next) {
            if matches!(self.parts[opened], Part::Opening(_)) {
                for near in self.field.board().neighbours(opened) {
                    self.finish(near);
                }
            }
            next += 1;
        }
    }

    fn finish(&mut self, cell: Cell) {
        if !self.is_done[cell] {
            self.is_done[cell] = true;
            self.changed.push(cell);
        }
    }

    fn renew_premiums(&mut self) {
        while let Some(cell) = self.changed.pop() {
            self.premiums[cell] = self.premium(cell);
            if self.field.is_mine(cell) || self.parts[cell] != Part::Nothing {
                for near in self.field.board().neighbours(cell) {
                    self.premiums[near] = self.premium(near);
                }
            }
        }
    }

    fn premium(&self, cell: Cell) -> i8 {
        if self.field.number(cell).is_none_or(|number| number == 0) {
            return -1;
        }
        // The chord costs a click, and so does opening the cell.
        let mut premium = -1 - i8::from(!self.is_done[cell]);
        // Those counted so far: a cell touches at most four, and their numbers start at 1.
        let mut openings = [0; 4];
        for near in
            self.field.board().neighbours(cell).chain([cell]).filter(|&near| !self.is_done[near])
        {
            match self.parts[near] {
                Part::Nothing => premium -= i8::from(self.field.is_mine(near)),
                Part::LoneNumber => premium += 1,
                Part::Opening(opening) if openings.contains(&opening) => {}
                Part::Opening(opening) => {
                    openings.rotate_right(1);
                    openings[0] = opening;
                    premium += 1;
                }
            }
        }
        premium
    }
}
