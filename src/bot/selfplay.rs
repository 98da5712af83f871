//! The hint engine plays whole games, which measures how often a player wins who follows it.

use rayon::prelude::*;

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Move, Opening, Outcome};
use crate::solver::{Player, Stage};

/// The games of one run. Each depends only on the seed and its own number, so the result is the
/// same on any number of threads.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Run {
    pub(crate) board: Board,
    pub(crate) opening: Opening,
    pub(crate) last_stage: Stage,
    pub(crate) seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinCount {
    pub(crate) games: u64,
    pub(crate) wins: u64,
}

impl Run {
    /// Plays on the current rayon pool, and calls `on_game` after each game.
    pub(crate) fn play(self, games: u64, on_game: impl Fn() + Sync) -> WinCount {
        // Scrambled, or the next seed would deal the same games shifted by one.
        let first_seed = Dice::new(self.seed).seed();
        let seeds = (0..games).into_par_iter().map(|game| first_seed.wrapping_add(game));
        let start = Player::start(self.board, self.opening, self.last_stage);
        let outcomes = seeds.map(|seed| self.play_one(start, seed)).inspect(|_| on_game());
        WinCount { games, wins: outcomes.map(|outcome| u64::from(outcome == Outcome::Won)).sum() }
    }

    fn play_one(self, start: Cell, seed: u64) -> Outcome {
        let cancel = Cancel::default();
        let mut player = Player::new(self.board, start, self.last_stage);
        let mut game =
            Game::new(Field::deal(self.board, start, self.opening, &mut Dice::new(seed)));
        game.apply(Move::Open(start));
        loop {
            if let Some(outcome) = game.outcome() {
                return outcome;
            }
            let cell = player.next(game.view(), &cancel).expect("a game in progress has a move");
            game.apply(Move::Open(cell));
        }
    }
}

impl WinCount {
    pub(crate) fn rate(self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    /// Wilson's 95% interval for the rate, which holds for few games and near 0 and 1 too.
    pub(crate) fn interval(self) -> [f64; 2] {
        const Z: f64 = 1.96;
        let wins = self.wins as f64;
        let games = self.games as f64;
        let spread = Z * (wins * (1.0 - self.rate()) + Z * Z / 4.0).sqrt();
        [-spread, spread]
            .map(|side| ((wins + Z * Z / 2.0 + side) / (games + Z * Z)).clamp(0.0, 1.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver;

    #[test]
    fn the_interval_matches_the_textbook() {
        let [low, high] = WinCount { games: 100, wins: 50 }.interval();
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }

    #[test]
    fn it_ends_each_game_as_a_player_does_who_follows_the_hints() {
        let board = Board::new(9, 7, 12).unwrap();
        let opening = Opening::Safe;
        let run = Run { board, opening, last_stage: Stage::LAST, seed: 0 };
        let hint = |view: &_| solver::advise(view, opening).unwrap().cell().unwrap();
        for seed in 0..40 {
            let start = hint(&crate::mines::View::covered(board));
            let mut game = Game::new(Field::deal(board, start, opening, &mut Dice::new(seed)));
            while game.outcome().is_none() {
                game.apply(Move::Open(hint(game.view())));
            }
            assert_eq!(game.outcome(), Some(run.play_one(start, seed)), "seed {seed}");
        }
    }
}
