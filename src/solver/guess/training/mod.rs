//! Where `weights.txt` comes from: the engine plays, tries rival guesses, and learns from how they
//! compare. One round takes about half an hour of CPU, and writes a file to put in its place:
//!
//! ```text
//! cargo test --release --lib refit_the_weights -- --ignored --nocapture
//! ```

mod fit;
mod redeal;
mod trials;

use rayon::prelude::*;

use super::network::Network;
use crate::dice::Dice;
use crate::mines::{Board, Opening};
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
            let (width, height, percent) =
                (6 + dice.below(15), 6 + dice.below(11), 14 + dice.below(13));
            let board = Board::new(width, height, width * height * percent / 100).unwrap();
            (board, [Opening::Safe, Opening::Zero][dice.below(2)])
        }
    }
}

fn train(games: u64) -> Network {
    let examples = (0..games).into_par_iter().flat_map_iter(|game| {
        let dice = &mut Dice::new(game);
        let (board, opening) = board(dice);
        Trials::of_game(board, opening, dice.seed()).into_iter().filter_map(|it| Example::new(&it))
    });
    fit(examples.collect(), &mut Dice::new(0))
}

#[test]
#[ignore = "takes half an hour"]
fn refit_the_weights() {
    let network = train(500_000);
    assert!(network.0.as_flattened().iter().all(|weight| weight.is_finite()));
    let rows = network.0.map(|row| row.map(|weight| format!("{weight:.5}")).join(" ") + "\n");
    let path = std::env::temp_dir().join("weights.txt");
    std::fs::write(&path, rows.concat()).unwrap();
    println!("wrote {}", path.display());
}
