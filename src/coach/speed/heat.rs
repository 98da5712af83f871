//! Where on the board a game's time went.

use super::laps::Lap;
use crate::mines::{Board, Grid};

pub(crate) const HEAT_LEVELS: u8 = 6;
/// A click's time counts so many times as much for its tile as for each neighbour.
const OWN_WEIGHT: u64 = 2;
/// So many of the tiles get no colour, and so many less than the hottest. Scaled to its longest
/// pause alone, a map would show nothing else.
const COOL_PERCENT: usize = 40;
const HOT_PERCENT: usize = 98;

/// From 0 up to [`HEAT_LEVELS`] for the hottest tiles. Time is spread over the tiles around a click,
/// since the player was reading those.
pub(crate) fn heat(laps: &[Lap], board: Board) -> Grid<u8> {
    let mut millis = Grid::filled(board, 0);
    for lap in laps {
        millis[lap.cell] += OWN_WEIGHT * lap.millis;
        for near in board.neighbours(lap.cell) {
            millis[near] += lap.millis;
        }
    }
    let mut sorted = millis.values().to_vec();
    sorted.sort_unstable();
    let [cool, hot] =
        [COOL_PERCENT, HOT_PERCENT].map(|percent| sorted[sorted.len() * percent / 100]);
    let levels = u64::from(HEAT_LEVELS);
    let level =
        |millis: u64| (levels * millis.saturating_sub(cool) / (hot - cool).max(1)).min(levels);
    Grid::from_fn(board, |cell| level(millis[cell]) as u8)
}
