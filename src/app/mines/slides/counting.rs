//! One number by itself, or the mine total by itself.

use super::clue::Clue;
use super::deck::{Deck, Findings};
use crate::app::mines::scene::notes::{Hue, Note, each};
use crate::solver::Step;

pub(super) fn one(deck: &mut Deck, step: &Step, findings: &Findings) {
    let found = [each(&findings.safe, Note::Safe), each(&findings.mines, Note::Mine)].concat();
    if let Some(left) = step.mines_left {
        deck.add(&[&found], move |language| match left {
            0 => language.slide_all_found(),
            _ => language.slide_left_fill_the_board(left),
        });
        return;
    }
    let clue = deck.clue(step, 0, Hue::Blue);
    let &Clue { value, needs, are_mines_flagged, .. } = &clue;
    let safe = findings.safe.len();
    deck.add(&[&clue.with_surroundings(deck.board()), &found], move |language| {
        if value == 0 {
            language.slide_blank(safe)
        } else if needs == 0 {
            language.slide_has_its_mines(value, value, are_mines_flagged, safe)
        } else if needs == value {
            language.slide_has_just_room(value)
        } else {
            language.slide_has_just_room_left(value, value - needs, are_mines_flagged, needs)
        }
    });
}

/// Steps that each find mines by one number, on a single slide.
pub(super) fn many(deck: &mut Deck, steps: &[Step]) {
    let mines: Vec<_> = steps.iter().flat_map(|step| step.mines.clone()).collect();
    let numbers: Vec<_> = steps.iter().map(|step| step.numbers[0]).collect();
    let count = mines.len();
    deck.add(
        &[&each(&numbers, Note::Number(Hue::Blue, None)), &each(&mines, Note::Mine)],
        move |language| language.slide_counted_mines(count),
    );
    deck.establish(&Findings { safe: Vec::new(), mines });
}
