//! Which moves do what a lesson asks, and what the other side makes of the rest.

use super::Lesson;
use crate::coach::four::lines::{Square, central_columns};
use crate::coach::four::threats::{
    double_threat, threats, winning_column, wins_at_once, wins_in_two,
};
use crate::four::{Column, Position};

/// What came of a wrong move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slip {
    MissedWin,
    MissedBlock,
    PlayedUnder,
    OnlyOneThreat,
    NoThreat,
    AllowedDoubleThreat,
    /// The disc lies on only so many lines.
    FewLines(usize),
}

impl Lesson {
    /// Every column that does what the lesson asks of the side to move.
    pub(super) fn answers(self, position: Position) -> Vec<Column> {
        let is_right = |&column: &Column| {
            let Ok(next) = position.play(column) else { return false };
            match self {
                Self::Win => wins_at_once(position, column),
                Self::Block | Self::StayClear => winning_column(next).is_none(),
                Self::MakeDoubleThreat => wins_in_two(position, column),
                Self::PreventDoubleThreat => {
                    winning_column(next).is_none() && double_threat(next).is_none()
                }
                Self::Centre => central_columns(position).contains(&column),
            }
        };
        Column::all().filter(is_right).collect()
    }

    /// For a wrong move that has put a disc on `square` and led to `next`: what is wrong with it,
    /// and the moves that show it.
    pub(super) fn refute(self, square: Square, next: Position) -> (Slip, Vec<Column>) {
        if let Some(win) = winning_column(next) {
            let slip = if win == square.column { Slip::PlayedUnder } else { Slip::MissedBlock };
            return (slip, vec![win]);
        }
        if let Some(moves) = win_by_double_threat(next) {
            return (Slip::AllowedDoubleThreat, moves);
        }
        let slip = if self == Self::Win {
            Slip::MissedWin
        } else if self == Self::Centre {
            Slip::FewLines(square.lines().len())
        } else if threats(next).is_empty() {
            Slip::NoThreat
        } else {
            Slip::OnlyOneThreat
        };
        (slip, Vec::from_iter(defence(next)))
    }
}

/// The double threat of the side to move, the block of one half, and the win by the other.
fn win_by_double_threat(position: Position) -> Option<Vec<Column>> {
    let attack = double_threat(position)?;
    let attacked = position.play(attack).ok()?;
    let block = defence(attacked)?;
    let win = winning_column(attacked.play(block).ok()?)?;
    Some(vec![attack, block, win])
}

/// Blocks a threat. If there is none, it prevents a double threat, and as centrally as it can.
pub(super) fn defence(position: Position) -> Option<Column> {
    if let Some(&threat) = threats(position).first() {
        return Some(threat);
    }
    let safe = Lesson::PreventDoubleThreat.answers(position);
    let squares = Column::all().filter_map(|column| Square::landing(position, column));
    let best = squares.max_by_key(|square| (safe.contains(&square.column), square.lines().len()));
    best.map(|square| square.column)
}
