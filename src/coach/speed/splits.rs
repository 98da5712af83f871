//! When a game had each fifth of its board's 3BV done.

use crate::mines::{Game, Recording};

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Splits(Vec<u64>);

impl Splits {
    pub(crate) const COUNT: usize = 5;

    pub(crate) fn of(recording: &Recording) -> Self {
        let moves = recording.moves();
        let counts: Vec<usize> = (1..=moves.len()).collect();
        let mut times = Vec::new();
        for split in 1..=Self::COUNT {
            let before =
                counts.partition_point(|&count| passed(&recording.game_after(count)) < split);
            times.extend(moves.get(before).map(|timed| timed.millis));
        }
        Self(times)
    }

    /// For a game in play, after each move and each undo.
    pub(crate) fn follow(&mut self, game: &Game, millis: u64) {
        self.0.resize(passed(game), millis);
    }

    /// At each split that both have passed: by how many milliseconds this is behind `other`.
    pub(crate) fn behind(&self, other: &Self) -> Vec<i64> {
        self.0.iter().zip(&other.0).map(|(&own, &theirs)| own as i64 - theirs as i64).collect()
    }
}

fn passed(game: &Game) -> usize {
    let field = game.field();
    let solved = field.three_bv_where(|cell| !game.view().is_covered(cell));
    Splits::COUNT * solved / field.three_bv().max(1)
}
