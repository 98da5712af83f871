//! 1-2-1 and 1-2-2-1, argued as a 1-2 from each end.

use super::clue::Clue;
use super::deck::{Deck, Findings};
use super::groups::fall_short;
use crate::app::mines::scene::notes::{Bound, Hue, Note, Notes, each};
use crate::mines::Cell;
use crate::solver::Step;

/// The 1 at an end of the row, and the 2 beside it.
struct End {
    one: Clue,
    two: Clue,
    /// The tile of the 2 that the 1 does not touch.
    mines: Vec<Cell>,
}

impl End {
    fn new(deck: &Deck, step: &Step, outer: usize, inner: usize) -> Self {
        let one = deck.clue(step, outer, Hue::Blue);
        let two = deck.clue(step, inner, Hue::Orange);
        let mut mines = two.room.clone();
        mines.retain(|cell| !one.room.contains(cell));
        Self { one, two, mines }
    }
}

pub(super) fn argue(deck: &mut Deck, step: &Step, findings: &Findings) {
    let last = step.numbers.len() - 1;
    let mut near = End::new(deck, step, 0, 1);
    let mut far = End::new(deck, step, last, last - 1);
    if !findings.mines.contains(&near.mines[0]) {
        std::mem::swap(&mut near, &mut far);
    }
    let clues = [&near.one, &near.two, &far.two, &far.one];
    let row: Notes = clues.iter().flat_map(|clue| clue.alone()).collect();
    let is_reduced = clues.iter().any(|clue| clue.is_reduced());
    let shape = step.pattern.code();
    deck.add(&[&row], move |language| language.slide_row(shape, is_reduced));

    let first = Findings { safe: Vec::new(), mines: near.mines.clone() };
    fall_short(deck, std::slice::from_ref(&near.one), std::slice::from_ref(&near.two), &first);
    if !findings.mines.contains(&far.mines[0]) {
        return;
    }

    let shared = far.one.shared_with(std::slice::from_ref(&far.two));
    deck.add(
        &[
            &far.one.with_count(&shared, Bound::AtMost, 1),
            &far.two.with_tiles(&far.two.room),
            &each(&far.mines, Note::Mine),
        ],
        |language| language.slide_other_end(),
    );
    let safe = findings.safe.len();
    if safe > 0 {
        deck.add(
            &[
                &near.one.alone(),
                &far.one.alone(),
                &each(&findings.mines, Note::Mine),
                &each(&findings.safe, Note::Safe),
            ],
            move |language| language.slide_ends_are_full(safe),
        );
    }
}
