//! The 48 level and diagonal lines, one bit each, and which of them each side has entered. Upright
//! lines are left out: they are too easily blocked to say much about a move.

use crate::four::rules::bits::{self, BOARD, Cells, STEPS};
use crate::four::rules::position::Position;

type LineSet = u64;

/// Kept up move by move, seen from the side to move.
#[derive(Clone, Copy)]
pub(in crate::four) struct Lines {
    own: Entered,
    other: Entered,
}

/// The lines in which a side has at least one disc, and at least two.
#[derive(Clone, Copy, Default)]
struct Entered {
    once: LineSet,
    twice: LineSet,
}

impl Lines {
    pub(in crate::four) fn new(position: Position) -> Self {
        let entered = |discs| bits::each(discs).fold(Entered::default(), Entered::with_disc);
        Self { own: entered(position.own()), other: entered(position.other()) }
    }

    pub(in crate::four) fn after(&self, cell: Cells) -> Self {
        Self { own: self.other, other: self.own.with_disc(cell) }
    }

    /// How many lines through `cell` hold no disc.
    pub(in crate::four) fn untouched(&self, cell: Cells) -> u32 {
        (lines_through(cell) & !self.own.once & !self.other.once).count_ones()
    }

    /// How many lines through `cell` hold one own disc and nothing else.
    pub(in crate::four) fn begun(&self, cell: Cells) -> u32 {
        (lines_through(cell) & self.own.once & !self.own.twice & !self.other.once).count_ones()
    }

    /// How many lines through `cell` hold only the opponent's discs.
    pub(in crate::four) fn hostile(&self, cell: Cells) -> u32 {
        (lines_through(cell) & self.other.once & !self.own.once).count_ones()
    }
}

impl Entered {
    fn with_disc(self, cell: Cells) -> Self {
        let through = lines_through(cell);
        Self { once: self.once | through, twice: self.twice | (self.once & through) }
    }
}

fn lines_through(cell: Cells) -> LineSet {
    static BY_BIT: [LineSet; 64] = number_lines();
    BY_BIT[cell.trailing_zeros() as usize % 64]
}

const fn number_lines() -> [LineSet; 64] {
    let mut by_bit = [0; 64];
    let mut line = 1;
    let mut direction = 0;
    while direction < 3 {
        let step = STEPS[direction];
        let mut starts = bits::line_starts(BOARD, step);
        while starts != 0 {
            let start = starts.trailing_zeros() as usize;
            by_bit[start] |= line;
            by_bit[start + step] |= line;
            by_bit[start + 2 * step] |= line;
            by_bit[start + 3 * step] |= line;
            starts &= starts - 1;
            line <<= 1;
        }
        direction += 1;
    }
    by_bit
}
