//! What a position is worth to the side to move when both sides play their best.

use super::bits::CELLS;

/// 0 is a draw. A win is 22 minus the discs that the winner has played by then, so a quicker win
/// scores more. A loss is the negative of the opponent's win.
pub(in crate::four) type Score = i8;

/// The score of winning with the next disc, when `discs` are on the board.
pub(in crate::four) fn win_after(discs: u8) -> Score {
    (CELLS as Score + 1 - discs as Score) / 2
}

/// What is known of a score. Both ends are included.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::four) struct Bounds {
    pub(in crate::four) lower: Score,
    pub(in crate::four) upper: Score,
}

impl Bounds {
    /// True of every position, since no score can be further from a draw.
    pub(in crate::four) const ANY: Self = Self { lower: -21, upper: 21 };

    pub(in crate::four) fn exactly(score: Score) -> Self {
        Self { lower: score, upper: score }
    }

    pub(in crate::four) fn at_least(lower: Score) -> Self {
        Self { lower, ..Self::ANY }
    }

    pub(in crate::four) fn at_most(upper: Score) -> Self {
        Self { upper, ..Self::ANY }
    }

    pub(in crate::four) fn allow(self, score: Score) -> bool {
        (self.lower..=self.upper).contains(&score)
    }

    /// What follows when both hold.
    pub(in crate::four) fn and(self, other: Self) -> Self {
        Self { lower: self.lower.max(other.lower), upper: self.upper.min(other.upper) }
    }

    /// The same knowledge, seen from the other side of the board.
    pub(in crate::four) fn flipped(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }

    pub(in crate::four) fn score(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub(in crate::four) fn verdict(self) -> Option<Verdict> {
        Some(Verdict::of(self.lower)).filter(|&verdict| verdict == Verdict::of(self.upper))
    }
}

/// The sign of a score, which is much cheaper to prove than the score.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Loss,
    Draw,
    Win,
}

impl Verdict {
    pub(in crate::four) fn of(score: Score) -> Self {
        match score {
            1.. => Self::Win,
            0 => Self::Draw,
            ..0 => Self::Loss,
        }
    }

    /// The same end, seen from the other side of the board.
    pub(crate) fn flipped(self) -> Self {
        match self {
            Self::Win => Self::Loss,
            Self::Draw => Self::Draw,
            Self::Loss => Self::Win,
        }
    }
}

/// What is proven of a move, for its player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rating {
    pub(crate) verdict: Verdict,
    /// The discs that the winner still drops, once that is known.
    pub(crate) length: Option<u8>,
}

impl Rating {
    /// Of a move that gets `score`, when `discs` are on the board before it.
    pub(in crate::four) fn of(score: Score, discs: u8) -> Self {
        let length = match score {
            1.. => Some(win_after(discs) - score + 1),
            0 => None,
            ..0 => Some(win_after(discs + 1) + score + 1),
        };
        Self { verdict: Verdict::of(score), length: length.map(Score::unsigned_abs) }
    }

    /// Higher is better: a quick win, or a long defence. `None` while the length is open.
    pub(crate) fn merit(self) -> Option<i16> {
        Some(match self.verdict {
            Verdict::Win => 100 - i16::from(self.length?),
            Verdict::Draw => 0,
            Verdict::Loss => i16::from(self.length?) - 100,
        })
    }
}
