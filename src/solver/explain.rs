//! "Why this tile?": the proof of a cell that is certain, or else a layout that shows the doubt.

use super::deductions::Content;
use super::odds::{Odds, Survey};
use super::proof::{Proof, easiest_proofs};
use super::sample::sample_given;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Position};

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Explanation {
    Certain(Proof),
    Possible(Example),
}

/// One of the layouts that fit a position.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Example {
    pub(crate) cell: Cell,
    /// Whether `cell` is among the `mines`.
    pub(crate) has_mine: bool,
    /// Those of the whole board.
    pub(crate) mines: Vec<Cell>,
    /// The share of all fitting layouts that have a mine on `cell`.
    pub(crate) risk: f64,
}

/// A cell that is not certain gets a layout `with_mine` on it, or without. The same question always
/// gets the same answer.
///
/// `None` if the cell is not covered, if no layout fits, or if they are too costly to count.
pub(crate) fn explain(
    position: &Position,
    cell: Cell,
    with_mine: bool,
    cancel: &Cancel,
) -> Option<Explanation> {
    let odds = Survey::new(position.view(), cancel).ok()?.odds;
    explain_with(position, &odds, cell, with_mine, cancel)
}

fn explain_with(
    position: &Position,
    odds: &Odds,
    cell: Cell,
    with_mine: bool,
    cancel: &Cancel,
) -> Option<Explanation> {
    let risk = odds.probability(cell)?;
    if odds.content(cell).is_some() {
        return easiest_proofs(position, odds, &[cell], cancel).next().map(Explanation::Certain);
    }
    let content = if with_mine { Content::Mine } else { Content::Free };
    let field = sample_given(position.view(), &[(cell, content)], &mut Dice::new(0), cancel)?;
    let mines = field.mines().collect();
    Some(Explanation::Possible(Example { cell, has_mine: with_mine, mines, risk }))
}
