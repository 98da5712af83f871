//! Guesses which move has the smallest proof, so that the search can try it first.
//!
//! That is not always the strongest move: one that leaves the opponent few replies is quicker to
//! prove. The weights bear on speed alone, never on a score. To judge a change, time
//! `connect4 solve --no-book --threads 1` on random openings before and after it.

use super::lines::Lines;
use super::node::Node;
use crate::four::rules::bits::{self, COLUMNS, Cells, EVEN_ROWS, STRIDE};

/// By the number of safe replies that the move leaves.
const FEW_REPLIES: [i32; COLUMNS + 1] = [186, 186, 120, 78, 54, 30, 12, 0];
const BY_COLUMN: [i32; COLUMNS] = [0, 14, 28, 42, 28, 14, 0];
const PER_ROW: i32 = 8;
const IN_EVEN_ROW: i32 = 15;
const ON_OWN_DISC: i32 = 34;

const PER_UNTOUCHED_LINE: i32 = 6;
const PER_LINE_CONTINUED: i32 = 26;
const PER_LINE_BLOCKED: i32 = 12;

const MAKES_THREAT: i32 = 82;
const MAKES_THREAT_IN_OWN_ROW: i32 = 25;
const FORCES_REPLY: i32 = 28;
/// One threat directly on another: blocking the lower one opens the upper.
const STACKS_THREATS: i32 = 105;
const NEARS_OWN_THREAT: i32 = 26;
/// Directly under an own threat, which the opponent then blocks.
const WASTES_THREAT: i32 = -260;

/// A higher rank is tried earlier. `child` is `node` after a disc in `cell`.
#[inline]
pub(in crate::four) fn rank(node: &Node, lines: &Lines, cell: Cells, child: &Node) -> i32 {
    let when = |evidence: Cells, weight: i32| if evidence != 0 { weight } else { 0 };
    let bit = cell.trailing_zeros() as usize;
    let place = BY_COLUMN[bit / STRIDE]
        + PER_ROW * (bit % STRIDE) as i32
        + when(cell & EVEN_ROWS, IN_EVEN_ROW)
        + when(cell & (node.position.own() << 1) & bits::lowest_rows(4), ON_OWN_DISC);

    let prospects = PER_UNTOUCHED_LINE * lines.untouched(cell) as i32
        + PER_LINE_CONTINUED * lines.begun(cell) as i32
        + PER_LINE_BLOCKED * lines.hostile(cell) as i32;

    let threats = child.other_threats;
    let playable = child.position.playable();
    // A threat does not last if it can be blocked now, or lies just over one of the opponent's.
    let lasting = threats & !node.own_threats & !playable & !(child.own_threats << 1);
    let pressure = when(lasting, MAKES_THREAT)
        + when(lasting & node.position.to_move().rows(), MAKES_THREAT_IN_OWN_ROW)
        + when(threats & playable, FORCES_REPLY)
        + when(threats & (threats >> 1), STACKS_THREATS)
        + when(node.own_threats & bits::above(cell), NEARS_OWN_THREAT)
        + when(node.own_threats & (cell << 1), WASTES_THREAT);

    FEW_REPLIES[child.safe_moves.count_ones() as usize] + place + prospects + pressure
}
