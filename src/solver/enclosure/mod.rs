//! Guesses that no amount of waiting can avoid: the 50/50, and its larger relatives.
//!
//! An enclosure is a group of unknown cells that nothing outside it can tell anything about. Each
//! way to fill it has equally many mines, and shows the same to every other cell that is not
//! certainly a mine. One of its cells must be guessed some time, at the very risk that it has now.
//!
//! The group grows from one cell. It takes in every cell whose risk depends on how the group is
//! filled, and every unknown cell whose number would. If a safe cell's number would, there is no
//! enclosure. `guess/coin_toss` answers a narrower question quickly enough for self-play.

use std::collections::HashMap;

use super::budget::{Budget, Exhausted};
use super::count::Count;
use super::deductions::{Content, Deductions, Spot, State};
use super::neighbours::Neighbours;
use super::odds::{Odds, SAME_RISK, Survey};
use crate::cancel::Cancel;
use crate::mines::{Cell, View};

/// The work allowed for growing one group and finding its best guesses.
const ENCLOSURE_WORK: usize = 3_000_000;

/// Some of a group's cells, a bit each.
type Cells = u64;
/// Some of the ways to fill a group, a bit each.
type Fillings = u64;

#[derive(Clone, Debug)]
pub(crate) struct Enclosure {
    cells: Vec<Cell>,
    /// The mines of each way to fill it. All are equally likely.
    fillings: Vec<Cells>,
    /// The first guesses that clear it most often.
    best: Cells,
}

/// The enclosures that hold any of `cells`. It misses those with more than 64 cells or fillings,
/// and all in a position that is too costly to count.
pub(crate) fn enclosures(view: &View, cells: &[Cell], cancel: &Cancel) -> Vec<Enclosure> {
    let Ok(survey) = Survey::new(view, cancel) else { return Vec::new() };
    let mut found: Vec<Enclosure> = Vec::new();
    for &cell in cells {
        if !found.iter().any(|enclosure| enclosure.cells().contains(&cell)) {
            found.extend(Enclosure::around(cell, &survey, cancel));
        }
    }
    found
}

impl Enclosure {
    pub(crate) fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// Whether `cell` is as good a first guess as any, and `others` are free whenever it is.
    pub(crate) fn is_best_guess(&self, cell: Cell, others: &[Cell]) -> bool {
        let guessed = self.bits_where(|it| it == cell);
        let along = self.bits_where(|it| others.contains(&it));
        self.best & guessed != 0
            && others.iter().all(|other| self.cells.contains(other))
            && self.fillings.iter().all(|mines| mines & guessed != 0 || mines & along == 0)
    }

    fn bits_where(&self, is_wanted: impl Fn(Cell) -> bool) -> Cells {
        bits_where(&self.cells, is_wanted)
    }

    fn around(cell: Cell, survey: &Survey, cancel: &Cancel) -> Option<Self> {
        let known = &survey.known;
        let count = survey.count.as_ref()?;
        if known[known.spot(cell)].state != State::Unknown {
            return None;
        }
        // The cells that touch no number all depend on each other.
        let is_interior = known[known.spot(cell)].numbers.is_empty();
        if is_interior && count.interior.is_some_and(|(cells, _)| cells > Cells::BITS as usize) {
            return None;
        }
        let budget = &mut Budget::new(ENCLOSURE_WORK, cancel);
        let mut group = Group { survey, spots: vec![known.spot(cell)], fillings: Vec::new() };
        loop {
            group.fillings.clear();
            let mut joining = group.list_fillings(known, count, budget).ok()?;
            if joining.is_empty() {
                joining = group.witnesses();
            }
            if joining.is_empty() {
                break;
            }
            let can_be_settled = joining.iter().any(|&spot| known[spot].state != State::Unknown);
            group.spots.append(&mut joining);
            if can_be_settled || group.spots.len() > Cells::BITS as usize {
                return None;
            }
        }
        let cells: Vec<Cell> = group.spots.iter().map(|&spot| known.cell(spot)).collect();
        let best = Play::new(&cells, &group.fillings).best_guesses(budget).ok()?;
        Some(Self { cells, fillings: group.fillings, best })
    }
}

fn bits_where<T: Copy>(items: &[T], is_wanted: impl Fn(T) -> bool) -> u64 {
    items.iter().enumerate().map(|(index, &item)| u64::from(is_wanted(item)) << index).sum()
}

/// Unknown cells that may grow into an enclosure.
struct Group<'a> {
    survey: &'a Survey,
    spots: Vec<Spot>,
    fillings: Vec<Cells>,
}

