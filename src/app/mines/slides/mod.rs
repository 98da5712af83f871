//! An argument as a few pictures, each with one short sentence. The picture carries the argument:
//! a sentence names numbers and tiles only by the colours that its picture gives them.

mod clue;
mod counting;
mod deck;
mod example;
mod groups;
mod row;
mod supposing;
#[cfg(test)]
mod tests;

use super::scene::notes::{Hue, Note, Notes};
use crate::language::{Language, Phrase};
use crate::mines::{Cell, Position};
use crate::solver::{Argument, Explanation, Pattern, Proof, Step};
use clue::surroundings;
use deck::{Deck, Findings};

/// More counting steps than this at the start of a proof are shown as one. A mine count on a board
/// without flags can have a hundred.
const MAX_COUNTS_SHOWN: usize = 4;

pub(super) struct Slide {
    pub(super) notes: Notes,
    pub(super) sentence: Phrase,
}

/// At least one. The last shows what the proof's cell is. The proof of a mine ticks only the safe
/// tiles that it goes on to use.
pub(super) fn of_proof(position: &Position, proof: &Proof) -> Vec<Slide> {
    let steps = proof.steps();
    let is_plain_count = |step: &&Step| step.pattern == Pattern::Counting && step.safe.is_empty();
    let counts = steps[..steps.len() - 1].iter().take_while(is_plain_count).count();
    let folded = if counts > MAX_COUNTS_SHOWN { counts } else { 0 };

    let mut deck = Deck::new(position);
    if folded > 0 {
        counting::many(&mut deck, &steps[..folded]);
    }
    for (index, step) in steps.iter().enumerate().skip(folded) {
        let findings = findings_to_show(proof, index);
        if findings.safe.is_empty() && findings.mines.is_empty() {
            continue;
        }
        deck.set_flags_aside(step);
        match step.argument {
            Argument::Count => counting::one(&mut deck, step, &findings),
            Argument::Row => row::argue(&mut deck, step, &findings),
            Argument::Squeeze { .. } => groups::argue(&mut deck, step, &findings),
            Argument::Refuted { .. } | Argument::Tried => supposing::argue(&mut deck, step),
        }
        deck.establish(&findings);
    }
    deck.into_slides()
}

/// Those of a step's findings that the proof is after, or that a later step rests on.
fn findings_to_show(proof: &Proof, index: usize) -> Findings {
    let step = &proof.steps()[index];
    let later = &proof.steps()[index + 1..];
    let mut findings = Findings { safe: step.safe.clone(), mines: step.mines.clone() };
    if later.is_empty() {
        if !proof.is_safe() {
            findings.safe.clear();
            // A row has a mine for each of its ends, and one end is enough.
            if step.argument == Argument::Row {
                findings.mines = vec![proof.cell];
            }
        }
        return findings;
    }
    let rests_on = |step: &Step, cell: Cell| {
        step.mines_left.is_some() || step.numbers.iter().any(|number| number.distance(cell) == 1)
    };
    findings.safe.retain(|&cell| later.iter().any(|step| rests_on(step, cell)));
    findings
}

/// At least one.
pub(super) fn of_explanation(position: &Position, explanation: &Explanation) -> Vec<Slide> {
    match explanation {
        Explanation::Certain(proof) => of_proof(position, proof),
        Explanation::Possible(example) => example::slides(position, example),
    }
}

/// Where an argument takes several slides, the first are about other tiles. So its `verdict` gets
/// a slide of its own before them.
pub(super) fn of_verdict(notes: Notes, verdict: Phrase) -> Slide {
    let sentence = Phrase::new(move |language| {
        language.sentences([verdict.text(language), language.slide_reasons_follow()])
    });
    Slide { notes, sentence }
}

/// Lights a number and its neighbours, and says what it counts and lacks. It takes every flag at
/// its word, and gives no tile away.
pub(super) fn of_number(position: &Position, number: Cell) -> Slide {
    let board = position.board();
    let value = usize::from(position.view().number(number).unwrap_or(0));
    let flags = board.neighbours(number).filter(|&cell| position.is_flagged(cell)).count();
    let lacking = value.saturating_sub(flags);

    let mut notes = surroundings(board, number, Hue::Blue);
    notes.push((number, Note::Number(Hue::Blue, (flags > 0).then_some(lacking as u8))));
    let sentence = Phrase::new(move |language| {
        if flags > value {
            language.number_has_too_many_flags(value, flags)
        } else if value == 0 {
            language.number_is_blank()
        } else if flags == 0 {
            language.number_counts(value)
        } else {
            language.number_lacks(value, flags, lacking)
        }
    });
    Slide { notes, sentence }
}

/// The sentence of one of the `slides`, and its place among them if there are several.
pub(super) fn caption(slides: &[Slide], page: usize, language: Language) -> String {
    let sentence = slides[page].sentence.text(language);
    if slides.len() == 1 {
        sentence
    } else {
        language.numbered_slide(page + 1, slides.len(), sentence)
    }
}
