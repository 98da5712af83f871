//! What the solver answers.

use super::efficiency::Saving;
use super::odds::Odds;
use super::proof::Proof;
use crate::mines::{Cell, Mark, Move, Position};

/// The move to make in a position, and what is known about the position.
#[derive(Clone, Debug)]
pub struct Advice {
    pub(super) odds: Odds,
    pub(super) hint: Option<Hint>,
    pub(super) win_probability: Option<f64>,
    /// For a guess, and for the safest cell: the chance of a safe move after surviving it.
    pub(crate) leads_on: Option<[f64; 2]>,
    /// For a safe move that was chosen to save clicks.
    pub(crate) saving: Option<Saving>,
    pub(super) click: Option<Move>,
}

impl Advice {
    pub(super) fn new(
        position: &Position,
        odds: Odds,
        hint: Option<Hint>,
        saving: Option<Saving>,
    ) -> Self {
        let mut advice =
            Self { odds, hint, win_probability: None, leads_on: None, saving, click: None };
        advice.click = advice.click_in(position);
        advice
    }

    /// The cell to open; `None` when only mines are left.
    pub fn cell(&self) -> Option<Cell> {
        self.hint.as_ref().map(|hint| hint.cell)
    }

    /// The next click towards opening that cell: it may also set a flag, take one off, or chord.
    /// Only [`advise_efficiently`](super::advise_efficiently) advises those.
    pub fn click(&self) -> Option<Move> {
        self.click
    }

    /// The same, once the player has changed some flags.
    pub(crate) fn click_in(&self, position: &Position) -> Option<Move> {
        let cell = self.cell()?;
        let (targets, flags, last) = match &self.saving {
            Some(Saving::Chord(chord)) => {
                let around = position.board().neighbours(chord.number);
                let mines = around.filter(|&near| self.odds.is_mine(near)).collect();
                (chord.targets.clone(), mines, Move::Chord(chord.number))
            }
            _ => (vec![cell], Vec::new(), Move::Open(cell)),
        };
        if let Some(target) = targets.into_iter().find(|&it| position.is_flagged(it)) {
            return Some(Move::Mark(target, Mark::None));
        }
        let missing_flag = flags.into_iter().find(|&it| !position.is_flagged(it));
        Some(missing_flag.map_or(last, |mine| Move::Mark(mine, Mark::Flag)))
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
