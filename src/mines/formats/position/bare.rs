//! A text without a header. Nothing says how many rows it has, so a row that passed for a title
//! would go unnoticed: a line is dropped only if it cannot be a row.

use super::error::{Fault, PositionError};
use super::line::Line;
use crate::mines::Board;

/// The board and its rows among all `lines` of a text, whose last has the number `end`.
/// `given_total` replaces one that stands above the rows.
pub(super) fn board_and_rows(
    lines: &[Line],
    given_total: Option<usize>,
    end: usize,
) -> Result<(Board, &[Line]), PositionError> {
    let width = commonest_width(lines).ok_or(Fault::NoHeader.on_line(end))?;
    let mut rows = without_remarks(lines, width);
    let mut total = given_total;
    if let [first, rest @ ..] = rows
        && let Some(stated) = stated_total(first, rest, width)
    {
        total = total.or(Some(stated));
        rows = without_remarks(rest, width);
    }
    for row in rows {
        row.check_row(width)?;
    }
    let total = total.ok_or(Fault::BareRows.on_line(end))?;
    let board =
        Board::new(width, rows.len(), total).map_err(|error| Fault::Board(error).on_line(end))?;
    Ok((board, rows))
}

/// Of the lines that look like rows. Of lengths that are as common, the last.
fn commonest_width(lines: &[Line]) -> Option<usize> {
    let rows = lines.iter().filter(|line| line.is_mostly_cells() || line.is_spaced);
    let lengths: Vec<usize> = rows.map(Line::length).collect();
    let count = |length: &usize| lengths.iter().filter(|&other| other == length).count();
    lengths.iter().copied().max_by_key(count)
}

/// From the first line that may be a row to the last.
fn without_remarks(lines: &[Line], width: usize) -> &[Line] {
    let first = lines.iter().position(|line| line.may_be_row(width));
    let last = lines.iter().rposition(|line| line.may_be_row(width));
    match (first, last) {
        (Some(first), Some(last)) => &lines[first..=last],
        _ => &[],
    }
}

/// The number on the `first` line, unless that could be a row, whole or with a cell left out.
fn stated_total(first: &Line, rest: &[Line], width: usize) -> Option<usize> {
    let total = first.as_number()?;
    let is_too_short = first.length() + 1 < width;
    let is_spelled_otherwise = rest.last()?.is_spaced;
    let is_number = !first.is_spaced && total.to_string() == first.symbols;
    let fits_board = total < width * rest.len();
    (is_number && fits_board && (is_too_short || is_spelled_otherwise)).then_some(total)
}
