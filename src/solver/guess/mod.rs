//! Choosing a cell when none is safe.

use super::odds::Survey;
use super::{Hint, Preference, Reason};
use crate::mines::{Board, Cell, Opening};

/// A corner is the likeliest zero. Where a zero is promised, a cell further in opens more.
pub(super) fn first_move(board: Board, opening: Opening) -> Cell {
    let inset = if board.area() > Board::MEDIUM.area() { 3 } else { 2 };
    let inner = Cell::new(inset.min((board.width() - 1) / 2), inset.min((board.height() - 1) / 2));
    if opening.spared(board, inner).len() > 1 { inner } else { Cell::new(0, 0) }
}

pub(super) fn choose(survey: &Survey) -> Option<Hint> {
    let cells = survey.sheet.unknowns().map(|spot| survey.sheet.cell(spot));
    let risks = cells.filter_map(|cell| Some((cell, survey.odds.probability(cell)?)));
    let (cell, risk) = risks.min_by(|one, other| one.1.total_cmp(&other.1))?;
    let preference = if survey.count.is_some() { Preference::Safest } else { Preference::Estimate };
    Some(Hint { cell, risk, reason: Reason::Guess(preference) })
}
