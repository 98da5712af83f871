//! Finds the easiest way to a cell, in rounds. Each round draws every conclusion of the easiest
//! kind that still has one, and notes for each the fewest earlier ones that it rests on.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::argue::Claim;
use super::groups::{cover, decides_alone, grown, is_row, rows_at};
use super::knowledge::{FEW, Knowledge};
use super::minimise::Minimiser;
use super::step::Proof;
use crate::cancel::Cancel;
use crate::mines::{Cell, Grid, Position};
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::deductions::Content;
use crate::solver::odds::Odds;

/// If it runs out, the last step of a proof is larger than it need be.
pub(super) const PROOF_WORK: usize = 20_000_000;
/// Longer proofs are not searched for steps that can go.
const MAX_TRIMMED: usize = 12;

/// How one cell was decided.
#[derive(Clone)]
struct Derivation {
    /// Its place among the search's sources.
    source: usize,
    /// The decided cells that it rests on, however remotely, and itself.
    cells: Vec<Cell>,
    length: Length,
}

/// The lesser is the easier to follow.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Length {
    steps: usize,
    /// The steps in which one number takes too many mines for the other, as in a 1-2 or a row.
    /// They need a sentence more than those that only compare tiles, as a 1-1 does.
    long_steps: usize,
}

struct Source {
    numbers: Vec<Cell>,
    uses_total: bool,
    /// See [`Length::long_steps`].
    is_long: bool,
}

impl Source {
    fn is_small(&self) -> bool {
        !self.uses_total && self.numbers.len() <= FEW
    }
}

pub(super) struct Search<'a> {
    start: Knowledge<'a>,
    known: Knowledge<'a>,
    odds: &'a Odds,
    /// The cells that are certain and still undecided.
    open: Vec<Cell>,
    sources: Vec<Source>,
    decided: BTreeMap<Cell, Derivation>,
    /// What this round has found; it counts from the next.
    fresh: BTreeMap<Cell, Derivation>,
    cancel: &'a Cancel,
}

impl<'a> Search<'a> {
    pub(super) fn new(position: &'a Position, odds: &'a Odds, cancel: &'a Cancel) -> Self {
        let fact = |cell| match odds.probability(cell) {
            // A number that a sketch withholds.
            None => position.view().is_covered(cell).then_some(Content::Free),
            Some(_) => (position.is_flagged(cell) && odds.is_mine(cell)).then_some(Content::Mine),
        };
        let start =
            Knowledge { view: position.view(), facts: Grid::from_fn(position.board(), fact) };
        Self {
            known: start.clone(),
            start,
            odds,
            open: Vec::new(),
            sources: Vec::new(),
            decided: BTreeMap::new(),
            fresh: BTreeMap::new(),
            cancel,
        }
    }

    /// Those of the certain `goals` that have the easiest proofs.
    pub(super) fn easiest(&mut self, goals: &[Cell]) -> Vec<Cell> {
        goals.iter().for_each(|&goal| self.start.facts[goal] = None);
        let budget = &mut Budget::new(PROOF_WORK, self.cancel);
        for only_counts in [true, false] {
            self.known = self.start.clone();
            self.decided.clear();
            self.open = self.known.room_of(None);
            self.open.retain(|&cell| self.odds.content(cell).is_some());
            _ = self.advance(goals, only_counts, budget);
            if self.fewest_steps(goals).is_some() {
                break;
            }
        }
        if self.fewest_steps(goals).is_none() {
            self.force(goals);
        }
        let Some(shortest) = self.shortest(goals) else { return Vec::new() };
        goals.iter().copied().filter(|&goal| self.shortest(&[goal]) == Some(shortest)).collect()
    }

    fn shortest(&self, goals: &[Cell]) -> Option<Length> {
        goals.iter().filter_map(|goal| Some(self.decided.get(goal)?.length)).min()
    }

    fn fewest_steps(&self, goals: &[Cell]) -> Option<usize> {
        self.shortest(goals).map(|length| length.steps)
    }

