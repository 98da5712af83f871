//! The positions that a careful player passes through, game after game.

use crate::cancel::Cancel;
use crate::coach::drill::BOARD;
use crate::dice::Dice;
use crate::mines::{Cell, Field, Game, Opening, Position};
use crate::solver::{self, Odds};

/// A position of a game, between two rounds of opening tiles.
pub(super) struct Moment {
    pub(super) game: Game,
    /// The mines that counting shows.
    mines: Vec<Cell>,
    /// Those that it showed one round before.
    earlier_mines: Vec<Cell>,
    /// Counted only if counting shows no safe tile.
    pub(super) odds_if_stuck: Option<Odds>,
}

impl Moment {
    /// With a flag on every mine that counting shows.
    pub(super) fn flagged(&self) -> Position {
        Position::new(self.game.view().clone(), |cell| self.mines.contains(&cell))
    }

    /// With the newest of those mines left to be found.
    pub(super) fn partly_flagged(&self) -> Position {
        Position::new(self.game.view().clone(), |cell| self.earlier_mines.contains(&cell))
    }
}

/// Those of one new game, in random order. The player counts while that helps, then opens one tile
/// that is provably safe, and is lucky where there is none. `None` when cancelled.
pub(super) fn of_a_game(dice: &mut Dice, cancel: &Cancel) -> Option<Vec<Moment>> {
    let start = BOARD.cells().nth(dice.below(BOARD.area()))?;
    let mut game = Game::new(Field::deal(BOARD, start, Opening::Zero, dice));
    game.open(start);
    let mut moments: Vec<Moment> = Vec::new();
    while game.outcome().is_none() {
        let (mut to_open, mines) = solver::counted(game.view());
        let mut odds_if_stuck = None;
        if to_open.is_empty() {
            let odds = solver::odds(game.view(), cancel).ok()?;
            to_open.push(way_on(&game, &odds, dice));
            odds_if_stuck = Some(odds);
        }
        let earlier_mines = moments.last().map(|last| last.mines.clone()).unwrap_or_default();
        moments.push(Moment { game: game.clone(), mines, earlier_mines, odds_if_stuck });
        for cell in to_open {
            game.open(cell);
        }
    }
    let count = moments.len();
    dice.draw(&mut moments, count);
    (!cancel.is_cancelled()).then_some(moments)
}

fn way_on(game: &Game, odds: &Odds, dice: &mut Dice) -> Cell {
    let mut cells: Vec<Cell> = BOARD.cells().filter(|&cell| odds.is_safe(cell)).collect();
    if cells.is_empty() {
        cells.extend(BOARD.cells().filter(|&it| game.can_open(it) && !game.field().is_mine(it)));
    }
    cells[dice.below(cells.len())]
}
