//! Where a player's time went: the long pauses of a game, and the easiest move during each.

use std::cmp::Reverse;

use crate::cancel::Cancel;
use crate::mines::{Opening, Position, Recording};
use crate::solver::{self, Hint};

const MAX_PAUSES: usize = 10;
/// A long pause takes at least this many times the player's usual one.
const LEAST_FACTOR: u64 = 3;
const LEAST_MILLIS: u64 = 800;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pause {
    /// Of the move that ended it.
    pub(crate) index: usize,
    pub(crate) millis: u64,
    pub(crate) hint: Hint,
}

/// The time between two moves that changed something, with their indices.
struct Gap {
    millis: u64,
    from: usize,
    to: usize,
}

/// The longest few, in the order of the game. A click that changes nothing ends no pause.
pub(crate) fn long_pauses(recording: &Recording, cancel: &Cancel) -> Vec<Pause> {
    let mut gaps = gaps(recording);
    gaps.sort_by_key(|gap| Reverse(gap.millis));
    let usual = gaps.get(gaps.len() / 2).map_or(0, |gap| gap.millis);
    gaps.retain(|gap| gap.millis >= LEAST_MILLIS.max(LEAST_FACTOR * usual));
    gaps.truncate(MAX_PAUSES);
    gaps.sort_by_key(|gap| gap.to);
    gaps.iter().filter_map(|gap| pause(gap, recording, cancel)).collect()
}

fn gaps(recording: &Recording) -> Vec<Gap> {
    let moves = recording.moves();
    let mut game = recording.game_after(0);
    let mut effective = Vec::new();
    for (index, timed) in moves.iter().enumerate() {
        if game.apply(timed.played) && game.has_begun() {
            effective.push(index);
        }
    }
    let gap =
        |from: usize, to: usize| Gap { millis: moves[to].millis - moves[from].millis, from, to };
    effective.windows(2).map(|pair| gap(pair[0], pair[1])).collect()
}

/// `None` if only mines were left, and when cancelled.
fn pause(gap: &Gap, recording: &Recording, cancel: &Cancel) -> Option<Pause> {
    let position = Position::of(&recording.game_after(gap.to));
    let near = recording.moves()[gap.from].played.cell();
    let advice = solver::advise_near(&position, Opening::Safe, Some(near), cancel).ok()?;
    Some(Pause { index: gap.to, millis: gap.millis, hint: advice.hint()?.clone() })
}