    fn advance(
        &mut self,
        goals: &[Cell],
        only_counts: bool,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        for round in 1.. {
            budget.spend(100 * self.open.len())?;
            let mut numbers: Vec<Cell> =
                self.open.iter().flat_map(|&it| self.known.numbers_around(it)).collect();
            numbers.sort_unstable();
            numbers.dedup();
            let (mut alone, others): (Vec<Cell>, Vec<Cell>) =
                numbers.iter().partition(|&&it| decides_alone(&self.known, it));
            alone.sort_by_cached_key(|&number| Reverse(self.known.needs(number)));
            alone.into_iter().for_each(|number| self.try_numbers(&[number]));
            if !only_counts {
                self.try_together(&others, self.fewest_steps(goals).is_none(), budget)?;
            }
            // What a later round finds takes more steps than there have been rounds.
            if !self.end_round() || self.fewest_steps(goals).is_some_and(|steps| steps <= round) {
                break;
            }
        }
        Ok(())
    }

    /// Pairs and rows; where nothing easier is left and `may_go_on`, chains and then the total.
    fn try_together(
        &mut self,
        numbers: &[Cell],
        may_go_on: bool,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        let rows: Vec<_> =
            numbers.iter().flat_map(|&number| rows_at(&self.known, number)).collect();
        rows.iter().for_each(|row| self.try_numbers(row));
        let mut sets: Vec<Vec<Cell>> = numbers.iter().map(|&number| vec![number]).collect();
        for _ in 2..=FEW {
            sets = grown(&self.known, &sets, budget)?;
            sets.iter().for_each(|set| self.try_numbers(set));
            if !(may_go_on && self.fresh.is_empty()) {
                return Ok(());
            }
        }
        if !self.odds.is_exact() {
            return Ok(());
        }
        for content in [Content::Free, Content::Mine] {
            if let Some(numbers) =
                cover(&self.known, |cell| self.odds.content(cell) == Some(content))
            {
                let mut rest = self.known.room_of(None);
                rest.retain(|&cell| numbers.iter().all(|number| number.distance(cell) > 1));
                self.note(Source { numbers, uses_total: true, is_long: true }, rest);
            }
        }
        Ok(())
    }

    fn try_numbers(&mut self, numbers: &[Cell]) {
        let forced = self.known.forced(numbers);
        let cells: Vec<Cell> = numbers
            .iter()
            .flat_map(|&it| self.known.room(it))
            .filter(|&it| forced(it).is_some())
            .collect();
        if !cells.is_empty() {
            let finds_mine = cells.iter().any(|&cell| forced(cell) == Some(Content::Mine));
            let is_long = numbers.len() > 1 && finds_mine;
            self.note(Source { numbers: numbers.to_vec(), uses_total: false, is_long }, cells);
        }
    }

    /// One large step, where no small ones lead to a goal.
    fn force(&mut self, goals: &[Cell]) {
        let mut minimiser = Minimiser::new(&self.known, Budget::new(PROOF_WORK, self.cancel));
        let claims = goals.iter().filter_map(|&goal| Some((goal, self.odds.content(goal)?)));
        if let Some((cell, numbers, uses_total)) = minimiser.smallest(claims) {
            self.note(Source { numbers, uses_total, is_long: true }, vec![cell]);
            self.end_round();
        }
    }

    /// Of equally short derivations, the first stands.
    fn note(&mut self, source: Source, cells: Vec<Cell>) {
        let alone = Length { steps: 1, long_steps: usize::from(source.is_long) };
        for cell in cells {
            if self.fresh.get(&cell).is_some_and(|other| other.length <= alone) {
                continue;
            }
            let premises = self.premises(&source, cell);
            let mut cells: Vec<Cell> =
                premises.iter().flat_map(|it| &self.decided[it].cells).copied().collect();
            cells.sort_unstable_by_key(|it| (self.decided[it].source, *it));
            cells.dedup();
            let mut length = alone;
            let source_of = |cell: &Cell| self.decided[cell].source;
            for step in cells.chunk_by(|one, next| source_of(one) == source_of(next)) {
                length.steps += 1;
                length.long_steps += usize::from(self.sources[source_of(&step[0])].is_long);
            }
            if self.fresh.get(&cell).is_none_or(|other| length < other.length) {
                cells.push(cell);
                self.fresh.insert(cell, Derivation { source: self.sources.len(), cells, length });
            }
        }
        self.sources.push(source);
    }

