//! The hint engine plays whole games, which measures how often a player wins who follows it.

use rayon::prelude::*;

use super::efficient::efficient_click;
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
    /// It follows the efficiency hint, which guesses with every stage.
    pub(crate) saves_clicks: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct WinCount {
    pub(crate) games: u64,
    pub(crate) wins: u64,
    pub(crate) clicks_in_wins: u64,
}

impl Run {
    /// Plays on the current rayon pool, and calls `on_game` after each game.
    pub(crate) fn play(self, games: u64, on_game: impl Fn() + Sync) -> WinCount {
        // Scrambled, or the next seed would deal the same games shifted by one.
        let first_seed = Dice::new(self.seed).seed();
        let seeds = (0..games).into_par_iter().map(|game| first_seed.wrapping_add(game));
        let start = Player::start(self.board, self.opening, self.last_stage);
        let results = seeds.map(|seed| self.play_one(start, seed)).inspect(|_| on_game());
        let (wins, clicks_in_wins) = results
            .filter_map(|clicks| Some((1, clicks?)))
            .reduce(|| (0, 0), |one, other| (one.0 + other.0, one.1 + other.1));
        WinCount { games, wins, clicks_in_wins }
    }

    /// The clicks, if the game is won.
    fn play_one(self, start: Cell, seed: u64) -> Option<u64> {
        let cancel = Cancel::default();
        let mut player = Player::new(self.board, start, self.last_stage);
        let mut game =
            Game::new(Field::deal(self.board, start, self.opening, &mut Dice::new(seed)));
        game.apply(Move::Open(start));
        let mut clicks = 1;
        while game.outcome().is_none() {
            let click = if self.saves_clicks {
                efficient_click(&game, &cancel)
            } else {
                player.next(game.view(), &cancel).map(Move::Open)
            };
            game.apply(click.expect("a game in progress has a move"));
            clicks += 1;
        }
        (game.outcome() == Some(Outcome::Won)).then_some(clicks)
    }
}

impl WinCount {
    pub(crate) fn rate(self) -> f64 {
        self.wins as f64 / self.games as f64
    }

    pub(crate) fn mean_clicks(self) -> Option<f64> {
        (self.wins > 0).then(|| self.clicks_in_wins as f64 / self.wins as f64)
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
        let [low, high] = WinCount { games: 100, wins: 50, clicks_in_wins: 0 }.interval();
        assert!((low - 0.4038).abs() < 1e-4 && (high - 0.5962).abs() < 1e-4);
    }

    #[test]
    fn it_ends_each_game_as_a_player_does_who_follows_the_hints() {
        let board = Board::new(9, 7, 12).unwrap();
        let opening = Opening::Safe;
        let run = Run { board, opening, last_stage: Stage::LAST, seed: 0, saves_clicks: false };
        let hint = |view: &_| solver::advise(view, opening).unwrap().cell().unwrap();
        for seed in 0..40 {
            let start = hint(&crate::mines::View::covered(board));
            let mut game = Game::new(Field::deal(board, start, opening, &mut Dice::new(seed)));
            while game.outcome().is_none() {
                game.apply(Move::Open(hint(game.view())));
            }
            let is_won = game.outcome() == Some(Outcome::Won);
            assert_eq!(is_won, run.play_one(start, seed).is_some(), "seed {seed}");
        }
    }
}
