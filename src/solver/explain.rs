//! "Why this tile?": the proof of a cell that is certain, or else a layout that shows the doubt.

use super::deductions::Content;
use super::odds::Survey;
use super::proof::{Proof, easiest_proofs};
use super::sample::sample_given;
use super::sketch::evidence;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Position, Sketch};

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
    let risk = odds.probability(cell)?;
    if odds.content(cell).is_some() {
        return easiest_proofs(position, &odds, &[cell], cancel).next().map(Explanation::Certain);
    }
    let content = if with_mine { Content::Mine } else { Content::Free };
    let field = sample_given(position.view(), &[(cell, content)], &mut Dice::new(0), cancel)?;
    let mines = field.mines().collect();
    Some(Explanation::Possible(Example { cell, has_mine: with_mine, mines, risk }))
}

/// As [`explain`] with a mine. A sketch that is not whole has no layouts, so there only a cell that
/// the numbers make certain gets an answer.
pub(crate) fn explain_on(sketch: &Sketch, cell: Cell, cancel: &Cancel) -> Option<Explanation> {
    if sketch.is_whole() {
        return explain(&sketch.position, cell, true, cancel);
    }
    let (position, odds) = evidence(sketch, cancel).ok()?;
    let proof = easiest_proofs(&position, &odds, &[cell], cancel).next()?;
    let uses_total = proof.steps().iter().any(|step| step.mines_left.is_some());
    (!uses_total).then_some(Explanation::Certain(proof))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::solver::testing::{any_view, covered, layouts};
    use crate::testing::seeded;

    #[test]
    fn a_sketch_is_explained_by_its_numbers_and_never_by_its_total() {
        let view = "6x1x1\n1H1HHH".parse().unwrap();
        let whole = Sketch::from(Position::new(view, |_| false));
        let part = Sketch { knows_total: false, ..whole.clone() };
        let is_explained =
            |sketch, x| explain_on(sketch, Cell::new(x, 0), &Cancel::default()).is_some();
        assert!(is_explained(&part, 3) && is_explained(&whole, 5));
        assert!(!is_explained(&part, 5));
    }

    proptest! {
        #![proptest_config(seeded(200))]

        #[test]
        fn a_proof_holds_in_every_layout_and_an_example_is_one(
            view in any_view(10),
            with_mine: bool,
            flags: u32,
        ) {
            let is_flagged = |cell: Cell| flags >> (cell.x() + 6 * cell.y()) & 1 == 0;
            let position = Position::new(view.clone(), is_flagged);
            let layouts = layouts(&view);
            for cell in covered(&view) {
                let mined = layouts.iter().filter(|layout| layout.contains(&cell)).count();
                match explain(&position, cell, with_mine, &Cancel::default()).unwrap() {
                    Explanation::Certain(proof) => {
                        prop_assert_eq!(mined, if proof.is_safe() { 0 } else { layouts.len() });
                        let last = proof.steps().last().unwrap();
                        prop_assert!(last.safe.contains(&cell) || last.mines.contains(&cell));
                    }
                    Explanation::Possible(example) => {
                        prop_assert!(0 < mined && mined < layouts.len());
                        prop_assert!(layouts.contains(&example.mines));
                        prop_assert_eq!(example.mines.contains(&cell), with_mine);
                        let share = mined as f64 / layouts.len() as f64;
                        prop_assert!((example.risk - share).abs() < 1e-9);
                    }
                }
            }
        }
    }
}
