//! Players for tests, who win by logic and luck, and may have one habit that costs time.
//!
//! They tell the parts apart by their own means, so that they can check `laps`.

use super::Part;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Mark, Move, Opening, Recording};
use crate::solver;

/// What a habit adds to each click of its part, or takes for each click that it adds.
const HABIT_MILLIS: u64 = 400;

pub(crate) struct ScriptedWin {
    pub(crate) recording: Recording,
    /// What the habit has cost.
    pub(crate) planted_millis: u64,
}

/// Without flags, and always on to the nearest tile that is known to be safe.
pub(crate) fn win(board: Board, habit: Option<Part>, dice: &mut Dice) -> ScriptedWin {
    let mut last = Cell::new(3, 3);
    let field = Field::deal(board, last, Opening::Zero, dice);
    let mut game = Game::new(field.clone());
    game.open(last);
    let mut moves = vec![(0, Move::Open(last))];
    let mut millis = 0;
    let mut planted_millis = 0;
    while game.outcome().is_none() {
        let extra = match habit {
            Some(Part::Idle) => Some(Move::Open(last)),
            Some(Part::UnusedFlags) => flag_beside(&game, last),
            _ => None,
        };
        let extra = extra.filter(|_| dice.below(4) == 0);
        let (played, part) = match (extra, habit) {
            (Some(extra), Some(habit)) => (extra, habit),
            _ => next_opening(&game, last),
        };
        if extra.is_none() {
            millis += 120 + 40 * u64::from(last.distance(played.cell())) + dice.below(80) as u64;
        }
        if Some(part) == habit {
            millis += HABIT_MILLIS;
            planted_millis += HABIT_MILLIS;
        }
        game.apply(played);
        last = played.cell();
        moves.push((millis, played));
    }
    ScriptedWin { recording: Recording::of_moves(field, moves).unwrap(), planted_millis }
}

fn flag_beside(game: &Game, cell: Cell) -> Option<Move> {
    let is_bare_mine = |&near: &Cell| game.can_open(near) && game.field().is_mine(near);
    let mine = game.board().neighbours(cell).find(is_bare_mine)?;
    Some(Move::Mark(mine, Mark::Flag))
}

fn next_opening(game: &Game, last: Cell) -> (Move, Part) {
    let nearest = |cells: Vec<Cell>| cells.into_iter().min_by_key(|&cell| last.distance(cell));
    if let Some(cell) = nearest(solver::counted(game.view()).0) {
        let part = match last.distance(cell) {
            1 => Part::Near,
            2..=4 => Part::Moves,
            _ => Part::Jumps,
        };
        return (Move::Open(cell), part);
    }
    let odds = solver::probabilities(game.view()).unwrap();
    let cells = || game.board().cells();
    if let Some(cell) = nearest(cells().filter(|&cell| odds.is_safe(cell)).collect()) {
        return (Move::Open(cell), Part::Patterns);
    }
    let lucky = cells().filter(|&cell| game.can_open(cell) && !game.field().is_mine(cell));
    (Move::Open(nearest(lucky.collect()).unwrap()), Part::Guesses)
}
