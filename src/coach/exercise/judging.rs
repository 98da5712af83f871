//! What a click in an exercise does, and what there is to say of it.

use super::{Ask, Exercise, game_at};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Click, Field, Mark, Move, Opening};
use crate::solver;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Reply {
    Click(Click, Cell),
    NoSafeTile,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Feedback {
    /// By this tile, if the answer was one.
    Solved(Option<Cell>),
    /// The move was made, and the question stands.
    Played,
    /// No answer, so it counts for nothing.
    Remark(Remark),
    /// A wrong answer. The move was not made.
    Slip(Slip),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Remark {
    OutsideSpot,
    /// An open tile that has nothing to chord.
    OpenTile(Cell),
    LeftClickOnFlag,
    /// A flag was set where a tile is to be opened.
    FlagIsOnlyANote,
    /// The tile is safe, but something else is asked.
    SafeTile(Cell),
    /// The mine that is asked for, but with the wrong button.
    LeftClickOnMine(Cell),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    OpenedMine(Cell),
    OpenedUnproven(Cell),
    FlaggedSafe(Cell),
    FlaggedUnproven(Cell),
    /// It was taken away, but is right or may be.
    KeptFlag(Cell),
    RiskierGuess(Cell),
    OverlookedSafeTile,
}

impl Exercise {
    /// `dice` lay the mines anew where an answer would otherwise be right and lose.
    pub(crate) fn reply(&mut self, reply: Reply, dice: &mut Dice, cancel: &Cancel) -> Feedback {
        let (click, cell) = match reply {
            Reply::Click(click, cell) => (click, cell),
            Reply::NoSafeTile if self.answers().is_empty() => return Feedback::Solved(None),
            Reply::NoSafeTile => return Feedback::Slip(Slip::OverlookedSafeTile),
        };
        let is_covered = self.game.view().is_covered(cell);
        if !self.is_in_spot(cell) {
            Feedback::Remark(Remark::OutsideSpot)
        } else if click == Click::Right && is_covered {
            self.mark(cell)
        } else if click == Click::Left && self.game.is_flagged(cell) {
            Feedback::Remark(Remark::LeftClickOnFlag)
        } else if click == Click::Left && is_covered {
            self.open(Move::Open(cell), dice, cancel)
        } else if is_covered {
            // Both buttons on a covered tile do nothing in a game either.
            Feedback::Played
        } else if click == Click::Right {
            Feedback::Remark(Remark::OpenTile(cell))
        } else {
            self.open(Move::Chord(cell), dice, cancel)
        }
    }

    fn mark(&mut self, cell: Cell) -> Feedback {
        if self.game.is_flagged(cell) {
            return self.remove_flag(cell);
        }
        let needs_proof = matches!(self.ask, Ask::Mine | Ask::WholeBoard | Ask::Chord);
        if needs_proof && self.odds.is_safe(cell) {
            return Feedback::Slip(Slip::FlaggedSafe(cell));
        }
        if needs_proof && !self.odds.is_mine(cell) {
            return Feedback::Slip(Slip::FlaggedUnproven(cell));
        }
        // A flag that the player has taken away and put back is no discovery.
        let is_new = !self.given_flags.contains(&cell);
        // Where one of the flags is wrong, the player's own would only add to them.
        if self.ask != Ask::WrongFlag {
            self.game.apply(Move::Mark(cell, Mark::Flag));
        }
        match self.ask {
            Ask::Mine if is_new => Feedback::Solved(Some(cell)),
            Ask::Mine | Ask::WholeBoard | Ask::Chord => Feedback::Played,
            _ => Feedback::Remark(Remark::FlagIsOnlyANote),
        }
    }

    fn remove_flag(&mut self, cell: Cell) -> Feedback {
        if self.ask == Ask::WrongFlag && !self.odds.is_safe(cell) {
            return Feedback::Slip(Slip::KeptFlag(cell));
        }
        self.game.apply(Move::Mark(cell, Mark::None));
        if self.ask == Ask::WrongFlag { Feedback::Solved(Some(cell)) } else { Feedback::Played }
    }

    /// A chord is judged by the riskiest tile that it would open.
    fn open(&mut self, played: Move, dice: &mut Dice, cancel: &Cancel) -> Feedback {
        let risk = |cell| self.odds.probability(cell).unwrap_or(0.0);
        let targets = self.game.targets(played).into_iter();
        let Some(cell) = targets.max_by(|&one, &other| risk(one).total_cmp(&risk(other))) else {
            return Feedback::Remark(Remark::OpenTile(played.cell()));
        };
        if let Some(objection) = self.objection_to(played, cell) {
            return objection;
        }
        self.spare(cell, dice, cancel);
        self.game.apply(played);
        if self.ask != Ask::WholeBoard || self.game.outcome().is_some() {
            return Feedback::Solved(Some(cell));
        }
        if let Ok(odds) = solver::odds(self.game.view(), cancel) {
            self.odds = odds;
        }
        self.solve(Some(cell), cancel);
        Feedback::Played
    }

    fn objection_to(&self, played: Move, cell: Cell) -> Option<Feedback> {
        let is_chord = matches!(played, Move::Chord(_));
        let is_mine = self.odds.is_mine(cell);
        Some(match self.ask {
            Ask::FirstClick => return None,
            Ask::Mine if is_mine && !is_chord => Feedback::Remark(Remark::LeftClickOnMine(cell)),
            _ if is_mine => Feedback::Slip(Slip::OpenedMine(cell)),
            Ask::SafestGuess if self.answers().contains(&cell) => return None,
            Ask::SafestGuess => Feedback::Slip(Slip::RiskierGuess(cell)),
            _ if !self.odds.is_safe(cell) => Feedback::Slip(Slip::OpenedUnproven(cell)),
            Ask::SafeTile | Ask::SafeTileOrNone | Ask::WholeBoard => return None,
            Ask::Chord if is_chord => return None,
            Ask::Chord | Ask::Mine | Ask::WrongFlag => Feedback::Remark(Remark::SafeTile(cell)),
        })
    }

    /// A first click opens an area, and a good guess is lucky.
    fn spare(&mut self, cell: Cell, dice: &mut Dice, cancel: &Cancel) {
        let position = self.position();
        if self.ask == Ask::FirstClick {
            let field = Field::deal(position.board(), cell, Opening::Zero, dice);
            self.game = game_at(&position, field);
        }
        while self.game.field().is_mine(cell) {
            let Some(field) = solver::sample(position.view(), dice, cancel) else { return };
            self.game = game_at(&position, field);
        }
    }
}
