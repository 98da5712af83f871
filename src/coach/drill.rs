//! Positions to practise on. They come from games that are played until the wanted one turns up.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Opening, Position};
use crate::solver::{self, Advice, Argument, Odds, Pattern, Proof};

/// As dense as Hard, and small enough to take in at a glance.
pub(crate) const BOARD: Board = Board::known(10, 8, 16);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Topic {
    Pattern(Pattern),
    /// The pattern in one step, and with no known mine to subtract where it has a fixed shape.
    Textbook(Pattern),
    /// A 1-1 or a 1-2 that shows once known mines are subtracted.
    Reduction,
    /// No tile is safe, and the guesses differ.
    Guess,
}

/// A position with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Drill {
    pub(crate) position: Position,
    pub(crate) advice: Advice,
}

impl Drill {
    /// `None` when cancelled.
    pub(crate) fn of(position: Position, near: Option<Cell>, cancel: &Cancel) -> Option<Self> {
        Some(Self {
            advice: solver::advise_near(&position, Opening::Safe, near, cancel).ok()?,
            position,
        })
    }

    pub(crate) fn proof(&self) -> Option<&Proof> {
        self.advice.hint()?.proof()
    }
}

/// A position in which every easiest way on is the topic, with its known mines flagged. `None` when
/// cancelled.
pub(crate) fn deal(topic: Topic, dice: &mut Dice, cancel: &Cancel) -> Option<Position> {
    std::iter::repeat_with(|| play(topic, dice, cancel))
        .take_while(|_| !cancel.is_cancelled())
        .flatten()
        .next()
}

fn play(topic: Topic, dice: &mut Dice, cancel: &Cancel) -> Option<Position> {
    let start =
        Cell::new(dice.below(BOARD.width().into()) as u8, dice.below(BOARD.height().into()) as u8);
    let mut game = Game::new(Field::deal(BOARD, start, Opening::Zero, dice));
    let mut flags = Vec::new();
    game.open(start);
    let is_counting =
        matches!(topic, Topic::Pattern(Pattern::Counting) | Topic::Textbook(Pattern::Counting));
    while game.outcome().is_none() {
        let (mut safe, mines) = solver::counted(game.view());
        let is_stuck = safe.is_empty();
        // A counting drill leaves the newest mines to be found.
        let known = std::mem::replace(&mut flags, mines);
        let position = Position::new(game.view().clone(), |cell| {
            if is_stuck { &flags } else { &known }.contains(&cell)
        });
        if is_stuck || is_counting && (1..=2).contains(&safe.len()) {
            let odds = solver::odds(game.view(), cancel).ok()?;
            safe = BOARD.cells().filter(|&cell| odds.is_safe(cell)).collect();
            if is_stuck != is_counting && fits(topic, &position, &odds, &safe, cancel) {
                return Some(position);
            }
            safe = dice.draw(&mut safe.clone(), safe.len().min(1)).to_vec();
        }
        if safe.is_empty() {
            let mut lucky: Vec<Cell> = BOARD
                .cells()
                .filter(|&it| game.can_open(it) && !game.field().is_mine(it))
                .collect();
            safe = dice.draw(&mut lucky, 1).to_vec();
        }
        safe.into_iter().for_each(|cell| _ = game.open(cell));
    }
    None
}

fn fits(topic: Topic, position: &Position, odds: &Odds, safe: &[Cell], cancel: &Cancel) -> bool {
    if topic == Topic::Guess {
        let risks: Vec<f64> = BOARD
            .cells()
            .filter_map(|cell| odds.probability(cell))
            .filter(|&risk| risk < 1.0)
            .collect();
        return safe.is_empty()
            && risks.len() > 12
            && risks.iter().any(|&it| it < 0.15)
            && risks.iter().any(|&it| it > 0.4);
    }
    let suits = |proof: Proof| {
        let step = proof.key_step();
        let is_reduced = step
            .numbers
            .iter()
            .any(|&number| BOARD.neighbours(number).any(|it| position.is_flagged(it)));
        let is_plain = !matches!(step.argument, Argument::Tried | Argument::Refuted { .. });
        match topic {
            Topic::Pattern(pattern) => step.pattern == pattern && is_plain,
            Topic::Textbook(pattern) => {
                let is_typical = match pattern {
                    Pattern::Counting => true,
                    Pattern::Chain => step.numbers.len() == 3,
                    Pattern::MineCount => (1..=2).contains(&step.numbers.len()),
                    _ => !is_reduced,
                };
                step.pattern == pattern && is_plain && is_typical && proof.steps().len() == 1
            }
            _ => {
                matches!(step.pattern, Pattern::OneOne | Pattern::OneTwo)
                    && is_reduced
                    && proof.steps().len() == 1
            }
        }
    };
    let mut proofs = solver::easiest_proofs(position, odds, safe, cancel).peekable();
    proofs.peek().is_some() && proofs.all(suits)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_hint_for_a_drill_is_its_pattern_and_no_two_are_alike() {
        let dice = &mut Dice::new(4);
        let cancel = &Cancel::default();
        for pattern in Pattern::ALL {
            let drills = [(); 3].map(|()| {
                Drill::of(deal(Topic::Pattern(pattern), dice, cancel).unwrap(), None, cancel)
                    .unwrap()
            });
            for Drill { position, advice } in &drills {
                assert_eq!(advice.hint().unwrap().proof().unwrap().pattern(), pattern);
                assert!(position.flags().all(|flag| advice.odds().is_mine(flag)));
            }
            assert_ne!(drills[0].position, drills[1].position);
        }
    }
}
