//! The whole boards between the lessons. Each can be cleared with what the path has taught so far,
//! and not without what it has taught last.

use std::ops::RangeInclusive;

use super::Lesson;
use crate::cancel::Cancel;
use crate::coach::exercise::{Ask, Exercise};
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Opening, Position};
use crate::solver::{self, Argument, Pattern, Step};

/// The percentage of the free tiles that the first click leaves: enough to play, and soon done.
const PERCENT_LEFT: RangeInclusive<usize> = 30..=65;

/// `None` for a lesson that is no whole board.
pub(super) fn board_of(lesson: Lesson) -> Option<Board> {
    Some(match lesson {
        Lesson::FirstBoard => Board::known(7, 5, 4),
        Lesson::CountingBoard => Board::known(8, 6, 8),
        Lesson::PairsBoard => Board::known(8, 6, 8),
        Lesson::RowsBoard => Board::known(8, 7, 11),
        Lesson::OverlapBoard => Board::known(8, 7, 11),
        Lesson::LastBoard => Board::known(9, 7, 13),
        _ => return None,
    })
}

/// `None` when cancelled.
pub(super) fn deal(lesson: Lesson, dice: &mut Dice, cancel: &Cancel) -> Option<Exercise> {
    let board = board_of(lesson)?;
    let free = board.area() - board.mines();
    while !cancel.is_cancelled() {
        let x = dice.below(board.width().into()) as u8;
        let y = dice.below(board.height().into()) as u8;
        let mut game = Game::new(Field::deal(board, Cell::new(x, y), Opening::Zero, dice));
        game.open(Cell::new(x, y));
        let left = game.view().covered_count() - board.mines();
        if PERCENT_LEFT.contains(&(100 * left / free)) && suits(lesson, game.clone(), cancel) {
            let field = game.field().clone();
            return Exercise::new(&Position::of(&game), field, Ask::WholeBoard, None, cancel);
        }
    }
    None
}

fn suits(lesson: Lesson, mut game: Game, cancel: &Cancel) -> bool {
    // Bigger numbers have their own lesson, after the first board.
    if lesson == Lesson::FirstBoard
        && game.board().cells().any(|it| game.field().number(it) > Some(2))
    {
        return false;
    }
    let earlier_board = Lesson::ALL.into_iter().rfind(|&it| it < lesson && it.is_whole_board());
    let mut needs_news = lesson <= Lesson::CountingBoard;
    while game.outcome().is_none() {
        let (mut safe, mines) = solver::counted(game.view());
        if safe.is_empty() {
            let position = Position::new(game.view().clone(), |cell| mines.contains(&cell));
            let Some((needed, cell)) = easiest_way_on(&position, lesson, cancel) else {
                return false;
            };
            needs_news |= Some(needed) > earlier_board;
            safe.push(cell);
        }
        for cell in safe {
            game.open(cell);
        }
    }
    needs_news
}

/// Where counting is stuck: the safe cell that the earliest lesson finds, and that lesson. `None`
/// unless it comes before `limit`.
fn easiest_way_on(position: &Position, limit: Lesson, cancel: &Cancel) -> Option<(Lesson, Cell)> {
    if limit <= Lesson::CountingBoard {
        return None;
    }
    let odds = solver::odds(position.view(), cancel).ok()?;
    let safe: Vec<Cell> = position.board().cells().filter(|&cell| odds.is_safe(cell)).collect();
    let mut ways = Vec::new();
    for proof in solver::easiest_proofs(position, &odds, &safe, cancel) {
        let needed = proof.steps().iter().map(|step| lesson_for(step, position)).max()?;
        ways.push((needed, proof.cell));
    }
    ways.into_iter().filter(|&(needed, _)| needed < limit).min_by_key(|&(needed, _)| needed)
}

/// The lesson that teaches a step; the real game for one that none does.
pub(super) fn lesson_for(step: &Step, position: &Position) -> Lesson {
    let is_trial = matches!(step.argument, Argument::Tried | Argument::Refuted { .. });
    let most_numbers = match step.pattern {
        Pattern::Chain => 3,
        Pattern::MineCount => 2,
        _ => usize::MAX,
    };
    if is_trial || step.numbers.len() > most_numbers {
        return Lesson::RealGame;
    }
    let mut numbers = step.numbers.iter().zip(&step.needs);
    let is_reduced =
        numbers.any(|(&cell, &needs)| position.view().number(cell) > Some(needs as u8));
    let own = Lesson::ALL.into_iter().find(|lesson| lesson.pattern() == Some(step.pattern));
    let own = own.expect("every pattern has a lesson");
    if is_reduced && step.pattern != Pattern::Counting { own.max(Lesson::Reduction) } else { own }
}
