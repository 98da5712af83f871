//! Fours that are one disc away.

use crate::four::{Column, Outcome, Position};

fn wins_at_once(position: Position, column: Column) -> bool {
    position.play(column).is_ok_and(|next| matches!(next.outcome(), Some(Outcome::Win(_))))
}

/// A column in which the side to move makes four in a row.
pub(super) fn winning_column(position: Position) -> Option<Column> {
    Column::all().find(|&column| wins_at_once(position, column))
}

/// The columns in which the other side makes four in a row, if the side to move plays elsewhere.
pub(super) fn threats(position: Position) -> Vec<Column> {
    let is_threat = |&column: &Column| {
        let elsewhere = Column::all().filter(|&other| other != column);
        elsewhere.flat_map(|other| position.play(other)).any(|next| wins_at_once(next, column))
    };
    Column::all().filter(is_threat).collect()
}
