//! One try at a click puzzle. Its board is so small that the best line is found anew at each click.

use crate::cancel::Cancel;
use crate::coach::click_puzzle::ClickPuzzle;
use crate::mines::{Cell, Click, Game, Move, Rules};
use crate::optimum;

/// A click that would spoil the position. It is not played, and does not count.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Refusal {
    OpensMine,
    FlagsFreeTile,
}

/// The first click after which the fewest were out of reach.
pub(super) struct Loss {
    pub(super) before: Game,
    pub(super) cell: Cell,
    /// From 1.
    pub(super) number: usize,
    pub(super) better: Move,
}

pub(super) struct Attempt {
    pub(super) puzzle: ClickPuzzle,
    pub(super) game: Game,
    /// The best click is marked.
    pub(super) is_guided: bool,
    pub(super) clicks: usize,
    loss: Option<Loss>,
    /// Of the last click.
    pub(super) refusal: Option<Refusal>,
    best_line: Vec<Move>,
}

fn best_line(game: &Game) -> Vec<Move> {
    optimum::of_rest(game, &Cancel::default()).map(|it| it.line().to_vec()).unwrap_or_default()
}

impl Attempt {
    pub(super) fn new(puzzle: ClickPuzzle, is_guided: bool) -> Self {
        let game = puzzle.game.clone();
        Self {
            best_line: best_line(&game),
            game,
            puzzle,
            is_guided,
            clicks: 0,
            loss: None,
            refusal: None,
        }
    }

    pub(super) fn is_over(&self) -> bool {
        self.clicks >= self.puzzle.fewest
    }

    pub(super) fn is_solved(&self) -> bool {
        self.is_over() && self.loss.is_none()
    }

    /// It is told once the clicks are used up.
    pub(super) fn failure(&self) -> Option<&Loss> {
        self.loss.as_ref().filter(|_| self.is_over())
    }

    pub(super) fn best_click(&self) -> Option<Move> {
        self.best_line.first().copied().filter(|_| !self.is_over())
    }

    pub(super) fn click(&mut self, click: Click, cell: Cell) {
        let played =
            self.game.move_for(Rules { question_marks: false, ..Rules::OURS }, click, cell);
        let is_mine = self.game.field().is_mine(cell);
        self.refusal = match played {
            Move::Open(_) if is_mine && self.game.can_open(cell) => Some(Refusal::OpensMine),
            Move::Mark(..) if !is_mine && self.game.can_open(cell) => Some(Refusal::FlagsFreeTile),
            _ => None,
        };
        if self.refusal.is_some() {
            return;
        }
        let Some(best) = self.best_click() else { return };
        let before = self.game.clone();
        self.game.apply(played);
        self.clicks += 1;
        if played == best {
            self.best_line.remove(0);
        } else {
            self.best_line = best_line(&self.game);
        }
        if self.clicks + self.best_line.len() > self.puzzle.fewest {
            self.loss.get_or_insert(Loss { before, cell, number: self.clicks, better: best });
        }
    }
}
