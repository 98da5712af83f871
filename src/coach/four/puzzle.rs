//! "Win in N": positions from games between weak players, or from the player's own.

use std::ops::RangeInclusive;

use super::threats::{threats, winning_column};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::four::{Column, Game, Outcome, Position, Skill, Solver};

pub(crate) const LENGTHS: RangeInclusive<u8> = 2..=5;
/// A move that puts a win off by no more discs than this has not missed it.
const ALLOWED_DELAY: u8 = 2;

/// The side to move wins with `length` discs, and with no fewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Puzzle {
    pub(crate) moves: Vec<Column>,
    pub(crate) length: u8,
}

/// What a move in a puzzle comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ruling {
    /// It wins in time. With the defender's reply, unless the game is over.
    Right(Option<Column>),
    /// With a column that does win in time.
    Wrong(Column),
}

/// `None` when cancelled.
pub(crate) fn deal(length: u8, dice: &mut Dice, cancel: &Cancel) -> Option<Puzzle> {
    let mut solver = Solver::new();
    let mut game = Game::default();
    while !cancel.is_cancelled() {
        let win = solver.quick_win(game.position(), length, cancel);
        if win.is_some_and(|(found, _)| found == length) {
            return Some(Puzzle { moves: game.moves().to_vec(), length });
        }
        match Skill::Easy.choose(game.position(), dice.seed()) {
            Some(column) => _ = game.play(column),
            None => game = Game::default(),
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
    let mut puzzles = Vec::new();
    for index in (0..moves.len()).filter(|&index| is_own(index)) {
        let position = Game::of(&moves[..index]).position();
        let Some((length, _)) = solver.quick_win(position, *LENGTHS.end(), cancel) else {
            continue;
        };
        let Ok(next) = position.play(moves[index]) else { continue };
        let is_kept =
            is_won(next) || best_defence(next, length + ALLOWED_DELAY, solver, cancel).is_some();
        if !is_kept {
            puzzles.push(Puzzle { moves: moves[..index].to_vec(), length });
        }
    }
    puzzles
}

/// For a move in a position that is won with `length` discs. `None` if the column is full, and
/// when cancelled.
pub(crate) fn rule_on(
    position: Position,
    length: u8,
    column: Column,
    cancel: &Cancel,
) -> Option<Ruling> {
    let solver = &mut Solver::new();
    let next = position.play(column).ok()?;
    if is_won(next) {
        return Some(Ruling::Right(None));
    }
    match best_defence(next, length, solver, cancel) {
        Some(defence) => Some(Ruling::Right(Some(defence))),
        None => Some(Ruling::Wrong(solver.quick_win(position, length, cancel)?.1)),
    }
}

fn is_won(position: Position) -> bool {
    matches!(position.outcome(), Some(Outcome::Win(_)))
}

/// The reply that holds out longest, if the disc just dropped is the first of at most `length` that
/// win whatever the reply. Of equally long ones it blocks a threat, so that the attacker has to
/// show the second.
fn best_defence(
    position: Position,
    length: u8,
    solver: &mut Solver,
    cancel: &Cancel,
) -> Option<Column> {
    if winning_column(position).is_some() {
        return None;
    }
    let threats = threats(position);
    let mut replies = Vec::new();
    for column in Column::all() {
        let Ok(next) = position.play(column) else { continue };
        let (discs_needed, _) = solver.quick_win(next, length - 1, cancel)?;
        replies.push((discs_needed, column));
    }
    let best = replies.into_iter().max_by_key(|(discs, column)| (*discs, threats.contains(column)));
    best.map(|(_, column)| column)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_is_won_in_just_its_length_against_the_longest_defence() {
        let dice = &mut Dice::new(3);
        let cancel = Cancel::default();
        for length in LENGTHS {
            let mut game = Game::of(&deal(length, dice, &cancel).unwrap().moves);
            let winner = game.to_move();
            for left in (1..=length).rev() {
                assert_eq!(game.outcome(), None);
                let position = game.position();
                let judged = |column| Some((column, rule_on(position, left, column, &cancel)?));
                let (column, defence) = match Column::all().find_map(judged).unwrap() {
                    (_, Ruling::Wrong(better)) => judged(better).unwrap(),
                    right => right,
                };
                let Ruling::Right(defence) = defence else { panic!("the better column is wrong") };
                [column].into_iter().chain(defence).for_each(|it| _ = game.play(it).unwrap());
            }
            assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
        }
    }

    #[test]
    fn a_defender_who_must_lose_blocks_one_of_two_threats() {
        let column = |index| Column::new(index).unwrap();
        let ruling = rule_on("3344".parse().unwrap(), 2, column(4), &Cancel::default());
        let blocks = [1, 5].map(|index| Some(Ruling::Right(Some(column(index)))));
        assert!(blocks.contains(&ruling), "{ruling:?}");
    }

    #[test]
    fn a_win_that_was_passed_up_comes_back() {
        let moves = [3, 3, 2, 2, 6, 4].map(|index| Column::new(index).unwrap());
        let found =
            missed_wins(&moves, |index| index % 2 == 0, &mut Solver::new(), &Cancel::default());
        assert_eq!(found, [Puzzle { moves: moves[..4].to_vec(), length: 2 }]);
    }
}
