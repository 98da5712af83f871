//! A tile that is not certain: a layout near it that fits the numbers, and then its risk.

use super::Slide;
use crate::app::mines::scene::notes::{Hue, Note, each, whole_percent};
use crate::language::Phrase;
use crate::mines::{Cell, Position};
use crate::solver::Example;

/// The numbers this near to the tile are shown to be satisfied. It takes in every number that
/// shares a tile with one of the tile's own.
const REACH: u8 = 3;

pub(super) fn slides(position: &Position, example: &Example) -> Vec<Slide> {
    let &Example { cell, has_mine, risk, .. } = example;
    let view = position.view();
    let board = position.board();
    let risk_notes = vec![(cell, Note::Guess(whole_percent(risk)))];
    if board.neighbours(cell).all(|near| view.is_covered(near)) {
        let sentence =
            Phrase::new(move |language| language.slide_no_number(language.percent(risk, 0)));
        return vec![Slide { notes: risk_notes, sentence }];
    }

    let is_open_question = |tile: Cell| {
        view.is_covered(tile) && !(position.is_flagged(tile) && example.mines.contains(&tile))
    };
    let mut numbers: Vec<Cell> = board.cells().filter(|&it| it.distance(cell) <= REACH).collect();
    numbers.retain(|&number| {
        !view.is_covered(number)
            && (number.distance(cell) == 1 || board.neighbours(number).any(is_open_question))
    });
    let mut notes = each(&numbers, Note::Number(Hue::Blue, None));
    for tile in board.cells().filter(|&tile| is_open_question(tile)) {
        if !numbers.iter().any(|number| number.distance(tile) == 1) {
            continue;
        }
        if example.mines.contains(&tile) {
            notes.push((tile, Note::Supposed));
        } else if position.is_flagged(tile) {
            notes.push((tile, Note::SupposedFree));
        }
    }
    notes.push((cell, if has_mine { Note::Supposed } else { Note::SupposedFree }));
    notes.push((cell, Note::Group(Hue::Purple, cell)));

    let layout = Phrase::new(move |language| language.slide_could_be(has_mine));
    let odds =
        Phrase::new(move |language| language.slide_risk(has_mine, language.percent(risk, 0)));
    vec![Slide { notes, sentence: layout }, Slide { notes: risk_notes, sentence: odds }]
}
