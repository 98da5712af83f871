//! One game as it is played: its moves, its time, and what a win would count for.

use crate::app::Millis;
use crate::app::mines::stopwatch::Stopwatch;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Mark, Move, Opening, Outcome, Replay, Step};
use crate::store::{Ending, SavedGame, Standing, Ticket};

/// Where the mines came from.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Deal {
    /// They are laid at the first click. Until then the game holds a stand-in.
    NotYet,
    Ordinary,
    NoGuess,
    /// They were fixed before the first click, which can therefore lose.
    Given,
}

pub(super) struct Round {
    game: Game,
    steps: Vec<Step>,
    deal: Deal,
    standing: Standing,
    pub(super) stopwatch: Stopwatch,
    /// Of the saved game that this one continues.
    pub(super) ticket: Option<Ticket>,
}

impl Round {
    pub(super) fn new(board: Board, standing: Standing) -> Self {
        let stand_in = Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut Dice::new(0));
        Self { deal: Deal::NotYet, standing, ..Self::given(stand_in) }
    }

    pub(super) fn given(field: Field) -> Self {
        Self {
            game: Game::new(field),
            steps: Vec::new(),
            deal: Deal::Given,
            standing: Standing::Practice,
            stopwatch: Stopwatch::default(),
            ticket: None,
        }
    }

    pub(super) fn resumed(saved: SavedGame) -> Self {
        let steps = saved.replay.steps().to_vec();
        Self {
            game: saved.replay.game_after(steps.len()),
            steps,
            deal: if saved.no_guess { Deal::NoGuess } else { Deal::Ordinary },
            standing: saved.standing,
            stopwatch: Stopwatch::stopped_at(saved.millis),
            ticket: Some(saved.ticket),
        }
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    pub(super) fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub(super) fn deal(&self) -> Deal {
        self.deal
    }

    pub(super) fn standing(&self) -> Standing {
        self.standing
    }

    pub(super) fn first_opened(&self) -> Option<Cell> {
        let mut game = Game::new(self.game.field().clone());
        let mut moves = self.steps.iter().map(|step| step.played);
        moves.find(|&played| game.apply(played) && game.has_begun()).map(Move::cell)
    }

    pub(super) fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub(super) fn is_in_progress(&self) -> bool {
        self.game.has_begun() && !self.is_over()
    }

    /// Nothing changes what a finished game counted for.
    pub(super) fn demote(&mut self, standing: Standing) {
        if !self.is_over() {
            self.standing = self.standing.max(standing);
        }
    }

    /// Keeps the marks that were set before the first click.
    pub(super) fn lay(&mut self, field: Field, deal: Deal) {
        (self.game, self.deal) = (Game::new(field), deal);
        self.game = self.replay().game_after(self.steps.len());
    }

    /// Says whether the move opened anything. One that changes nothing still counts as a click.
    pub(super) fn play(&mut self, played: Move, now: Millis) -> bool {
        if self.steps.len() == Replay::MAX_STEPS {
            self.drop_needless_steps();
        }
        self.steps.push(Step { millis: self.stopwatch.reading(now), played });
        self.game.apply(played) && !matches!(played, Move::Mark(..))
    }

    /// Takes back the last move that changed anything.
    pub(super) fn undo(&mut self) {
        let mut game = Game::new(self.game.field().clone());
        let effective = (0..self.steps.len()).filter(|&index| game.apply(self.steps[index].played));
        let Some(last) = effective.max() else { return };
        let had_begun = self.game.has_begun();
        self.steps.truncate(last);
        self.game = self.replay().game_after(last);
        if had_begun {
            self.standing = Standing::Practice;
        }
        if had_begun && !self.game.has_begun() {
            (self.deal, self.stopwatch) = (Deal::Given, Stopwatch::default());
        }
    }

    /// Leaves the cells that were opened, each at its time, and the marks that stand.
    fn drop_needless_steps(&mut self) {
        let millis = self.replay().millis();
        let mut game = Game::new(self.game.field().clone());
        for step in std::mem::take(&mut self.steps) {
            let opened = game.targets(step.played).into_iter().map(Move::Open);
            self.steps.extend(opened.map(|played| Step { played, ..step }));
            game.apply(step.played);
        }
        let marked = game.board().cells().filter(|&cell| game.mark(cell) != Mark::None);
        self.steps
            .extend(marked.map(|cell| Step { millis, played: Move::Mark(cell, game.mark(cell)) }));
    }

    pub(super) fn replay(&self) -> Replay {
        Replay::new(self.game.field().clone(), self.steps.clone())
            .expect("`play` keeps the steps sound")
    }

    pub(super) fn ending(&self, name: String) -> Ending {
        let is_won = self.game.outcome() == Some(Outcome::Won);
        let no_guess = self.deal == Deal::NoGuess;
        Ending { replay: self.replay(), is_won, standing: self.standing, no_guess, name }
    }

    pub(super) fn saved(&self, now: Millis, ticket: Ticket) -> SavedGame {
        let (millis, no_guess) = (self.stopwatch.reading(now), self.deal == Deal::NoGuess);
        SavedGame { replay: self.replay(), millis, standing: self.standing, no_guess, ticket }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn endless_clicking_leaves_a_replay_of_the_same_game() {
        let mut round = Round::given(Field::drawn(&["...*", "..*.", "...."]));
        round.play(Move::Open(Cell::new(0, 0)), 0);
        round.play(Move::Mark(Cell::new(2, 1), Mark::Flag), 0);
        round.play(Move::Chord(Cell::new(1, 0)), 0);
        for mark in [Mark::Question, Mark::Flag].into_iter().cycle().take(Replay::MAX_STEPS) {
            round.play(Move::Mark(Cell::new(3, 0), mark), 0);
        }
        let replay = round.replay();
        assert!(replay.steps().len() < 10);
        assert_eq!(&replay.game_after(replay.steps().len()), round.game());
    }
}
