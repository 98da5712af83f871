//! A position inside a search, with the threats that tell which of its moves are worth trying.

use crate::four::rules::bits::{self, CELLS, Cells};
use crate::four::rules::position::Position;
use crate::four::rules::score::{Bounds, win_after};

/// The game is not over, and the side to move cannot win with its next disc.
#[derive(Clone, Copy, Default)]
pub(in crate::four) struct Node {
    pub(in crate::four) position: Position,
    /// The empty cells that would finish a line for the side to move.
    pub(in crate::four) own_threats: Cells,
    pub(in crate::four) other_threats: Cells,
    /// The moves after which the opponent cannot win at once.
    pub(in crate::four) safe_moves: Cells,
}

impl Node {
    /// `None` if the side to move can win at once. The game must not be over.
    pub(in crate::four) fn new(position: Position) -> Option<Self> {
        let own_threats = bits::threats(position.own(), position.empty());
        (own_threats & position.playable() == 0).then(|| Self::with_threats(position, own_threats))
    }

    /// Given a safe move, neither side wins with its next disc.
    pub(in crate::four) fn bounds(&self) -> Bounds {
        match self.position.discs() {
            discs if discs >= CELLS - 2 => Bounds::exactly(0),
            discs => Bounds { lower: -win_after(discs + 3), upper: win_after(discs + 2) },
        }
    }

    /// The node after one of the safe moves.
    #[inline]
    pub(in crate::four) fn after(&self, cell: Cells) -> Self {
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
