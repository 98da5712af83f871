//! What the list holds: all games in some order, or the best of them.

use super::column::Column;
use crate::mines::Standing;
use crate::mines::{Level, Outcome};
use crate::store::{Entry, MinesSummary};

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The game's place in the history.
    pub(super) index: usize,
    /// Among the bests: the figure by which it is one.
    pub(super) best_in: Option<Column>,
}

#[derive(Clone, Copy)]
pub(super) struct Order {
    pub(super) column: Column,
    pub(super) is_reversed: bool,
}

impl Order {
    pub(super) const LATEST_FIRST: Self = Self { column: Column::Date, is_reversed: false };

    /// Asking for the same column again reverses it.
    pub(super) fn sort_by(&mut self, column: Column) {
        self.is_reversed = column == self.column && !self.is_reversed;
        self.column = column;
    }
}

/// The games at the places `shown`, which are oldest first. Of equals, the latest comes first.
pub(super) fn sorted(entries: &[Entry], shown: &[usize], order: Order) -> Vec<Row> {
    let mut rows: Vec<Row> =
        shown.iter().rev().map(|&index| Row { index, best_in: None }).collect();
    rows.sort_by_cached_key(|row| order.column.sort_key(&entries[row.index]));
    if order.is_reversed {
        rows.reverse();
    }
    rows
}

/// For each standard level, with flags and without: the best of `shown` by each figure.
pub(super) fn bests(entries: &[Entry], shown: &[usize]) -> Vec<Row> {
    let mut rows = Vec::new();
    for level in [Level::Hard, Level::Medium, Level::Easy] {
        for used_flags in [true, false] {
            let competes = |game: &MinesSummary| {
                is_ordinary_win(game)
                    && game.board.level() == level
                    && game.used_flags == used_flags
            };
            let mut wins = shown.to_vec();
            wins.retain(|&index| entries[index].mines().is_some_and(competes));
            for column in [Column::Time, Column::Speed, Column::Efficiency] {
                let best = wins.iter().min_by_key(|&&index| column.sort_key(&entries[index]));
                if let Some(&index) = best {
                    rows.push(Row { index, best_in: Some(column) });
                }
            }
        }
    }
    rows
}

/// Without help, and on a board that may have needed a guess.
fn is_ordinary_win(game: &MinesSummary) -> bool {
    let is_unaided = game.standing == Standing::Unaided;
    game.outcome == Some(Outcome::Won) && is_unaided && !game.no_guess
}
