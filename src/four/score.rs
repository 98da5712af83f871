//! What a position is worth to the side to move when both sides play their best.

use super::bits::CELLS;

/// 0 is a draw. A win is 22 minus the discs that the winner has played by then, so a quicker win
/// scores more. A loss is the negative of the opponent's win.
pub(super) type Score = i8;

/// The score of winning with the next disc, when `discs` are on the board.
pub(super) fn win_after(discs: u8) -> Score {
    (CELLS as Score + 1 - discs as Score) / 2
}

/// What is known of a score. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub(super) lower: Score,
    pub(super) upper: Score,
}

impl Bounds {
    /// True of every position, since no score can be further from a draw.
    pub(super) const ANY: Self = Self { lower: -21, upper: 21 };

    pub(super) fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    pub(super) fn at_least(lower: Score) -> Self {
        Self { lower, ..Self::ANY }
    }

    pub(super) fn at_most(upper: Score) -> Self {
        Self { upper, ..Self::ANY }
    }

    pub(super) fn allow(self, score: Score) -> bool {
        (self.lower..=self.upper).contains(&score)
    }

    /// What follows when both hold.
    pub(super) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same knowledge, seen from the other side of the board.
    pub(super) fn flipped(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    pub(super) fn score(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub(super) fn verdict(self) -> Option<Verdict> {
        Some(Verdict::of(self.lower)).filter(|&verdict| verdict == Verdict::of(self.upper))
    }
}

/// The sign of a score, which is much cheaper to prove than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
}

impl Verdict {
    pub(super) fn of(score: Score) -> Self {
        match score {
            1.. => Self::Win,
            0 => Self::Draw,
            ..0 => Self::Loss,
        }
    }

    /// The same end, seen from the other side of the board.
    pub(super) fn flipped(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}
