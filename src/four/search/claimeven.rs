//! Proves a score without search, by trying one fixed strategy for the side that has just moved:
//! always answer on top of the opponent's disc. Victor Allis calls it "claimeven".
//!
//! That strategy shares out the empty cells in advance, whatever the opponent does:
//!
//! ```text
//!  f f f f f f f     f  goes to the follower
//!  l l l l l l l     l  goes to the leader, who is to move
//!  f f s O f f f     s  has no empty cell under it to answer. When the leader takes one, the
//!  l l X O l l l        follower takes another, so all are counted as the leader's.
//!  f f O X s f f
//!  l l X O X l l
//! ```
//!
//! It takes an even number of `s` cells, which the second player always has. The first player gets
//! there with a threat in an odd row, by taking the odd rows of that one column: the game ends at
//! the threat, before the leftover cell at the top is reached.

use super::node::Node;
use crate::four::rules::bits::{self, Cells, EVEN_ROWS, ODD_ROWS, ROWS, STEPS};
use crate::four::rules::position::{Position, Side};
use crate::four::rules::score::{Score, win_after};

/// Whether following up earns the side that has just moved at least `target`.
/// `false` proves nothing.
#[inline]
pub(in crate::four) fn secures(node: &Node, target: Score) -> bool {
    let position = node.position;
    let threats = node.other_threats;
    let claimed_rows = match (position.to_move(), threats & ODD_ROWS & !position.playable()) {
        (Side::First, _) => EVEN_ROWS,
        (Side::Second, 0) => return false,
        (Side::Second, odd_threats) => EVEN_ROWS ^ bits::column_of(odd_threats),
    };
    let follower = position.empty() & claimed_rows & !position.playable();
    let shares = Shares { position, follower, singles: position.playable() & claimed_rows };
    (target <= 0 || shares.follower_wins(target)) && !shares.leader_beats(-target, threats)
}

/// How the strategy shares out the empty cells: `follower` is `f` in the picture, `singles` is `s`.
struct Shares {
    position: Position,
    follower: Cells,
    singles: Cells,
}

impl Shares {
    /// Whether the follower finishes a line soon enough to score `target`, if the game gets there.
    fn follower_wins(&self, target: Score) -> bool {
        // The leader can put off a cell until only those above it are left. Every two cells that
        // stay empty add a point to the score, so each point of `target` rules out two top rows.
        let rows = ROWS.saturating_sub(2 * (target as usize - 1));
        bits::has_line(self.position.other() | (self.follower & bits::lowest_rows(rows)))
    }

    /// Whether the leader might finish a line that scores more than `limit`.
    fn leader_beats(&self, limit: Score, threats: Cells) -> bool {
        let reachable = self.position.empty() & !bits::above(threats & self.follower);
        let leader = self.position.own() | (reachable & !self.follower);
        STEPS.iter().any(|&step| {
            bits::each(bits::line_starts(leader, step))
                .any(|start| self.is_in_time(bits::lines_from(start, step), limit))
        })
    }

    /// Before the leader has `line`, all cells under it are filled. That may take too long to beat
    /// `limit`, or hand the follower a line first.
    fn is_in_time(&self, line: Cells, limit: Score) -> bool {
        let filled = bits::at_or_below(line) & self.position.empty();
        if limit > 0 {
            let pairs = (filled & !self.follower & !self.singles).count_ones();
            let turns = pairs + (filled & self.singles).count_ones().div_ceil(2);
            if win_after(self.position.discs()) + 1 - turns as Score <= limit {
                return false;
            }
        }
        !bits::has_line(self.position.other() | (filled & self.follower))
    }
}
