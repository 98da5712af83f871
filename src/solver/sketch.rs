//! Advice on a position that is not wholly known. Only what holds whatever is missing counts as
//! certain: the total, doubtful tiles and numbers that may see past a cut are no evidence.

use super::advice::{Advice, Hint, Preference, Reason};
use super::budget::Budget;
use super::count::{Failure, Frontier};
use super::deductions::{Content, Deductions};
use super::halt::{Contradiction, Halt};
use super::odds::{COUNT_WORK, Odds};
use super::proof::{conflict, easiest_proofs};
use crate::cancel::Cancel;
use crate::mines::{Cell, Position, Sketch, View};

/// The position less the numbers that are no evidence, and its odds.
pub(super) fn evidence(sketch: &Sketch, cancel: &Cancel) -> Result<(Position, Odds), Halt> {
    let view = sketch.position.view();
    let board = sketch.board();
    let mut unheeded: Vec<Cell> =
        board.cells().filter(|&cell| !view.is_covered(cell) && sketch.is_at_cut(cell)).collect();
    let (evidence, odds) =
        loop {
            let evidence = View::from_fn(board, |cell| {
                if unheeded.contains(&cell) { None } else { view.number(cell) }
            })
            .expect("the numbers are a view's");
            let odds = odds(&evidence, &unheeded, cancel)?;
            // A number that has all its mines in sight has none beyond the cut.
            let is_satisfied = |&cell: &Cell| {
                view.number(cell)
                    == Some(board.neighbours(cell).filter(|&it| odds.is_mine(it)).count() as u8)
            };
            if unheeded.extract_if(.., |cell| is_satisfied(cell)).count() == 0 {
                break (evidence, odds);
            }
        };
    Ok((Position::new(evidence, |cell| sketch.position.is_flagged(cell)), odds))
}

/// Numbers that cannot all be right, whatever the total, if there are any.
pub(crate) fn conflict_in(sketch: &Sketch, cancel: &Cancel) -> Option<Vec<Cell>> {
    let Err(Halt::Impossible(Contradiction::Number(blamed))) = evidence(sketch, cancel) else {
        return None;
    };
    let mut numbers = conflict(sketch.position.view(), blamed, cancel);
    numbers.retain(|&cell| cell == blamed || !sketch.is_at_cut(cell));
    Some(if numbers.is_empty() { vec![blamed] } else { numbers })
}

pub(super) fn advise(sketch: &Sketch, cancel: &Cancel) -> Result<Advice, Halt> {
    let (position, odds) = evidence(sketch, cancel)?;
    let playable = sketch.board().cells().filter(|cell| !sketch.doubtful.contains(cell));
    let risks: Vec<(Cell, f64)> = playable
        .filter_map(|cell| Some((cell, odds.probability(cell)?)))
        .filter(|it| it.1 < 1.0)
        .collect();
    let safe: Vec<Cell> = risks.iter().filter(|it| it.1 == 0.0).map(|it| it.0).collect();
    let proof = easiest_proofs(&position, &odds, &safe, cancel)
        .find(|proof| proof.steps().iter().all(|step| step.mines_left.is_none()));
    let guess = risks.into_iter().min_by(|one, other| one.1.total_cmp(&other.1));
    let hint = match proof {
        Some(proof) => Some(Hint { cell: proof.cell, risk: 0.0, reason: Reason::Proven(proof) }),
        None => guess.map(|(cell, risk)| Hint {
            cell,
            risk,
            reason: Reason::Guess(Preference::Estimate),
        }),
    };
    Halt::if_cancelled(cancel)?;
    Ok(Advice::new(&sketch.position, odds, hint, None))
}

/// The `open` cells are covered in `evidence`, but hold no mine.
fn odds(evidence: &View, open: &[Cell], cancel: &Cancel) -> Result<Odds, Halt> {
    let mut known = Deductions::new(evidence);
    open.iter().for_each(|&cell| known.decide(known.spot(cell), Content::Free));
    let frontier =
        match Frontier::default().updated(&mut known, &mut Budget::new(COUNT_WORK, cancel)) {
            Ok(frontier) => Some(frontier),
            Err(Failure::Impossible(contradiction)) => return Err(contradiction.into()),
            Err(Failure::Exhausted) => None,
        };
    Ok(Odds::without_total(&known, frontier.as_ref(), open))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::{Board, Tile};
    use crate::solver::testing::{any_view, layouts};
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn what_a_crop_proves_holds_on_the_whole_board(view in any_view(12)) {
            let part = Board::new(usize::from(view.board().width()) - 1, view.board().height().into(), 0).unwrap();
            let mut sketch = Sketch::from(Position::new(view.clone(), |_| false)).on(part, false);
            sketch.set(Cell::new(0, 0), Tile::Mine);
            (sketch.cuts[2], sketch.doubtful) = (true, vec![Cell::new(0, 0)]);
            let advice = advise(&sketch, &Cancel::default()).unwrap();
            prop_assert!(!advice.odds.is_exact() && advice.cell().is_none_or(|cell| cell != Cell::new(0, 0) && view.is_covered(cell)));
            for layout in layouts(&view) {
                let is_wrong = |it| if layout.contains(&it) { advice.odds.is_safe(it) } else { advice.odds.is_mine(it) };
                prop_assert!(!part.cells().any(is_wrong));
            }
        }
    }
}
