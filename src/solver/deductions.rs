//! Stage 1: what each number says by itself.
//!
//! A number that has all its mines frees its other neighbours, and one with just enough room fills
//! it. It keeps, for every cell, what is needed to see that at a glance, and updates it as
//! cells are decided. Most moves need nothing more, and every later stage works on these
//! deductions.

use std::ops::Index;

use super::halt::Contradiction;
use super::neighbours::{Direction, Neighbours};
use super::square::spots_where;
pub(super) use super::square::{Content, Spot, Square, State};
use crate::mines::{Board, Cell, View};

#[derive(Clone, Debug)]
pub(super) struct Deductions {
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

impl Deductions {
    /// The numbers of `view`, with nothing deduced yet.
    pub(super) fn new(view: &View) -> Self {
        let board = view.board();
        let stride = Spot::stride(board);
        let spots = stride * (usize::from(board.height()) + 2);
        let mut states = vec![State::Blank; spots];
        let mut numbers = vec![0; spots];
        for y in 0..board.height() {
            for cell in (0..board.width()).map(|x| Cell::new(x, y)) {
                let at = Spot::of(board, cell).index();
                let number = view.number(cell);
                states[at] = if number.is_some() { State::Number } else { State::Unknown };
                numbers[at] = number.unwrap_or(0) as i8;
            }
        }
        let masks = |wanted| Neighbours::around_each(&states, stride, |&state| state == wanted);
        let surroundings = masks(State::Unknown).into_iter().zip(masks(State::Number));
        let squares: Vec<Square> = (states.iter().zip(numbers).zip(surroundings))
            .map(|((&state, owed), (unknowns, numbers))| Square { state, owed, unknowns, numbers })
            .collect();
        let clues: Vec<Spot> = spots_where(&squares, |square| {
            square.state == State::Number && (square.owed > 0 || !square.unknowns.is_empty())
        })
        .collect();
        Self {
            board,
            squares,
            steps: Direction::ALL.map(|direction| direction.step(stride) as i16),
            unchecked: clues.clone(),
            clues,
            free: Vec::new(),
            unknown_cells: view.covered_count(),
            known_mines: 0,
        }
    }

    /// Draws every conclusion that one number at a time allows.
    pub(super) fn settle(&mut self) -> Result<(), Contradiction> {
        while let Some(number) = self.unchecked.pop() {
            let Square { owed, unknowns, .. } = self[number];
            let room = unknowns.len() as i8;
            if owed < 0 || owed > room {
                return Err(Contradiction::Number(self.cell(number)));
            }
            if owed != 0 && owed != room {
                continue;
            }
            let content = if owed == 0 { Content::Free } else { Content::Mine };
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
        self.squares[spot.index()].state =
            if content == Content::Free { State::Free } else { State::Mine };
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
        spots_where(&self.squares, |square| square.state == State::Unknown)
    }

    /// The mines among the unknown cells; `None` if more are known than the board has.
    pub(super) fn hidden_mines(&self) -> Option<usize> {
        self.board.mines().checked_sub(self.known_mines)
    }

    pub(super) fn spot_count(&self) -> usize {
        self.squares.len()
    }

    pub(super) fn spot(&self, cell: Cell) -> Spot {
        Spot::of(self.board, cell)
    }

    pub(super) fn cell(&self, spot: Spot) -> Cell {
        spot.cell(self.board)
    }

    /// In the order of their spots.
    pub(super) fn squares(&self) -> &[Square] {
        &self.squares
    }

    pub(super) fn corners(&self) -> [Spot; 4] {
        let right = self.board.width() - 1;
        let bottom = self.board.height() - 1;
        [(0, 0), (right, 0), (0, bottom), (right, bottom)].map(|(x, y)| self.spot(Cell::new(x, y)))
    }

    pub(super) fn step(&self, spot: Spot, direction: Direction) -> Spot {
        spot.moved(self.steps[direction.index()])
    }

    pub(super) fn touch(&self, one: Spot, other: Spot) -> bool {
        let apart = one.index().abs_diff(other.index());
        apart == 1 || apart.abs_diff(Spot::stride(self.board)) <= 1
    }

    /// The neighbours of `spot` that `mask` names.
    pub(super) fn around(
        &self,
        spot: Spot,
        mask: Neighbours,
    ) -> impl Iterator<Item = Spot> + Clone + use<> {
        let steps = self.steps;
        mask.directions().map(move |to| spot.moved(steps[to.index()]))
    }

    /// Those in the margin too.
    pub(super) fn all_around(&self, spot: Spot) -> [Spot; 8] {
        self.steps.map(|step| spot.moved(step))
    }

    pub(super) fn unknowns_around(&self, spot: Spot) -> impl Iterator<Item = Spot> + Clone + use<> {
        self.around(spot, self[spot].unknowns)
    }
}

impl Index<Spot> for Deductions {
    type Output = Square;

    fn index(&self, spot: Spot) -> &Square {
        &self.squares[spot.index()]
    }
}
