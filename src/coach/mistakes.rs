//! The positions in which a player missed a safe tile, kept to be drilled.

use super::drill::Drill;
use super::review::Judgement;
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
    /// The last few in the review of `recording`, the latest first.
    pub(super) fn among(
        judgements: &[Judgement],
        recording: &Recording,
        cancel: &Cancel,
    ) -> Vec<Self> {
        let latest_first = judgements.iter().rev();
        latest_first.filter_map(|it| Self::of(it, recording, cancel)).take(MOST_PER_GAME).collect()
    }

    /// `None` unless the move was a mistake and another tile was safe.
    fn of(judgement: &Judgement, recording: &Recording, cancel: &Cancel) -> Option<Self> {
        let had_safe_move = judgement.better.as_ref().is_some_and(|hint| hint.proof().is_some());
        if !had_safe_move || !judgement.grade.is_mistake() {
            return None;
        }
        let game = recording.game_after(judgement.index);
        let odds = solver::odds(game.view(), cancel).ok()?;
        let (_, counted_mines) = solver::counted(game.view());
        // The mine that was opened is for the player to find again.
        let is_known = |cell| {
            cell != judgement.cell
                && (counted_mines.contains(&cell) || game.is_flagged(cell) && odds.is_mine(cell))
        };
        Some(Self {
            position: Position::new(game.view().clone(), is_known),
            played: judgement.cell,
            pattern: judgement.proof()?.pattern(),
        })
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
