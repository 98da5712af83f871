//! A position inside a search, with the threats that tell which of its moves are worth trying.

use super::bits::{self, CELLS, Cells};
use super::position::Position;
use super::score::{Bounds, win_after};

/// The game is not over, and the side to move cannot win with its next disc.
#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub(super) position: Position,
    /// The empty cells that would finish a line for the side to move.
    pub(super) own_threats: Cells,
    pub(super) other_threats: Cells,
    /// The moves after which the opponent cannot win at once.
    pub(super) safe_moves: Cells,
}

impl Node {
    /// `None` if the side to move can win at once. The game must not be over.
    pub(super) fn new(position: Position) -> Option<Self> {
        let own_threats = bits::threats(position.own(), position.empty());
        (own_threats & position.playable() == 0).then(|| Self::with_threats(position, own_threats))
    }

    /// Given a safe move, neither side wins with its next disc.
    pub(super) fn bounds(&self) -> Bounds {
        match self.position.discs() {
            discs if discs >= CELLS - 2 => Bounds::exactly(0),
            discs => Bounds { lower: -win_after(discs + 3), upper: win_after(discs + 2) },
        }
    }

    /// The node after one of the safe moves.
    #[inline]
    pub(super) fn after(&self, cell: Cells) -> Self {
        Self::with_threats(self.position.with_disc(cell), self.other_threats & !cell)
    }

    #[inline]
    fn with_threats(position: Position, own_threats: Cells) -> Self {
        let other_threats = bits::threats(position.other(), position.empty());
        let candidates = match position.playable() & other_threats {
            0 => position.playable(),
            block if block & (block - 1) == 0 => block,
            _ => 0,
        };
        Self {
            position,
            own_threats,
            other_threats,
            safe_moves: candidates & !(other_threats >> 1),
        }
    }
}