impl Group<'_> {
    /// Lists the fillings that agree with `supposed`. It stops at the first that changes the risk
    /// of cells outside the group, and returns those cells.
    fn list_fillings(
        &mut self,
        supposed: &Deductions,
        count: &Count,
        budget: &mut Budget,
    ) -> Result<Vec<Spot>, Exhausted> {
        let Some(&next) = self.spots.iter().find(|&&it| supposed[it].state == State::Unknown)
        else {
            if self.fillings.len() == Fillings::BITS as usize {
                return Err(Exhausted);
            }
            self.fillings.push(bits_where(&self.spots, |it| supposed[it].state == State::Mine));
            return Ok(self.dependents(&Odds::new(supposed, Some(count))));
        };
        for content in [Content::Free, Content::Mine] {
            budget.spend(supposed.spot_count())?;
            let mut supposed = supposed.clone();
            supposed.decide(next, content);
            if let Some(count) = count.supposing(&mut supposed, budget)? {
                let dependents = self.list_fillings(&supposed, &count, budget)?;
                if !dependents.is_empty() {
                    return Ok(dependents);
                }
            }
        }
        Ok(Vec::new())
    }

    /// The cells outside whose risk is another in `supposed`. If a filling changes what a number
    /// or the total leaves for the cells outside, then some of their risks must change.
    fn dependents(&self, supposed: &Odds) -> Vec<Spot> {
        let Survey { known, odds, .. } = self.survey;
        let has_changed = |spot: Spot| {
            let risk = |odds: &Odds| odds.probability(known.cell(spot)).expect("it is covered");
            (risk(odds) - risk(supposed)).abs() > SAME_RISK
        };
        known.unknowns().filter(|&spot| has_changed(spot) && !self.spots.contains(&spot)).collect()
    }

    /// The cells outside that may be free, and whose number would depend on the filling.
    fn witnesses(&self) -> Vec<Spot> {
        let known = &self.survey.known;
        let mut witnesses = Vec::new();
        for spot in self.spots.iter().flat_map(|&it| known.around(it, Neighbours::FULL)) {
            let can_show_number = !matches!(known[spot].state, State::Blank | State::Mine);
            if !can_show_number || self.spots.contains(&spot) || witnesses.contains(&spot) {
                continue;
            }
            let touched = bits_where(&self.spots, |it| known.touch(it, spot));
            let number = |mines: Cells| (mines & touched).count_ones();
            if self.fillings.iter().any(|&mines| number(mines) != number(self.fillings[0])) {
                witnesses.push(spot);
            }
        }
        witnesses
    }
}

/// The game inside one enclosure, as if it were the whole board.
struct Play {
    /// For each cell and each number, the fillings in which it is free and shows that number.
    showing: Vec<[Fillings; 9]>,
    all: Fillings,
    known_wins: HashMap<Fillings, u32>,
}

impl Play {
    fn new(cells: &[Cell], fillings: &[Cells]) -> Self {
        let mut showing = vec![[0; 9]; cells.len()];
        for (index, &cell) in cells.iter().enumerate() {
            let around = bits_where(cells, |other| other.distance(cell) == 1);
            for (filling, mines) in fillings.iter().enumerate() {
                if mines >> index & 1 == 0 {
                    showing[index][(mines & around).count_ones() as usize] |= 1 << filling;
                }
            }
        }
        Self { showing, all: bits_where(fillings, |_| true), known_wins: HashMap::new() }
    }

    fn best_guesses(&mut self, budget: &mut Budget) -> Result<Cells, Exhausted> {
        let mut wins = Vec::new();
        for cell in 0..self.showing.len() {
            wins.push(self.wins_after(cell, self.all, budget)?);
        }
        let most = wins.iter().copied().max();
        Ok(bits_where(&wins, |wins| Some(wins) == most))
    }

    /// How many of the fillings that are `left` best play wins, if it opens `cell` first.
    fn wins_after(
        &mut self,
        cell: usize,
        left: Fillings,
        budget: &mut Budget,
    ) -> Result<u32, Exhausted> {
        let mut wins = 0;
        for showing in self.showing[cell] {
            wins += self.wins(left & showing, budget)?;
        }
        Ok(wins)
    }

    fn wins(&mut self, left: Fillings, budget: &mut Budget) -> Result<u32, Exhausted> {
        if left.count_ones() <= 1 {
            return Ok(left.count_ones());
        }
        budget.spend(10 * self.showing.len())?;
        if let Some(&wins) = self.known_wins.get(&left) {
            return Ok(wins);
        }
        let mut most = 0;
        for cell in 0..self.showing.len() {
            let parts = self.showing[cell].map(|showing| left & showing);
            let survivors: u32 = parts.iter().map(|part| part.count_ones()).sum();
            let tells_nothing = parts.contains(&left);
            if survivors > most && !tells_nothing {
                most = most.max(self.wins_after(cell, left, budget)?);
            }
        }
        self.known_wins.insert(left, most);
        Ok(most)
    }
}

#[cfg(test)]
mod tests;
