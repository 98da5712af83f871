//! Each covered cell's chance of being a mine: counted if the budget allows, else estimated.

use super::budget::Budget;
use super::count::{Chance, Count, Failure, Frontier};
use super::deductions::{Content, Deductions, Spot, Square, State};
use super::estimate;
use super::halt::Halt;
use crate::cancel::Cancel;
use crate::mines::{Board, Cell, View};

/// The work allowed for one count. It bounds memory too, as whatever is kept has been paid for.
pub(super) const COUNT_WORK: usize = 30_000_000;
/// Risks this close differ only by rounding.
pub(crate) const SAME_RISK: f64 = 1e-9;

/// The chance of a mine under each covered cell.
#[derive(Clone, Debug)]
pub struct Odds {
    board: Board,
    /// By spot.
    chances: Vec<Option<Chance>>,
    is_exact: bool,
}

impl Odds {
    /// `None` for a cell that is revealed, or not on the board.
    pub fn probability(&self, cell: Cell) -> Option<f64> {
        self.chance(cell).map(Chance::risk)
    }

    /// False if the count was too costly, so that the probabilities are estimates. Even then, 0
    /// and 1 are given only where they are certain.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// Whether the cell is covered and certainly free.
    pub(crate) fn is_safe(&self, cell: Cell) -> bool {
        self.content(cell) == Some(Content::Free)
    }

    /// Whether the cell is certainly a mine.
    pub(crate) fn is_mine(&self, cell: Cell) -> bool {
        self.content(cell) == Some(Content::Mine)
    }

    pub(super) fn content(&self, cell: Cell) -> Option<Content> {
        match self.chance(cell)? {
            Chance::Certain(content) => Some(content),
            Chance::Risk(_) => None,
        }
    }

    fn chance(&self, cell: Cell) -> Option<Chance> {
        if !self.board.contains(cell) {
            return None;
        }
        self.chances[Spot::of(self.board, cell).index()]
    }

    /// The board's total serves only as a density. The `open` cells get no chance.
    pub(super) fn without_total(
        known: &Deductions,
        frontier: Option<&Frontier>,
        open: &[Cell],
    ) -> Self {
        let board = known.board();
        let density = (board.mines() as f64 / board.area() as f64).clamp(0.1, 0.3);
        let chance = |square: &Square| match square.state {
            State::Unknown => Some(Chance::uncertain(density)),
            state => state.content().map(Chance::Certain),
        };
        let mut chances: Vec<_> = known.squares().iter().map(chance).collect();
        for (spot, chance) in
            frontier.into_iter().flat_map(|it| it.chances_at(known, density / (1.0 - density)))
        {
            chances[spot.index()] = Some(chance);
        }
        open.iter().for_each(|&cell| chances[known.spot(cell).index()] = None);
        Self { board, chances, is_exact: false }
    }

    pub(super) fn new(known: &Deductions, count: Option<&Count>) -> Self {
        let interior = count.and_then(|count| count.interior).map(|(_, chance)| chance);
        let by_state = State::ALL.map(|state| match state {
            State::Unknown => interior,
            _ => state.content().map(Chance::Certain),
        });
        let squares = known.squares().iter();
        let mut chances: Vec<_> = squares.map(|square| by_state[square.state as usize]).collect();
        let note = |(spot, chance): (Spot, _)| chances[spot.index()] = Some(chance);
        match count {
            Some(count) => count.frontier_chances(known).for_each(note),
            None => estimate::chances(known).into_iter().for_each(note),
        }
        Self { board: known.board(), chances, is_exact: count.is_some() }
    }
}

/// The odds, with the working from which a guess goes on.
pub(super) struct Survey {
    pub(super) odds: Odds,
    /// Every cell that is certain is decided on it.
    pub(super) known: Deductions,
    /// `None` if it was too costly.
    pub(super) count: Option<Count>,
    /// What the count cost. One that was given up costs all that it may.
    pub(super) work: usize,
}

impl Survey {
    pub(super) fn new(view: &View, cancel: &Cancel) -> Result<Self, Halt> {
        let mut known = Deductions::new(view);
        let budget = &mut Budget::new(COUNT_WORK, cancel);
        let count = match count_and_decide(&mut known, budget) {
            Ok(count) => Some(count),
            Err(Failure::Impossible(contradiction)) => return Err(contradiction.into()),
            Err(Failure::Exhausted) => {
                estimate::decide_patches(&mut known, &mut Budget::new(COUNT_WORK, cancel))?;
                None
            }
        };
        Halt::if_cancelled(cancel)?;
        let work = if count.is_some() { COUNT_WORK - budget.left() } else { COUNT_WORK };
        Ok(Self { odds: Odds::new(&known, count.as_ref()), known, count, work })
    }
}

/// Counts once to find the certain cells, and again without them.
fn count_and_decide(known: &mut Deductions, budget: &mut Budget) -> Result<Count, Failure> {
    let count = Count::new(known, &Frontier::default(), budget)?;
    if count.decide(known) { Count::new(known, &count.frontier, budget) } else { Ok(count) }
}
