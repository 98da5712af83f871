//! Stage 6: where the layouts can be listed but not searched in full, play the favourites out.
//!
//! Each is followed through every layout to the end of the game, trying only the most promising
//! guesses on the way. That sees what the mine total will give away, which the look-ahead cannot.

use super::layouts::Layouts;
use super::search::Search;
use crate::cancel::Cancel;
use crate::solver::budget::Budget;
use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot};

const MAX_LISTED: u16 = 30_000;
const PLAYOUT_WORK: usize = 5_000_000;
const FAVOURITES_PLAYED: usize = 8;
const LATER_GUESSES_TRIED: usize = 2;

/// Of the `favourites` that the budget suffices for, the one that wins most often.
pub(super) fn best(
    known: &Deductions,
    count: &Count,
    favourites: &[Spot],
    cancel: &Cancel,
) -> Option<Spot> {
    let budget = &mut Budget::new(PLAYOUT_WORK, cancel);
    let layouts = Layouts::new(known, count, MAX_LISTED, budget)?;
    let mut search = Search::new(&layouts, LATER_GUESSES_TRIED, budget);
    let mut best = None;
    let mut most_wins = 0;
    for &spot in favourites.iter().take(FAVOURITES_PLAYED) {
        let column = layouts.cells.iter().position(|&cell| cell == spot)?;
        let Ok(wins) = search.wins_after(column, most_wins) else { break };
        if wins > most_wins {
            best = Some(spot);
            most_wins = wins;
        }
    }
    best
}
