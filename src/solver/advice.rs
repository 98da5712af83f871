//! What the solver answers.

use super::odds::Odds;
use super::proof::Proof;
use crate::mines::Cell;

/// The move to make in a position, and what is known about the position.
#[derive(Clone, Debug)]
pub struct Advice {
    pub(super) odds: Odds,
    pub(super) hint: Option<Hint>,
    pub(super) win_probability: Option<f64>,
    /// For a guess, and for the safest cell: the chance of a safe move after surviving it.
    pub(crate) leads_on: Option<[f64; 2]>,
}

impl Advice {
    /// The cell to open; `None` when only mines are left.
    pub fn cell(&self) -> Option<Cell> {
        self.hint.as_ref().map(|hint| hint.cell)
    }

    /// The chance of a mine under each covered cell.
    pub fn odds(&self) -> &Odds {
        &self.odds
    }

    /// The chance of winning with best play, if the endgame was searched to its end.
    pub fn win_probability(&self) -> Option<f64> {
        self.win_probability
    }

    /// `None` when only mines are left.
    pub(crate) fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Hint {
    pub(crate) cell: Cell,
    /// The chance that opening the cell loses at once.
    pub(crate) risk: f64,
    pub(crate) reason: Reason,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Reason {
    /// Nothing is open yet, and the first click is safe.
    FirstMove,
    Proven(Proof),
    Guess(Preference),
}

/// Why this guess and no other.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Preference {
    /// No cell is safer.
    Safest,
    /// No number can ever tell it from its twin. Taken now, its own may still be of use.
    CoinToss,
    /// The safest cell could show only one number.
    SaferCellsTeachNothing { safest_risk: f64 },
    /// It makes up for its risk by what follows.
    BetterFollowUp { safest_risk: f64 },
    /// It wins most often, by a search to the end of the game.
    BestEndgame { safest_risk: f64 },
    /// The count was too costly, and it is the safest by estimate.
    Estimate,
}

impl Hint {
    pub(crate) fn proof(&self) -> Option<&Proof> {
        match &self.reason {
            Reason::Proven(proof) => Some(proof),
            _ => None,
        }
    }
}
