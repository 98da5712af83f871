//! Grades the moves of a replay, each from what the player could see at the time.

mod judge;
#[cfg(test)]
mod tests;

pub(crate) use judge::review;

use crate::cancel::Cancel;
use crate::mines::{Cell, Outcome, Recording};
use crate::solver::{self, Hint, Kept, Pattern, Proof};

/// A guess that keeps less of the winning chance of the engine's guess is a mistake.
const LEAST_KEPT: f64 = 0.9;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Grade {
    Safe,
    /// No cell was certainly safe. A first click is not compared with the engine's.
    ForcedGuess {
        risk: f64,
        best_risk: f64,
        kept: Option<Kept>,
    },
    /// The best way into an enclosure, such as a 50/50. No safe cell could ever have helped, so
    /// `best_risk` leaves those out.
    UnavoidableGuess {
        risk: f64,
        best_risk: f64,
    },
    /// Another cell was certainly safe.
    NeedlessGuess {
        risk: f64,
    },
    /// A guess at the very start, which fast players take on purpose: starting again costs less
    /// than thinking. `best_risk` is 0 if another cell was certainly safe.
    OpeningGamble {
        risk: f64,
        best_risk: f64,
    },
    /// The cell was certainly a mine.
    Blunder,
    /// The position was too tangled to count, or the review's work was spent.
    Unknown,
}

pub(crate) fn is_poor(kept: Kept) -> bool {
    // Shares are ratios of small counts, and nine in ten must not fall short by rounding.
    kept.share < LEAST_KEPT - solver::SAME_RISK
}

impl Grade {
    pub(crate) fn is_mistake(self) -> bool {
        match self {
            Self::ForcedGuess { kept, .. } => kept.is_some_and(is_poor),
            Self::NeedlessGuess { .. } | Self::Blunder => true,
            Self::Safe
            | Self::UnavoidableGuess { .. }
            | Self::OpeningGamble { .. }
            | Self::Unknown => false,
        }
    }

    pub(crate) fn risk(self) -> Option<f64> {
        match self {
            Self::Safe => Some(0.0),
            Self::ForcedGuess { risk, .. }
            | Self::UnavoidableGuess { risk, .. }
            | Self::NeedlessGuess { risk }
            | Self::OpeningGamble { risk, .. } => Some(risk),
            Self::Blunder => Some(1.0),
            Self::Unknown => None,
        }
    }
}

/// Why a game was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Loss {
    BadLuck,
    OpeningGamble,
    PoorGuess,
    NeedlessGuess,
    WrongChord,
    Blunder(Pattern),
}

impl Loss {
    /// Whether a mistake ended the game.
    pub(crate) fn is_avoidable(self) -> bool {
        !matches!(self, Self::BadLuck | Self::OpeningGamble)
    }

    /// `None` for a game that was not lost or whose last position is too tangled, and when
    /// cancelled.
    pub(crate) fn of(recording: &Recording, cancel: &Cancel) -> Option<Self> {
        let mut game = recording.game_after(0);
        for (index, timed) in recording.moves().iter().enumerate() {
            game.apply(timed.played);
            if game.outcome() == Some(Outcome::Lost) {
                return review(recording, index, cancel).ok()?.first()?.loss();
            }
        }
        None
    }
}

/// The verdict on one move that opened something.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Judgement {
    /// How many moves came before it.
    pub(crate) index: usize,
    /// The cell that was opened; of a chord's, the riskiest.
    pub(crate) cell: Cell,
    pub(crate) grade: Grade,
    pub(crate) is_fatal: bool,
    /// The flags that let a chord open a mine.
    pub(crate) wrong_flags: Vec<Cell>,
    /// The safe move that was missed, or the engine's guess if that is another.
    pub(crate) better: Option<Hint>,
    /// After a blunder: why the cell was a mine.
    pub(crate) mine_proof: Option<Proof>,
}

impl Judgement {
    /// What would have avoided the mistake.
    pub(crate) fn proof(&self) -> Option<&Proof> {
        self.mine_proof.as_ref().or(self.better.as_ref().and_then(Hint::proof))
    }

    /// The flag that is to blame for a fatal chord. None is where the guess itself is excused.
    pub(crate) fn blamed_flag(&self) -> Option<Cell> {
        match self.grade {
            Grade::UnavoidableGuess { .. } | Grade::OpeningGamble { .. } => None,
            _ => self.wrong_flags.first().copied(),
        }
    }

    /// `None` if the move was survived, or not graded.
    pub(super) fn loss(&self) -> Option<Loss> {
        if !self.is_fatal {
            return None;
        }
        if self.blamed_flag().is_some() {
            return Some(Loss::WrongChord);
        }
        Some(match self.grade {
            Grade::ForcedGuess { .. } if self.grade.is_mistake() => Loss::PoorGuess,
            Grade::ForcedGuess { .. } | Grade::UnavoidableGuess { .. } => Loss::BadLuck,
            Grade::OpeningGamble { .. } => Loss::OpeningGamble,
            Grade::NeedlessGuess { .. } => Loss::NeedlessGuess,
            Grade::Blunder => Loss::Blunder(self.proof()?.pattern()),
            Grade::Safe | Grade::Unknown => return None,
        })
    }
}

/// The chance of surviving every guess that was taken, the fatal one too.
pub(crate) fn survival(judgements: &[Judgement]) -> f64 {
    let guesses = judgements.iter().filter(|it| it.grade != Grade::Blunder);
    guesses.filter_map(|it| it.grade.risk()).map(|risk| 1.0 - risk).product()
}
