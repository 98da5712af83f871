//! The middle levels search a fixed number of moves ahead and estimate what lies beyond. So they
//! err as people do: never at random, but by walking into a trap that was too far off to see.

use crate::four::rules::bits::{self, BOARD, CELLS, Cells, STEPS};
use crate::four::rules::column::Column;
use crate::four::rules::position::{Outcome, Position, Side};

/// Worth more than any estimate.
const WIN: i32 = 10_000;
const UNBOUNDED: i32 = 2 * WIN;
const THREAT: i32 = 4;
/// Added for a threat in a row that falls to its owner when the board fills up.
const LASTING_THREAT: i32 = 8;
/// For each move by which a win comes sooner. It exceeds every level's tolerance.
const SOONER: i32 = 100;

pub(in crate::four) struct Lookahead {
    /// The moves seen ahead, counting both sides' and this one.
    depth: u8,
    /// Moves whose value is this close to the best one count as equal, which keeps games varied.
    tolerance: i32,
}

impl Lookahead {
    /// Sees a win at once, for either side.
    pub(in crate::four) const EASY: Self = Self { depth: 2, tolerance: 8 };
    /// Sees a double threat coming.
    pub(in crate::four) const MEDIUM: Self = Self { depth: 4, tolerance: 3 };
    pub(in crate::four) const HARD: Self = Self { depth: 8, tolerance: 1 };
}

pub(in crate::four) fn best_columns(
    position: Position,
    Lookahead { depth, tolerance }: Lookahead,
) -> Vec<Column> {
    let mut best = -UNBOUNDED;
    let mut valued = Vec::new();
    for (column, next) in position.successors() {
        let value = -value(next, depth - 1, -UNBOUNDED, tolerance + 1 - best);
        best = best.max(value);
        valued.push((column, value));
    }
    valued
        .into_iter()
        .filter(|&(_, value)| value >= best - tolerance)
        .map(|(column, _)| column)
        .collect()
}

/// The value for the side to move, clamped to `floor..=ceiling`.
fn value(position: Position, depth: u8, mut floor: i32, ceiling: i32) -> i32 {
    let settled = match position.outcome() {
        Some(Outcome::Win(_)) => Some(-WIN - SOONER * i32::from(CELLS - position.discs())),
        Some(Outcome::Draw) => Some(0),
        None => (depth == 0).then(|| estimate(position)),
    };
    if let Some(value) = settled {
        return value.clamp(floor, ceiling);
    }
    for (_, next) in position.successors() {
        floor = -value(next, depth - 1, -ceiling, -floor);
        if floor == ceiling {
            break;
        }
    }
    floor
}

/// How much better the side to move stands than the other, without looking ahead.
fn estimate(position: Position) -> i32 {
    let side = position.to_move();
    prospects(side, position.own(), position.other())
        - prospects(side.other(), position.other(), position.own())
}

/// Counts the lines still open to `side`, and its threats.
fn prospects(side: Side, discs: Cells, blockers: Cells) -> i32 {
    let count = |cells: Cells| cells.count_ones() as i32;
    let open = BOARD ^ blockers;
    let threats = bits::threats(discs, open ^ discs);
    let open_lines: i32 = STEPS.iter().map(|&step| count(bits::line_starts(open, step))).sum();
    open_lines + THREAT * count(threats) + LASTING_THREAT * count(threats & side.rows())
}
