//! Each level plays the one below it. They take turns to begin.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use retromines::four::{Outcome, Position, Side, Skill};

const SKILLS: [Skill; 5] = [Skill::Random, Skill::Easy, Skill::Medium, Skill::Hard, Skill::Perfect];

pub(crate) fn play(games: usize, seed: u64) {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
    for (&weaker, &stronger) in SKILLS.iter().zip(&SKILLS[1..]) {
        let (mut won, mut drawn, mut lost) = (0, 0, 0);
        for side in [Side::First, Side::Second].into_iter().cycle().take(games) {
            let mut position = Position::default();
            while position.outcome().is_none() {
                let skill = if position.to_move() == side { stronger } else { weaker };
                let column = skill.choose(position, dice.next_u64()).expect("the game goes on");
                position = position.play(column).expect("a legal move");
            }
            match position.outcome() {
                Some(Outcome::Win(winner)) if winner == side => won += 1,
                Some(Outcome::Win(_)) => lost += 1,
                _ => drawn += 1,
            }
        }
        println!("{stronger:?} against {weaker:?}: {won} won, {drawn} drawn, {lost} lost");
    }
}
