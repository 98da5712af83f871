//! Where on the board a game's time went.

use super::laps::Lap;
use crate::mines::{Board, Grid};

pub(crate) const HEAT_LEVELS: u8 = 6;
/// A click's time counts so many times as much for its tile as for each neighbour.
const OWN_WEIGHT: u64 = 2;

/// From 0 up to [`HEAT_LEVELS`] for the hottest tile. Time is spread over the tiles around a click,
/// since the player was reading those.
pub(crate) fn heat(laps: &[Lap], board: Board) -> Grid<u8> {
    let mut millis = Grid::filled(board, 0);
    for lap in laps {
        millis[lap.cell] += OWN_WEIGHT * lap.millis;
        for near in board.neighbours(lap.cell) {
            millis[near] += lap.millis;
        }
    }
    let hottest = millis.values().iter().copied().max().unwrap_or(0).max(1);
    let levels = u64::from(HEAT_LEVELS);
    Grid::from_fn(board, |cell| ((levels + 1) * millis[cell] / hottest).min(levels) as u8)
}
