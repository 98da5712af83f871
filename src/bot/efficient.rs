//! The efficiency hint at play on real mines.

use crate::cancel::Cancel;
use crate::mines::{Cell, Field, Game, Move, Opening, Position};
use crate::solver;

/// In a game that has begun. `None` if it is cancelled.
pub(super) fn efficient_click(game: &Game, cancel: &Cancel) -> Option<Move> {
    solver::advise_for_few_clicks(&Position::of(game).into(), Opening::Safe, cancel).ok()?.click()
}

/// The clicks with which the hint clears a board from the free cell `start`, if it has the luck of
/// a player who won: where its guess is a mine, it takes the nearest free tile. `None` if it is
/// cancelled.
pub(crate) fn line_with_luck(field: &Field, start: Cell, cancel: &Cancel) -> Option<Vec<Move>> {
    let mut game = Game::new(field.clone());
    game.open(start);
    let mut line = vec![Move::Open(start)];
    while game.outcome().is_none() {
        let mut click = efficient_click(&game, cancel)?;
        if let Move::Open(guess) = click
            && field.is_mine(guess)
        {
            let free = field.board().cells().filter(|&it| game.can_open(it) && !field.is_mine(it));
            click = Move::Open(free.min_by_key(|cell| cell.distance(guess))?);
        }
        game.apply(click);
        line.push(click);
    }
    Some(line)
}
