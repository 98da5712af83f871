//! Where a player's time went: the long pauses of a game, and the easiest move during each.

use std::cmp::Reverse;

use crate::cancel::Cancel;
use crate::mines::{Opening, Position, Recording};
use crate::solver::{self, Hint};

const MAX_PAUSES: usize = 10;
/// A long pause takes this many times the player's usual one, and this long at least.
const LONG: (u64, u64) = (3, 800);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Pause {
    /// Of the move that ended it.
    pub(crate) index: usize,
    pub(crate) millis: u64,
    pub(crate) hint: Hint,
}

/// In the order of the game. A click that changes nothing ends no pause.
pub(crate) fn long_pauses(recording: &Recording, cancel: &Cancel) -> Vec<Pause> {
    let (mut game, moves) = (recording.game_after(0), recording.moves());
    let effective: Vec<usize> = (0..moves.len())
        .filter(|&index| game.apply(moves[index].played) && game.has_begun())
        .collect();
    let mut gaps: Vec<_> = effective
        .windows(2)
        .map(|pair| (moves[pair[1]].millis - moves[pair[0]].millis, pair[0], pair[1]))
        .collect();
    gaps.sort_by_key(|&(millis, ..)| Reverse(millis));
    let usual = gaps.get(gaps.len() / 2).map_or(0, |&(millis, ..)| millis);
    gaps.truncate(
        gaps.partition_point(|&(millis, ..)| millis >= LONG.1.max(LONG.0 * usual)).min(MAX_PAUSES),
    );
    gaps.sort_by_key(|&(.., index)| index);
    let pause = |(millis, before, index): (u64, usize, usize)| {
        let (position, near) =
            (Position::of(&recording.game_after(index)), moves[before].played.cell());
        let advice = solver::advise_near(&position, Opening::Safe, Some(near), cancel).ok()?;
        Some(Pause { index, millis, hint: advice.hint()?.clone() })
    };
    gaps.into_iter().filter_map(pause).collect()
}
