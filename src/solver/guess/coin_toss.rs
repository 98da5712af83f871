//! Stage 3: 50/50s that no number can ever settle.
//!
//! Take two sets of cells, with the mines in one or in the other. Only a cell that touches more of
//! one set than of the other could tell which. If all such witnesses are mines, half of those
//! layouts are lost whatever the player does. The toss is then best taken at once, since the number
//! that it uncovers may help elsewhere.

use crate::solver::deductions::{Deductions, Spot, State};
use crate::solver::neighbours::Neighbours;

/// Whether two sets of cells could swap their contents without any other cell ever showing it.
fn is_blind(known: &Deductions, sets: [&[Spot]; 2]) -> bool {
    let cells = || sets.into_iter().flatten().copied();
    let is_witness = |spot: Spot| {
        let touched = |set: &[Spot]| set.iter().filter(|&&cell| known.touch(cell, spot)).count();
        !matches!(known[spot].state, State::Blank | State::Mine)
            && touched(sets[0]) != touched(sets[1])
            && cells().all(|cell| cell != spot)
    };
    sets[0].len() == sets[1].len()
        && !cells().flat_map(|cell| known.around(cell, Neighbours::FULL)).any(is_witness)
}

/// A cell whose risk cannot be avoided, so that opening it is a best move.
pub(super) fn find(known: &Deductions) -> Option<Spot> {
    tosses(known).next().map(|cells| cells[0])
}

/// Every such cell.
pub(super) fn all(known: &Deductions) -> Vec<Spot> {
    tosses(known).flatten().collect()
}

/// The cells of each toss. One may be listed twice.
pub(in crate::solver) fn tosses(known: &Deductions) -> impl Iterator<Item = Vec<Spot>> {
    let owed_one = known.clues().iter().filter(|&&clue| known[clue].owed == 1);
    owed_one.filter_map(|&clue| twins(known, clue).or_else(|| chain(known, clue)))
}

/// Two cells that share at most one mine. If both turn out free, nothing was lost.
fn twins(known: &Deductions, clue: Spot) -> Option<Vec<Spot>> {
    let cells = known.unknowns_around(clue).filter(|&cell| known[cell].unknowns.len() <= 5);
    let twin_of =
        |one| cells.clone().find(|&other| one < other && is_blind(known, [&[one], &[other]]));
    cells.clone().find_map(|one| Some(vec![one, twin_of(one)?]))
}

/// The cells of a chain in which every link is a number with one mine in two cells.
fn chain(known: &Deductions, clue: Spot) -> Option<Vec<Spot>> {
    let is_link = |&clue: &Spot| known[clue].owed == 1 && known[clue].unknowns.len() == 2;
    if !is_link(&clue) {
        return None;
    }
    let first = known.unknowns_around(clue).next()?;
    let mut sets = [Vec::new(), Vec::new()];
    let mut waiting = vec![(first, 0)];
    while let Some((cell, side)) = waiting.pop() {
        if cell < first {
            // The chain is tried once, from its first cell.
            return None;
        }
        if !sets[side].contains(&cell) {
            sets[side].push(cell);
            let links = known.around(cell, known[cell].numbers).filter(is_link);
            let partners = links.flat_map(|link| known.unknowns_around(link));
            waiting.extend(partners.filter(|&other| other != cell).map(|other| (other, 1 - side)));
        }
    }
    is_blind(known, [&sets[0], &sets[1]]).then(|| sets.concat())
}
