//! Draws one of the layouts that fit a position, each as likely as any other.

use super::budget::Budget;
use super::count::{Count, Drawer, Frontier};
use super::deductions::{Content, Deductions, State};
use super::odds::COUNT_WORK;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Field, View};

/// `None` if no layout fits, or if they are too costly to count.
pub(crate) fn sample(view: &View, dice: &mut Dice, cancel: &Cancel) -> Option<Field> {
    sample_given(view, &[], dice, cancel)
}

/// As [`sample`], among the layouts in which some covered cells have a `given` content.
pub(super) fn sample_given(
    view: &View,
    given: &[(Cell, Content)],
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Field> {
    let mut known = Deductions::new(view);
    for &(cell, content) in given {
        known.decide(known.spot(cell), content);
    }
    let count =
        Count::new(&mut known, &Frontier::default(), &mut Budget::new(COUNT_WORK, cancel)).ok()?;
    for spot in Drawer::new(&count, &known).draw(dice) {
        known.decide(spot, Content::Mine);
    }
    let mines: Vec<Cell> =
        view.board().cells().filter(|&cell| known[known.spot(cell)].state == State::Mine).collect();
    Field::new(view.board(), &mines)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::testing::layouts;

    #[test]
    fn every_layout_is_drawn_about_equally_often() {
        let (view, dice): (View, _) = ("6x2x3\nH1H1HH\nHHHHHH".parse().unwrap(), &mut Dice::new(1));
        let layouts = layouts(&view);
        let mut counts = vec![0; layouts.len()];
        for _ in 0..400 * layouts.len() {
            let mines: Vec<Cell> =
                sample(&view, dice, &Cancel::default()).unwrap().mines().collect();
            counts[layouts.iter().position(|layout| *layout == mines).unwrap()] += 1;
        }
        assert!(
            counts.len() > 10 && counts.iter().all(|count| (330..470).contains(count)),
            "{counts:?}"
        );
    }
}
