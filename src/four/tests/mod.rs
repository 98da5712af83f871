//! Seeded games, checked against a naive implementation of the rules.

mod computer;
mod naive;
mod rules;
mod solver;

use super::{Column, Game};
use crate::dice::Dice;
use crate::four::search::node::Node;

pub(super) fn game(moves: &str) -> Game {
    let mut game = Game::default();
    for digit in moves.chars() {
        game.play(Column::from_digit(digit).unwrap()).unwrap();
    }
    game
}

fn digits(game: &Game) -> String {
    game.moves().iter().map(Column::to_string).collect()
}

/// A random game of `discs` moves in which no side could ever have won at once.
fn quiet_game(discs: usize, dice: &mut Dice) -> Game {
    let mut game = Game::default();
    while game.moves().len() < discs {
        let is_quiet = |next: &Game| Node::new(next.position()).is_some();
        let mut options: Vec<_> = game.continuations().filter(is_quiet).collect();
        game = match options.len() {
            0 => Game::default(),
            count => options.swap_remove(dice.below(count)),
        };
    }
    game
}
