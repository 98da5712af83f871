//! An argument as a few pictures, each with one short sentence.

use super::scene::notes::{Note, Notes};
use super::walk::Walk;
use crate::language::Phrase;
use crate::mines::{Cell, Position};
use crate::solver::{Explanation, Proof};

pub(super) struct Slide {
    pub(super) notes: Notes,
    pub(super) sentence: Phrase,
}

/// At least one. The last shows what the proof's cell is.
pub(super) fn of_proof(position: &Position, proof: &Proof) -> Vec<Slide> {
    let slide = |page| {
        let notes = Walk::new(proof, page).notes();
        let view = position.view().clone();
        let proof = proof.clone();
        let sentence =
            Phrase::new(move |language| Walk::new(&proof, page).sentence(&view, language));
        Slide { notes, sentence }
    };
    (0..Walk::new(proof, 0).pages()).map(slide).collect()
}

/// At least one.
pub(super) fn of_explanation(position: &Position, explanation: &Explanation) -> Vec<Slide> {
    match explanation {
        Explanation::Certain(proof) => of_proof(position, proof),
        Explanation::Possible(example) => {
            let (cell, risk) = (example.cell, example.risk);
            let notes = example.mines.iter().map(|&mine| (mine, Note::Supposed)).collect();
            let sentence = Phrase::new(move |language| {
                language.tile_risk(language.place(cell), language.percent(risk, 0))
            });
            vec![Slide { notes, sentence }]
        }
    }
}

/// Lights a number and its neighbours.
pub(super) fn of_number(position: &Position, number: Cell) -> Slide {
    let around = position.board().neighbours(number).map(|cell| (cell, Note::Dotted));
    let notes = around.chain([(number, Note::Framed)]).collect();
    Slide { notes, sentence: Phrase::new(|language| language.look_at_numbers()) }
}
