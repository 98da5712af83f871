//! A game is a position that remembers its moves, so that they can be taken back.

use super::bits::{self, ROWS};
use super::column::Column;
use super::position::{IllegalMove, Outcome, Position, Side};

/// Rows count from 0 at the bottom.
#[derive(Clone, Debug, Default)]
pub(crate) struct Game {
    position: Position,
    moves: Vec<Column>,
    /// The position before each of `moves`.
    earlier: Vec<Position>,
}

impl Game {
    /// Moves that are not legal are left out.
    pub(crate) fn of(moves: &[Column]) -> Self {
        let mut game = Self::default();
        moves.iter().for_each(|&column| _ = game.play(column));
        game
    }

    /// Drops a disc for the side to move and returns the row it lands in.
    pub(crate) fn play(&mut self, column: Column) -> Result<usize, IllegalMove> {
        let next = self.position.play(column)?;
        let row = self.height(column);
        self.earlier.push(std::mem::replace(&mut self.position, next));
        self.moves.push(column);
        Ok(row)
    }

    /// Takes back the last move, if there is one.
    pub(crate) fn undo(&mut self) -> Option<Column> {
        self.position = self.earlier.pop()?;
        self.moves.pop()
    }

    pub(crate) fn moves(&self) -> &[Column] {
        &self.moves
    }

    pub(crate) fn position(&self) -> Position {
        self.position
    }

    pub(crate) fn to_move(&self) -> Side {
        self.position.to_move()
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        self.position.outcome()
    }

    pub(crate) fn disc(&self, column: Column, row: usize) -> Option<Side> {
        self.position.disc(column, row)
    }

    /// Where a disc would come to rest, unless the column is full.
    pub(crate) fn landing_row(&self, column: Column) -> Option<usize> {
        Some(self.height(column)).filter(|&row| row < ROWS)
    }

    /// The last disc can finish several lines, or one longer than four. All of them count.
    pub(crate) fn is_in_winning_line(&self, column: Column, row: usize) -> bool {
        bits::in_lines(self.position.other()) & column.cell(row) != 0
    }

    /// The game after each legal move, centre first.
    pub(in crate::four) fn continuations(&self) -> impl Iterator<Item = Self> {
        Column::CENTRE_FIRST.into_iter().filter_map(|column| {
            let mut game = self.clone();
            game.play(column).is_ok().then_some(game)
        })
    }

    fn height(&self, column: Column) -> usize {
        (column.cells() & !self.position.empty()).count_ones() as usize
    }
}
