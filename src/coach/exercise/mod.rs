//! A position with a question. Lessons, puzzles and drills of mistakes are all made of these.
//!
//! Answers are judged from the numbers alone. The mines serve only to let a right answer open real
//! tiles.

mod judging;
#[cfg(test)]
mod tests;

pub(crate) use judging::{Feedback, Remark, Reply, Slip};

use crate::cancel::Cancel;
use crate::mines::{Cell, Field, Game, Mark, Move, Position};
use crate::solver::{self, Odds, Proof};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// Open any tile of an untouched board.
    FirstClick,
    SafeTile,
    /// Flag a tile that is certainly a mine.
    Mine,
    /// Open a safe tile, or say that there is none.
    SafeTileOrNone,
    /// Take away the flag that cannot be right.
    WrongFlag,
    Chord,
    /// No tile is safe: open one with the least risk.
    SafestGuess,
    /// Clear the board, with no click that is not proven.
    WholeBoard,
}

#[derive(Clone, Debug)]
pub(crate) struct Exercise {
    game: Game,
    ask: Ask,
    /// Only these cells count as answers. `None` is the whole board.
    spot: Option<Vec<Cell>>,
    /// The flags that it began with.
    given_flags: Vec<Cell>,
    odds: Odds,
    /// The easiest right answer, for the asks that have a proof.
    solution: Option<Proof>,
}

impl Exercise {
    /// `field` must fit the numbers. `None` if they contradict each other, or when cancelled.
    pub(crate) fn new(
        position: &Position,
        field: Field,
        ask: Ask,
        spot: Option<Vec<Cell>>,
        cancel: &Cancel,
    ) -> Option<Self> {
        let game = game_at(position, field);
        let odds = solver::odds(game.view(), cancel).ok()?;
        let mut exercise =
            Self { game, ask, spot, given_flags: position.flags().collect(), odds, solution: None };
        exercise.solve(None, cancel);
        Some(exercise)
    }

    pub(crate) fn game(&self) -> &Game {
        &self.game
    }

    pub(crate) fn position(&self) -> Position {
        Position::of(&self.game)
    }

    pub(crate) fn ask(&self) -> Ask {
        self.ask
    }

    pub(crate) fn odds(&self) -> &Odds {
        &self.odds
    }

    pub(crate) fn solution(&self) -> Option<&Proof> {
        self.solution.as_ref()
    }

    pub(crate) fn is_in_spot(&self, cell: Cell) -> bool {
        self.spot.as_ref().is_none_or(|spot| spot.contains(&cell))
    }

    /// The cells that answer it: by a right click for a mine or a wrong flag, and otherwise by a
    /// left click.
    pub(crate) fn answers(&self) -> Vec<Cell> {
        let game = &self.game;
        let least_risk = self.least_risk();
        let is_answer = |cell: Cell| match self.ask {
            Ask::FirstClick => true,
            Ask::SafeTile | Ask::SafeTileOrNone | Ask::WholeBoard => self.odds.is_safe(cell),
            Ask::Mine => self.odds.is_mine(cell) && !self.given_flags.contains(&cell),
            Ask::WrongFlag => self.odds.is_safe(cell) && game.is_flagged(cell),
            Ask::Chord => !game.targets(Move::Chord(cell)).is_empty(),
            Ask::SafestGuess => self
                .odds
                .probability(cell)
                .is_some_and(|risk| risk < least_risk + solver::SAME_RISK),
        };
        game.board().cells().filter(|&cell| self.is_in_spot(cell) && is_answer(cell)).collect()
    }

    pub(crate) fn least_risk(&self) -> f64 {
        let risks = self.game.board().cells().filter_map(|cell| self.odds.probability(cell));
        risks.fold(1.0, f64::min)
    }

    /// Of equally easy answers, it takes the one nearest to `near`.
    pub(crate) fn solve(&mut self, near: Option<Cell>, cancel: &Cancel) {
        let mut answers = self.answers();
        if let Some(near) = near {
            answers.sort_by_key(|&cell| near.distance(cell));
        }
        self.solution =
            solver::easiest_proofs(&self.position(), &self.odds, &answers, cancel).next();
    }
}

fn game_at(position: &Position, field: Field) -> Game {
    let mut game = Game::new(field);
    for cell in position.board().cells() {
        if !position.view().is_covered(cell) {
            game.open(cell);
        }
    }
    for flag in position.flags() {
        game.apply(Move::Mark(flag, Mark::Flag));
    }
    game
}
