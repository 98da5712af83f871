//! Times Perfect's replies, as first and as second player. Each starts from an empty table, so no
//! earlier move helps it, as none may after an undo or a restart.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, RngExt, SeedableRng};
use retromines::four::{Column, Outcome, Position, Side, Skill};

use crate::timed;

#[derive(Clone, Copy, Debug)]
enum Opponent {
    Plays(Skill),
    /// Plays perfectly, but for one move in four at random. That keeps the game in the balance.
    Slips,
    /// Times the reply to each of its moves, and plays the slowest. One move in three is random
    /// instead, to reach different parts of the book.
    Spiteful,
}

#[derive(Clone, Default)]
struct Game {
    position: Position,
    moves: String,
}

impl Game {
    fn after(&self, column: Column) -> Option<Self> {
        let moves = format!("{}{column}", self.moves);
        Some(Self { position: self.position.play(column).ok()?, moves })
    }
}

struct Stopwatch {
    dice: Xoshiro256PlusPlus,
    /// Each reply, with the moves before it.
    replies: Vec<(Duration, String)>,
}

pub(crate) fn measure(games: usize, seed: u64) {
    use Opponent::{Plays, Slips, Spiteful};
    let mut stopwatch =
        Stopwatch { dice: Xoshiro256PlusPlus::seed_from_u64(seed), replies: Vec::new() };
    for opponent in [Plays(Skill::Random), Plays(Skill::Hard), Slips, Spiteful] {
        for side in [Side::First, Side::Second].into_iter().cycle().take(games) {
            let outcome = stopwatch.play(side, opponent);
            assert!(side == Side::Second || outcome == Outcome::Win(side), "Perfect began");
        }
        let mut replies = std::mem::take(&mut stopwatch.replies);
        replies.sort();
        let Some((worst, moves)) = replies.last() else { continue };
        let [median, p99] = [50, 99].map(|percent| replies[replies.len() * percent / 100].0);
        print!("{opponent:?}: {} replies, ", replies.len());
        println!("median {median:.0?}, p99 {p99:.0?}, worst {worst:.0?} after {moves}");
    }
}

impl Stopwatch {
    fn play(&mut self, side: Side, opponent: Opponent) -> Outcome {
        let mut game = Game::default();
        loop {
            let column = match (game.position.outcome(), opponent) {
                (Some(outcome), _) => return outcome,
                _ if game.position.to_move() == side => self.reply(&game).0,
                (_, Opponent::Plays(skill)) => self.choose(&game, skill),
                (_, Opponent::Slips) if self.dice.random_range(0..4) > 0 => {
                    self.choose(&game, Skill::Perfect)
                }
                (_, Opponent::Spiteful) if self.dice.random_range(0..3) > 0 => self.slowest(&game),
                _ => self.choose(&game, Skill::Random),
            };
            game = game.after(column).expect("a legal move");
        }
    }

    fn slowest(&mut self, game: &Game) -> Column {
        let times = Column::all().filter_map(|column| {
            let next = game.after(column)?;
            Some((
                column,
                if next.position.outcome().is_some() { Duration::MAX } else { self.reply(&next).1 },
            ))
        });
        times.max_by_key(|&(_, time)| time).expect("the game goes on").0
    }

    fn reply(&mut self, game: &Game) -> (Column, Duration) {
        let (column, time) = timed(|| self.choose(game, Skill::Perfect));
        self.replies.push((time, game.moves.clone()));
        (column, time)
    }

    fn choose(&mut self, game: &Game, skill: Skill) -> Column {
        skill.choose(game.position, self.dice.next_u64()).expect("the game goes on")
    }
}
