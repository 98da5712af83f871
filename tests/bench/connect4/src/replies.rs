//! Times Perfect's replies, as first and as second player. Each starts from an empty table, so no
//! earlier move helps it, as none may after an undo or a restart.

use std::time::Duration;

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::{Column, Computer, Game, Outcome, Side, Skill};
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

struct Stopwatch {
    dice: Dice,
    /// Each reply, with the moves before it.
    replies: Vec<(Duration, String)>,
}

pub(crate) fn measure(games: usize, seed: u64) {
    use Opponent::{Plays, Slips, Spiteful};
    let mut stopwatch = Stopwatch { dice: Dice::new(seed), replies: Vec::new() };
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
            let column = match (game.outcome(), opponent) {
                (Some(outcome), _) => return outcome,
                _ if game.to_move() == side => self.reply(&game).0,
                (_, Opponent::Plays(skill)) => self.choose(&game, skill),
                (_, Opponent::Slips) if self.dice.below(4) > 0 => {
                    self.choose(&game, Skill::Perfect)
                }
                (_, Opponent::Spiteful) if self.dice.below(3) > 0 => self.slowest(&game),
                _ => self.choose(&game, Skill::Random),
            };
            game.play(column).expect("a legal move");
        }
    }

    fn slowest(&mut self, game: &Game) -> Column {
        let times = Column::all().filter_map(|column| {
            let mut next = game.clone();
            next.play(column).ok()?;
            Some((
                column,
                if next.outcome().is_some() { Duration::MAX } else { self.reply(&next).1 },
            ))
        });
        times.max_by_key(|&(_, time)| time).expect("the game goes on").0
    }

    fn reply(&mut self, game: &Game) -> (Column, Duration) {
        let (column, time) = timed(|| self.choose(game, Skill::Perfect));
        self.replies.push((time, game.moves().iter().map(Column::to_string).collect()));
        (column, time)
    }

    fn choose(&mut self, game: &Game, skill: Skill) -> Column {
        Computer::default()
            .choose(game.position(), skill, self.dice.seed(), &Cancel::default())
            .expect("the game goes on")
    }
}
