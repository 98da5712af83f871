//! Each level plays the one below it. They take turns to begin.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::{Computer, Game, Outcome, Side, Skill};

pub(crate) fn play(games: usize, seed: u64) {
    let (mut dice, mut computer) = (Dice::new(seed), Computer::default());
    for (&weaker, &stronger) in Skill::ALL.iter().zip(&Skill::ALL[1..]) {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for side in [Side::First, Side::Second].into_iter().cycle().take(games) {
            let mut game = Game::default();
            while game.outcome().is_none() {
                let skill = if game.to_move() == side { stronger } else { weaker };
                let column =
                    computer.choose(game.position(), skill, dice.seed(), &Cancel::default());
                game.play(column.expect("the game goes on")).expect("a legal move");
            }
            match game.outcome() {
                Some(Outcome::Win(winner)) if winner == side => won += 1,
                Some(Outcome::Win(_)) => lost += 1,
                _ => drawn += 1,
            }
        }
        println!("{stronger:?} against {weaker:?}: {won} won, {drawn} drawn, {lost} lost");
    }
}
