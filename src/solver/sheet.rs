//! Stage 1: what each number says by itself.
//!
//! A number that has all its mines frees its other neighbours, and one with just enough room fills
//! it. The sheet keeps, for every cell, what is needed to see that at a glance, and updates it as
//! cells are decided. Most moves need nothing more, and every later stage works on a sheet.

use std::ops::Index;

use super::Contradiction;
use super::ring::{Direction, Ring};
use crate::mines::{Board, Cell, View};

/// A cell's place on the sheet. The sheet has a margin, so every cell has eight neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u16);

impl Spot {
    /// Below [`Sheet::spot_count`].
    pub(super) fn index(self) -> usize {
        self.0.into()
    }
}

/// What a covered cell holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Content {
    Free,
    Mine,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    /// Covered, but decided.
    Known(Content),
    Number,
    /// The margin, or a number that is not heeded.
    Blank,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub(super) state: State,
    /// The cell's number, or 0 while it has none, less the known mines around it.
    pub(super) owed: i8,
    pub(super) unknowns: Ring,
    pub(super) numbers: Ring,
}

#[derive(Clone, Debug)]
pub(super) struct Sheet {
    board: Board,
    squares: Vec<Square>,
    /// What to add to a spot to reach each neighbour.
    steps: [i16; 8],
    /// The numbers that touch an unknown cell.
    clues: Vec<Spot>,
    /// The numbers whose surroundings changed since they were last looked at.
    unchecked: Vec<Spot>,
    /// The cells known to be free and not yet handed out.
    free: Vec<Spot>,
    unknown_cells: usize,
    known_mines: usize,
}

impl Sheet {
    /// The numbers of `view`, with nothing deduced yet.
    pub(super) fn new(view: &View) -> Self {
        let board = view.board();
        let stride = i16::from(board.width()) + 2;
        let none = Ring::default();
        let blank = Square { state: State::Blank, owed: 0, unknowns: none, numbers: none };
        let mut sheet = Self {
            board,
            squares: vec![blank; stride as usize * (usize::from(board.height()) + 2)],
            steps: Direction::ALL.map(|direction| {
                let (column, row) = direction.in_block();
                (i16::from(row) - 1) * stride + i16::from(column) - 1
            }),
            clues: Vec::with_capacity(board.area() - view.covered_count()),
            unchecked: Vec::new(),
            free: Vec::new(),
            unknown_cells: view.covered_count(),
            known_mines: 0,
        };
        board.cells().for_each(|cell| {
            let spot = sheet.spot(cell);
            let square = &mut sheet.squares[spot.index()];
            square.state = if view.is_covered(cell) { State::Unknown } else { State::Number };
            square.owed = view.number(cell).unwrap_or(0) as i8;
        });
        board.cells().for_each(|cell| sheet.look_around(sheet.spot(cell)));
        sheet.unchecked.clone_from(&sheet.clues);
        sheet
    }

    fn look_around(&mut self, spot: Spot) {
        let mut square = self[spot];
        for direction in Direction::ALL {
            let state = self[self.step(spot, direction)].state;
            square.unknowns.insert_if(direction, state == State::Unknown);
            square.numbers.insert_if(direction, state == State::Number);
        }
        self.squares[spot.index()] = square;
        if square.state == State::Number && (square.owed > 0 || !square.unknowns.is_empty()) {
            self.clues.push(spot);
        }
    }

