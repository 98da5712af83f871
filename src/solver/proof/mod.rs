//! Why a cell is certain: the few numbers that force it with no help from the others.
//!
//! The count says that a cell is safe but not why, so the reason is searched for afterwards: first
//! among the patterns that players know, then by paring a set of numbers down until none can go.

mod chain;
mod pattern;

use super::Odds;
use super::budget::Budget;
use crate::cancel::Cancel;
use crate::mines::{Cell, View};
use chain::Prover;

/// The work allowed for paring down. If it runs out, a proof is longer than it need be.
const PROOF_WORK: usize = 20_000_000;
/// How many of the nearest safe cells compete for the shortest chain.
const CHAINS_COMPARED: usize = 12;

/// The numbers that force a cell to be safe, or to be a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Proof {
    pub(crate) cell: Cell,
    pub(crate) logic: Logic,
    /// They force the cell by themselves, or with the mine total under [`Logic::Total`].
    pub(crate) numbers: Vec<Cell>,
    /// The other covered cells that the argument shows to be mines on its way.
    pub(crate) mines: Vec<Cell>,
}

/// The kind of argument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Logic {
    /// A zero frees the cell, or a number with just as many covered neighbours fills it.
    OneNumber(Cell),
    /// This number touches all its mines, each of which another number pins by itself.
    Satisfied(Cell),
    /// Two numbers overlap, and the cell touches only the second. It is safe because all the
    /// second's mines lie in the shared cells, or a mine because too few of them can.
    Pair(Cell, Cell),
    /// More numbers together.
    Chain,
    /// It takes the mine total.
    Total,
}

/// The proof for a cell that is certainly safe or certainly a mine. `None` for any other cell, and
/// when cancelled.
pub(crate) fn prove(view: &View, odds: &Odds, cell: Cell, cancel: &Cancel) -> Option<Proof> {
    simplest(view, odds, &[cell], cancel)
}

/// The simplest proof for any of `cells`; among equals, that for the earliest.
pub(super) fn simplest(view: &View, odds: &Odds, cells: &[Cell], cancel: &Cancel) -> Option<Proof> {
    let claims = || cells.iter().filter_map(|&cell| Some((cell, odds.content(cell)?)));
    let length = |proof: &Proof| proof.numbers.len();
    let patterns = claims().filter_map(|(cell, content)| pattern::find(view, cell, content));
    let proof = patterns.min_by_key(length).or_else(|| {
        let mut prover = Prover::new(view, Budget::new(PROOF_WORK, cancel));
        let chains = claims().filter_map(|(cell, content)| prover.chain(cell, content));
        let shortest = chains.take(CHAINS_COMPARED).min_by_key(length);
        shortest.or_else(|| claims().next().map(|(cell, content)| prover.total(cell, content)))
    });
    proof.filter(|_| !cancel.is_cancelled())
}

#[cfg(test)]
mod tests;