    /// The decided cells without which `source` would not force `cell`.
    fn premises(&mut self, source: &Source, cell: Cell) -> Vec<Cell> {
        let mut near: Vec<Cell> = if source.uses_total {
            self.decided.keys().copied().collect()
        } else {
            let board = self.known.view.board();
            let around = source.numbers.iter().flat_map(|&number| board.neighbours(number));
            around.filter(|cell| self.decided.contains_key(cell)).collect()
        };
        near.sort_unstable();
        near.dedup();
        if !source.is_small() {
            return near;
        }
        let numbers = &source.numbers[..];
        let was_row = is_row(&self.known, &source.numbers);
        near.sort_by_key(|it| Reverse(self.decided[it].length.steps));
        let mut needed = Vec::new();
        for &premise in &near {
            let fact = self.known.facts[premise].take();
            let holds = if was_row {
                is_row(&self.known, numbers)
            } else {
                self.known.forced(numbers)(cell).is_some()
            };
            if !holds {
                self.known.facts[premise] = fact;
                needed.push(premise);
            }
        }
        near.iter().for_each(|&it| self.known.facts[it] = self.odds.content(it));
        needed
    }

    /// Says whether the round found anything.
    fn end_round(&mut self) -> bool {
        // Estimated odds may have missed a certainty.
        self.fresh.retain(|&cell, _| self.odds.content(cell).is_some());
        let has_found = !self.fresh.is_empty();
        self.fresh.keys().for_each(|&cell| self.known.facts[cell] = self.odds.content(cell));
        self.decided.append(&mut self.fresh);
        self.open.retain(|&cell| self.known.is_unknown(cell));
        has_found
    }

    /// For a cell that [`Self::easiest`] has named.
    pub(super) fn proof(&self, goal: Cell) -> Option<Proof> {
        let mut cells = self.decided.get(&goal)?.cells.clone();
        let mut proof = self.replay(&cells, goal)?;
        if proof.steps.len() <= MAX_TRIMMED
            && cells.iter().all(|it| self.sources[self.decided[it].source].is_small())
        {
            for doubted in cells.clone() {
                let source = self.decided[&doubted].source;
                let fewer: Vec<Cell> =
                    cells.iter().copied().filter(|it| self.decided[it].source != source).collect();
                if let Some(shorter) = self
                    .replay(&fewer, goal)
                    .filter(|it| it.key_step().hardness() <= proof.key_step().hardness())
                {
                    cells = fewer;
                    proof = shorter;
                }
            }
        }
        Some(proof)
    }

    /// Decides `cells` in order, knowing only what the reader of the proof will know.
    fn replay(&self, cells: &[Cell], goal: Cell) -> Option<Proof> {
        let mut known = self.start.clone();
        let mut steps = Vec::new();
        for &cell in cells {
            let source = &self.sources[self.decided[&cell].source];
            let mut numbers = source.numbers.clone();
            let content = self.odds.content(cell)?;
            if !known.is_unknown(cell) || !known.is_unknown(goal) {
                continue;
            }
            if source.is_small() && !is_row(&known, &numbers) {
                known.forced(&numbers)(cell)?;
                for doubted in source.numbers.iter().rev() {
                    let fewer: Vec<Cell> =
                        numbers.iter().copied().filter(|it| it != doubted).collect();
                    if known.forced(&fewer)(cell).is_some() {
                        numbers = fewer;
                    }
                }
            }
            let step = Claim {
                known: &known,
                numbers: &numbers,
                uses_total: source.uses_total,
                cell,
                content,
            }
            .step();
            step.safe.iter().for_each(|&cell| known.facts[cell] = Some(Content::Free));
            step.mines.iter().for_each(|&cell| known.facts[cell] = Some(Content::Mine));
            steps.push(step);
        }
        (!known.is_unknown(goal)).then_some(Proof { cell: goal, steps })
    }
}