    /// Draws every conclusion that one number at a time allows.
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        while let Some(number) = self.unchecked.pop() {
            let Square { owed, unknowns, .. } = self[number];
            let content = match unknowns.len() as i8 {
                room if !(0..=room).contains(&owed) => {
                    return Err(Contradiction::Number(self.cell(number)));
                }
                _ if owed == 0 => Content::Free,
                room if owed == room => Content::Mine,
                _ => continue,
            };
            self.around(number, unknowns).for_each(|spot| self.decide(spot, content));
        }
        self.clues.retain(|clue| !self.squares[clue.index()].unknowns.is_empty());
        Ok(())
    }

    /// Writes down what a cell holds, unless that is known already.
    pub(super) fn decide(&mut self, spot: Spot, content: Content) {
        if self[spot].state != State::Unknown {
            return;
        }
        self.squares[spot.index()].state = State::Known(content);
        self.unknown_cells -= 1;
        match content {
            Content::Free => self.free.push(spot),
            Content::Mine => self.known_mines += 1,
        }
        self.tell_neighbours(spot, |neighbour, back| {
            neighbour.unknowns.remove(back);
            neighbour.owed -= i8::from(content == Content::Mine);
        });
        self.unchecked.extend(self.around(spot, self[spot].numbers));
    }

    /// Opens a covered cell, which shows `number`.
    pub(super) fn reveal(&mut self, spot: Spot, number: u8) {
        if self[spot].state == State::Unknown {
            self.decide(spot, Content::Free);
        }
        if let Some(waiting) = self.free.iter().rposition(|&free| free == spot) {
            self.free.swap_remove(waiting);
        }
        let square = &mut self.squares[spot.index()];
        square.state = State::Number;
        square.owed += number as i8;
        self.tell_neighbours(spot, |neighbour, back| neighbour.numbers.insert(back));
        self.clues.push(spot);
        self.unchecked.push(spot);
    }

    /// A copy that has forgotten all clues but those for which `is_heeded` holds.
    pub(super) fn heeding(&self, is_heeded: impl Fn(Spot) -> bool) -> Self {
        let mut copy = self.clone();
        for &clue in self.clues.iter().filter(|&&clue| !is_heeded(clue)) {
            copy.squares[clue.index()].state = State::Blank;
            copy.tell_neighbours(clue, |neighbour, back| neighbour.numbers.remove(back));
        }
        copy.clues.retain(|clue| copy.squares[clue.index()].state == State::Number);
        copy.unchecked.clone_from(&copy.clues);
        copy
    }

    /// Calls `tell` with each neighbour of `spot` and the direction that leads back from it.
    fn tell_neighbours(&mut self, spot: Spot, tell: impl Fn(&mut Square, Direction)) {
        for direction in Direction::ALL {
            let neighbour = self.step(spot, direction);
            tell(&mut self.squares[neighbour.index()], direction.opposite());
        }
    }

    pub(super) fn board(&self) -> Board {
        self.board
    }

    pub(super) fn clues(&self) -> &[Spot] {
        &self.clues
    }

    /// The covered cells that are known to be free.
    pub(super) fn free(&self) -> &[Spot] {
        &self.free
    }

    pub(super) fn unknown_cells(&self) -> usize {
        self.unknown_cells
    }

    /// The unknown cells, in reading order.
    pub(super) fn unknowns(&self) -> impl Iterator<Item = Spot> {
        (0..)
            .map(Spot)
            .zip(&self.squares)
            .filter_map(|(spot, square)| (square.state == State::Unknown).then_some(spot))
    }

    /// The mines among the unknown cells; `None` if more are known than the board has.
    pub(super) fn hidden_mines(&self) -> Option<usize> {
        self.board.mines().checked_sub(self.known_mines)
    }

    pub(super) fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot((u16::from(cell.y()) + 1) * self.stride() + u16::from(cell.x()) + 1)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        Cell::new((spot.0 % self.stride() - 1) as u8, (spot.0 / self.stride() - 1) as u8)
    }

    /// In the order of their spots.
    pub(super) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(super) fn corners(&self) -> [Spot; 4] {
        let (right, bottom) = (self.board.width() - 1, self.board.height() - 1);
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.spot(Cell::new(x, y)))
    }

    /// From one row to the next.
    pub(super) fn stride(&self) -> u16 {
        u16::from(self.board.width()) + 2
    }

    pub(super) fn step(&self, spot: Spot, direction: Direction) -> Spot {
        Spot(spot.0.wrapping_add_signed(self.steps[direction.index()]))
    }

    pub(super) fn touch(&self, one: Spot, other: Spot) -> bool {
        let apart = one.0.abs_diff(other.0);
        apart == 1 || apart.abs_diff(self.stride()) <= 1
    }

    /// The neighbours of `spot` that `ring` names.
    pub(super) fn around(
        &self,
        spot: Spot,
        ring: Ring,
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        let steps = self.steps;
        ring.directions().map(move |to| Spot(spot.0.wrapping_add_signed(steps[to.index()])))
    }

    pub(super) fn unknowns_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        self.around(spot, self[spot].unknowns)
    }
}

impl Index<Spot> for Sheet {
    type Output = Square;

    fn index(&self, spot: Spot) -> &Square {
        &self.squares[spot.index()]
    }
}
