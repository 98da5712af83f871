//! Fours that are one or two discs away.

use crate::four::{Column, Outcome, Position};

pub(super) fn wins_at_once(position: Position, column: Column) -> bool {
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

/// Whether the side to move wins with its next disc after this one, whatever the reply.
pub(super) fn wins_in_two(position: Position, column: Column) -> bool {
    let Ok(next) = position.play(column) else { return false };
    let mut replies = Column::all().flat_map(|reply| next.play(reply));
    next.outcome().is_none() && replies.all(|after| winning_column(after).is_some())
}

/// A column that leaves the other side with more threats than it can block.
pub(super) fn double_threat(position: Position) -> Option<Column> {
    Column::all().find(|&column| wins_in_two(position, column))
}
