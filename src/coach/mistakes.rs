//! The positions in which a player missed a safe tile, kept to be drilled.

use super::drill::Drill;
use super::review::review;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Position, Recording};
use crate::solver::{self, Pattern};

/// The last ones of a game, since those end it.
const MOST_PER_GAME: usize = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mistake {
    /// Its flags are certain mines.
    pub(crate) position: Position,
    pub(crate) played: Cell,
    pub(crate) pattern: Pattern,
}

impl Mistake {
    /// None on a board larger than the window deals.
    pub(crate) fn all_in(recording: &Recording) -> Vec<Self> {
        let cancel = &Cancel::default();
        let judgements = recording
            .field()
            .board()
            .is_playable()
            .then(|| review(recording, 0, cancel).ok())
            .flatten();
        let mistakes = judgements.into_iter().flatten().rev().filter_map(|judgement| {
            let pattern = judgement.better.as_ref()?.proof().and(judgement.proof())?.pattern();
            let game = recording.game_after(judgement.index);
            let (odds, (_, counted)) =
                (solver::odds(game.view(), cancel).ok()?, solver::counted(game.view()));
            // The mine that was opened is for the player to find again.
            let is_known = |cell| {
                cell != judgement.cell
                    && (counted.contains(&cell) || game.is_flagged(cell) && odds.is_mine(cell))
            };
            Some(Self {
                position: Position::new(game.view().clone(), is_known),
                played: judgement.cell,
                pattern,
            })
        });
        mistakes.take(MOST_PER_GAME).collect()
    }

    /// Turned or mirrored, so that the pattern is recalled and not the place. With the tile that
    /// was played. Only a square board takes a quarter turn.
    pub(crate) fn drill(&self, dice: &mut Dice, cancel: &Cancel) -> Option<(Drill, Cell)> {
        let board = self.position.board();
        let way = 1 + dice.below(if board.width() == board.height() { 7 } else { 3 });
        let source = |cell: Cell| {
            let mirrored = |at: u8, side: u8, bit| if way & bit == 0 { at } else { side - 1 - at };
            let (x, y) =
                (mirrored(cell.x(), board.width(), 1), mirrored(cell.y(), board.height(), 2));
            if way & 4 == 0 { Cell::new(x, y) } else { Cell::new(y, x) }
        };
        let played = board.cells().find(|&cell| source(cell) == self.played)?;
        let position = Position::of_tiles(board, |cell| self.position.tile(source(cell)));
        Some((Drill::of(position, Some(played), cancel)?, played))
    }
}
