//! Stage 5: pockets that nothing outside can ever tell about.
//!
//! An island is a component that touches no other unknown cell and always holds equally many mines,
//! so that not even the total says anything about it. It is a small game of its own, which has to
//! be won sooner or later, and the endgame search finds its best move.

use super::endgame;
use super::layouts::Layouts;
use crate::cancel::Cancel;
use crate::solver::budget::Budget;
use crate::solver::count::Count;
use crate::solver::sheet::{Sheet, Spot};

const ISLAND_WORK: usize = 300_000;

/// The best move on some island.
pub(super) fn find(sheet: &Sheet, count: &Count, cancel: &Cancel) -> Option<Spot> {
    let budget = &mut Budget::new(ISLAND_WORK, cancel);
    count.components().find_map(|(mines, groups)| {
        let mines = mines?;
        let cells: Vec<Spot> = groups.iter().flat_map(|(group, _)| group.spots(sheet)).collect();
        let mut neighbours = cells.iter().flat_map(|&cell| sheet.unknowns_around(cell));
        if !neighbours.all(|neighbour| cells.contains(&neighbour)) {
            return None;
        }
        let safest = groups.iter().min_by(|one, other| one.1.risk().total_cmp(&other.1.risk()))?;
        let best =
            endgame::search(&Layouts::list(sheet, &cells, mines, budget).ok()?, budget)?.best;
        best.or_else(|| safest.0.spots(sheet).next())
    })
}
