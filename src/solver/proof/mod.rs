//! Why a cell is certain, in the small steps that a good player would take.
//!
//! The count says that a cell is safe but not why, so the reason is searched for afterwards. The
//! proof whose hardest step is easiest wins, then that with the fewest steps, then that with the
//! shortest.

mod argue;
mod groups;
mod knowledge;
mod minimise;
mod search;
mod step;
#[cfg(test)]
mod tests;

pub(crate) use step::{Argument, Pattern, Proof, Step};

use super::budget::Budget;
use super::odds::Odds;
use crate::cancel::Cancel;
use crate::mines::{Cell, Grid, Position, View};
use knowledge::Knowledge;
use minimise::Minimiser;
use search::{PROOF_WORK, Search};

/// The equally easy proofs for any of `cells`, in their order. Cells that are not certain have
/// none. A flag counts as a known mine once `odds` bear it out.
pub(crate) fn easiest_proofs<'a>(
    position: &'a Position,
    odds: &'a Odds,
    cells: &[Cell],
    cancel: &'a Cancel,
) -> impl Iterator<Item = Proof> + use<'a> {
    let mut search = Search::new(position, odds, cancel);
    let mut goals = cells.to_vec();
    goals.retain(|&cell| odds.content(cell).is_some());
    search.easiest(&goals).into_iter().filter_map(move |cell| search.proof(cell))
}

/// The numbers that cannot all be right, in a position for which the solver has blamed one.
pub(crate) fn conflict(view: &View, blamed: Cell, cancel: &Cancel) -> Vec<Cell> {
    let known = Knowledge { view, facts: Grid::filled(view.board(), None) };
    Minimiser::new(&known, Budget::new(PROOF_WORK, cancel))
        .conflict(blamed)
        .unwrap_or_else(|| vec![blamed])
}
