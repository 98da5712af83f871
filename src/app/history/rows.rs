//! What the list holds: all games in some order, or the best of them.

use super::column::Column;
use super::records::{BOARDS, wins_on};
use crate::store::{Entry, Roster};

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
pub(super) fn sorted(
    entries: &[Entry],
    shown: &[usize],
    order: Order,
    roster: &Roster,
) -> Vec<Row> {
    let mut rows: Vec<Row> =
        shown.iter().rev().map(|&index| Row { index, best_in: None }).collect();
    rows.sort_by_cached_key(|row| {
        let entry = &entries[row.index];
        let player = (order.column == Column::Player).then(|| roster.player_of(entry));
        (player, order.column.sort_key(entry))
    });
    if order.is_reversed {
        rows.reverse();
    }
    rows
}

/// For each board that has records, with flags and without: the best of `shown` by each figure.
pub(super) fn bests(entries: &[Entry], shown: &[usize]) -> Vec<Row> {
    let mut rows = Vec::new();
    for board in BOARDS {
        for used_flags in [true, false] {
            let mut wins = wins_on(board, entries, shown);
            wins.retain(|(_, game)| game.used_flags == used_flags);
            for column in [Column::Time, Column::Speed, Column::Efficiency] {
                let best = wins.iter().min_by_key(|&&(index, _)| column.sort_key(&entries[index]));
                if let Some(&(index, _)) = best {
                    rows.push(Row { index, best_in: Some(column) });
                }
            }
        }
    }
    rows
}

/// For each of those boards, and each 3BV: the fastest of `shown`.
pub(super) fn bests_by_three_bv(entries: &[Entry], shown: &[usize]) -> Vec<Row> {
    let mut rows = Vec::new();
    for board in BOARDS {
        let mut wins = wins_on(board, entries, shown);
        wins.sort_by_key(|(_, game)| (game.three_bv, game.millis));
        wins.dedup_by_key(|(_, game)| game.three_bv);
        rows.extend(wins.iter().map(|&(index, _)| Row { index, best_in: Some(Column::ThreeBv) }));
    }
    rows
}
