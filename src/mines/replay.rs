//! A game as a list of timed moves, from which any moment of it can be rebuilt.

use super::{Field, Game, Move};

/// One click.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Step {
    /// On the game's stopwatch.
    pub(crate) millis: u64,
    pub(crate) played: Move,
}

/// The mines and every click, wasted ones too. Steps lie on the board and never go back in time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Replay {
    field: Field,
    steps: Vec<Step>,
}

impl Replay {
    /// Far beyond any real game; it bounds what a file can ask of us.
    pub(crate) const MAX_STEPS: usize = 20_000;

    /// `None` if the steps are too many, leave the board or go back in time.
    pub(crate) fn new(field: Field, steps: Vec<Step>) -> Option<Self> {
        let is_sound = steps.len() <= Self::MAX_STEPS
            && steps.iter().all(|step| field.board().contains(step.played.cell()))
            && steps.is_sorted_by_key(|step| step.millis);
        is_sound.then_some(Self { field, steps })
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The game once its first `count` steps are played.
    pub(crate) fn game_after(&self, count: usize) -> Game {
        let mut game = Game::new(self.field.clone());
        for step in &self.steps[..count] {
            game.apply(step.played);
        }
        game
    }

    /// The stopwatch at the last step.
    pub(crate) fn millis(&self) -> u64 {
        self.steps.last().map_or(0, |step| step.millis)
    }
}
