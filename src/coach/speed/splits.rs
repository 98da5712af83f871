//! When a game had each percent of its board's 3BV done.

use crate::mines::{Game, Recording};

/// A longer recording is looked at only after every few moves.
const MAX_LOOKS: usize = 1000;

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Splits(Vec<u64>);

impl Splits {
    /// Of those that are listed: one at each fifth.
    pub(crate) const COUNT: usize = 5;

    pub(crate) fn of(recording: &Recording) -> Self {
        let moves = recording.moves();
        let mut game = recording.game_after(0);
        let mut splits = Self::default();
        for batch in moves.chunks(1 + moves.len() / MAX_LOOKS) {
            for timed in batch {
                game.apply(timed.played);
            }
            splits.follow(&game, batch[batch.len() - 1].millis);
        }
        splits
    }

    /// For a game in play, after each move and each undo.
    pub(crate) fn follow(&mut self, game: &Game, millis: u64) {
        self.0.resize(percent_done(game), millis);
    }

    /// At each fifth that both have passed: by how many milliseconds this is behind `other`.
    pub(crate) fn behind(&self, other: &Self) -> Vec<i64> {
        let step = 100 / Self::COUNT;
        self.gaps(other).skip(step - 1).step_by(step).collect()
    }

    /// The same at the last percent that both have passed.
    pub(crate) fn latest_gap(&self, other: &Self) -> Option<i64> {
        self.gaps(other).last()
    }

    fn gaps(&self, other: &Self) -> impl Iterator<Item = i64> {
        self.0.iter().zip(&other.0).map(|(&own, &theirs)| own as i64 - theirs as i64)
    }

    pub(crate) fn percent_done(&self) -> usize {
        self.0.len()
    }
}

fn percent_done(game: &Game) -> usize {
    let field = game.field();
    let solved = field.three_bv_where(|cell| !game.view().is_covered(cell));
    100 * solved / field.three_bv().max(1)
}
