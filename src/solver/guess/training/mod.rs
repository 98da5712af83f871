//! Where `weights.txt` comes from: the engine plays, tries rival guesses, and learns from how they
//! compare. It starts from a blank network, and each round is played by that of the last. A round
//! takes about half an hour of CPU; `TRAINING_GAMES` and `TRAINING_ROUNDS` change the effort. The
//! end is a file to put in the place of ours:
//!
//! ```text
//! cargo test --release --lib fit_the_weights -- --ignored --nocapture
//! ```

mod fit;
mod redeal;
mod trials;

use std::ops::Range;

use rayon::prelude::*;

use super::Stage;
use super::network::{Network, ROW_NAMES};
use crate::dice::Dice;
use crate::mines::{Board, Opening};
use crate::testing::number_from_environment;
use fit::{Example, fit};
use trials::Trials;

/// Mostly the standard levels, and some custom boards so that the network holds for those too.
fn board(dice: &mut Dice) -> (Board, Opening) {
    match dice.below(20) {
        0..5 => (Board::HARD, Opening::Safe),
        5..8 => (Board::HARD, Opening::Zero),
        8..15 => (Board::MEDIUM, Opening::Safe),
        15..19 => (Board::EASY, Opening::Safe),
        _ => {
            let width = 6 + dice.below(15);
            let height = 6 + dice.below(11);
            let percent = 14 + dice.below(13);
            let board = Board::new(width, height, width * height * percent / 100).unwrap();
            (board, [Opening::Safe, Opening::Zero][dice.below(2)])
        }
    }
}

fn train(teacher: &Network, games: Range<u64>) -> Network {
    let examples = games.into_par_iter().flat_map_iter(|game| {
        let dice = &mut Dice::new(game);
        let (board, opening) = board(dice);
        Trials::new(teacher, Stage::Lookahead, dice.seed())
            .of_game(board, opening)
            .into_iter()
            .filter_map(|it| Example::new(&it))
    });
    fit(examples.collect(), &mut Dice::new(0))
}

/// By how many points one engine wins more than another on the same boards, with the 95% margin.
fn lead(board: Board, games: u64, engines: [(&Network, Stage); 2]) -> (f64, f64) {
    let difference = |game| {
        // Far from the seeds that train.
        let [one, other] = engines.map(|(network, stage)| {
            Trials::new(network, stage, u64::MAX - game).worth_of_game(board, Opening::Safe)
        });
        100.0 * (one - other)
    };
    let differences: Vec<f64> = (0..games).into_par_iter().map(difference).collect();
    let mean = differences.iter().sum::<f64>() / games as f64;
    (
        mean,
        1.96 * differences.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / games as f64,
    )
}

#[test]
fn the_guessing_stages_win_more_games_than_the_safest_cell_does() {
    let engines = [Stage::LAST, Stage::Count].map(|stage| (Network::fitted(), stage));
    let (lead, margin) = lead(Board::new(10, 8, 17).unwrap(), 500, engines);
    assert!(lead > margin, "{lead:.2} ±{margin:.2} points");
}

#[test]
#[ignore = "takes an hour"]
fn fit_the_weights() {
    let games = number_from_environment("TRAINING_GAMES", 500_000);
    let mut network = Network::BLANK;
    for round in 0..number_from_environment("TRAINING_ROUNDS", 2) {
        network = train(&network, round * games..(round + 1) * games);
        let (lead, margin) = lead(
            Board::HARD,
            games / 10,
            [&network, Network::fitted()].map(|it| (it, Stage::Lookahead)),
        );
        println!(
            "round {round}: {lead:+.2} ±{margin:.2} points on Hard beside the present weights"
        );
    }
    assert!(network.0.as_flattened().iter().all(|weight| weight.is_finite()));
    let rows = ROW_NAMES.iter().zip(network.0).map(|(name, row)| {
        format!("{name} {}\n", row.map(|weight| format!("{weight:.5}")).join(" "))
    });
    let path = std::env::temp_dir().join("weights.txt");
    std::fs::write(&path, rows.collect::<String>()).unwrap();
    println!("wrote {}", path.display());
}
