//! Exact scores by alpha-beta search.

use super::bits::{self, CELLS};
use super::column::Column;
use super::position::{Outcome, Position};
use super::score::Verdict;
use crate::cancel::Cancel;

/// Finds exact scores.
#[derive(Default)]
#[non_exhaustive]
pub struct Solver {}

impl Solver {
    /// A solver that searches on the calling thread.
    pub fn new() -> Self {
        Self::default()
    }

    /// The score for the side to move.
    pub fn score(&mut self, position: Position) -> i8 {
        search(position, -22, 22, &Cancel::default()).expect("nobody else holds the flag")
    }

    pub(super) fn best_column(&mut self, position: Position, cancel: &Cancel) -> Option<Column> {
        let scored = position
            .successors()
            .map(|(column, next)| Some((search(next, -22, 22, cancel)?, column)));
        Some(scored.collect::<Option<Vec<_>>>()?.into_iter().min_by_key(|&(score, _)| score)?.1)
    }

    pub(super) fn verdict_of_last_move(
        &mut self,
        position: Position,
        cancel: &Cancel,
    ) -> Option<Verdict> {
        Some(match search(position, -1, 1, cancel)? {
            ..0 => Verdict::Win,
            0 => Verdict::Draw,
            1.. => Verdict::Loss,
        })
    }
}

/// The score clamped to `floor..=ceiling`, or `None` when cancelled.
fn search(position: Position, mut floor: i8, ceiling: i8, cancel: &Cancel) -> Option<i8> {
    let left = (CELLS - position.discs()) as i8;
    match position.outcome() {
        _ if cancel.is_cancelled() => return None,
        Some(Outcome::Win(_)) => return Some((-(left + 2) / 2).clamp(floor, ceiling)),
        Some(Outcome::Draw) => return Some(0.clamp(floor, ceiling)),
        None if bits::threats(position.own(), position.playable()) != 0 => {
            return Some(((left + 1) / 2).clamp(floor, ceiling));
        }
        None => {}
    }
    let ceiling = ((left - 1) / 2).clamp(floor, ceiling);
    for (_, next) in position.successors() {
        if floor < ceiling {
            floor = -search(next, -ceiling, -floor, cancel)?;
        }
    }
    Some(floor)
}
