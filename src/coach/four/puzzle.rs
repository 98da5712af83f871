//! "Win in N": positions from games between weak players, or from the player's own.

use std::ops::RangeInclusive;

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::{Column, Game, Outcome, Position, Skill, Solver};

pub(crate) const LENGTHS: RangeInclusive<u8> = 2..=5;
/// A move that puts a win off by no more discs than this has not missed it.
const PATIENCE: u8 = 2;

/// The side to move wins with `length` discs, and with no fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) moves: Vec<Column>,
    pub(crate) length: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Attempt {
    /// It wins in time. With the longest defence, unless the game is over.
    Right(Option<Column>),
    /// With a column that does.
    Wrong(Column),
}

/// `None` when cancelled.
pub(crate) fn deal(length: u8, dice: &mut Dice, cancel: &Cancel) -> Option<Puzzle> {
    let (mut solver, mut game) = (Solver::new(), Game::default());
    while !cancel.is_cancelled() {
        match solver.quick_win(game.position(), length, cancel) {
            Some((found, _)) if found == length => {
                return Some(Puzzle { moves: game.moves().to_vec(), length });
            }
            _ => match Skill::Easy.choose(game.position(), dice.seed()) {
                Some(column) => _ = game.play(column),
                None => game = Game::default(),
            },
        }
    }
    None
}

/// The quick wins that were let slip, by the moves for which `is_own` holds.
pub(crate) fn missed_wins(
    moves: &[Column],
    is_own: impl Fn(usize) -> bool,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Vec<Puzzle> {
    let missed = |index: usize| {
        let position = Game::of(&moves[..index]).position();
        let (length, _) = solver.quick_win(position, *LENGTHS.end(), cancel)?;
        let is_kept =
            wins_within(position.play(moves[index]).ok()?, length + PATIENCE, solver, cancel);
        is_kept.is_none().then(|| Puzzle { moves: moves[..index].to_vec(), length })
    };
    (0..moves.len()).filter(|&index| is_own(index)).filter_map(missed).collect()
}

/// Judges a legal move in a position that is won with `length` discs. `None` when cancelled.
pub(crate) fn attempt(
    position: Position,
    length: u8,
    column: Column,
    cancel: &Cancel,
) -> Option<Attempt> {
    let solver = &mut Solver::new();
    match wins_within(position.play(column).ok()?, length, solver, cancel) {
        Some(defence) => Some(Attempt::Right(defence)),
        None => Some(Attempt::Wrong(solver.quick_win(position, length, cancel)?.1)),
    }
}

/// Whether the disc just dropped is the first of at most `length` that win; if so, the longest
/// defence.
fn wins_within(
    position: Position,
    length: u8,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Option<Column>> {
    if let Some(outcome) = position.outcome() {
        return (outcome != Outcome::Draw).then_some(None);
    }
    let replies = Column::all().filter_map(|column| Some((column, position.play(column).ok()?)));
    let lengths =
        replies.map(|(column, next)| Some((solver.quick_win(next, length - 1, cancel)?.0, column)));
    let lengths: Vec<_> = lengths.collect::<Option<_>>()?;
    Some(lengths.into_iter().max_by_key(|&(length, _)| length).map(|(_, column)| column))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_won_in_just_its_length_against_the_longest_defence() {
        let (dice, cancel) = (&mut Dice::new(3), Cancel::default());
        for length in LENGTHS {
            let mut game = Game::of(&deal(length, dice, &cancel).unwrap().moves);
            let winner = game.to_move();
            for left in (1..=length).rev() {
                assert_eq!(game.outcome(), None);
                let position = game.position();
                let judged = |column| Some((column, attempt(position, left, column, &cancel)?));
                let (column, defence) = match Column::all().find_map(judged).unwrap() {
                    (_, Attempt::Wrong(better)) => judged(better).unwrap(),
                    right => right,
                };
                let Attempt::Right(defence) = defence else { panic!("the better column is wrong") };
                [column].into_iter().chain(defence).for_each(|it| _ = game.play(it).unwrap());
            }
            assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
        }
    }

    #[test]
    fn a_win_that_was_passed_up_comes_back() {
        let moves = [3, 3, 2, 2, 6, 4].map(|index| Column::new(index).unwrap());
        let found =
            missed_wins(&moves, |index| index % 2 == 0, &mut Solver::new(), &Cancel::default());
        assert_eq!(found, [Puzzle { moves: moves[..4].to_vec(), length: 2 }]);
    }
}
