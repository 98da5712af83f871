//! Where to look, short of giving the tile away.

use crate::app::mines::scene::notes::{Hue, Note, Notes, each};
use crate::language::Language;
use crate::mines::{Cell, Position};
use crate::solver::{Advice, Pattern, Proof};

pub(super) fn wrong_flag(position: &Position, advice: &Advice) -> Option<Cell> {
    position.flags().find(|&flag| advice.odds().is_safe(flag))
}

/// The numbers around a wrong flag, or else those that the proof turns on.
pub(super) fn notes(position: &Position, advice: &Advice, proof: Option<&Proof>) -> Notes {
    let blue = Note::Number(Hue::Blue, None);
    if let Some(flag) = wrong_flag(position, advice) {
        let around = position.board().neighbours(flag);
        let numbers = around.filter(|&cell| !position.view().is_covered(cell));
        return numbers.map(|cell| (cell, blue)).collect();
    }
    let Some(proof) = proof else { return Notes::new() };
    let mut notes = each(&proof.key_step().numbers, blue);
    notes.extend(number_to_begin_with(proof).map(|cell| (cell, Note::Number(Hue::Purple, None))));
    notes
}

pub(super) fn sentence(proof: &Proof, language: Language) -> String {
    if proof.pattern() == Pattern::MineCount {
        language.look_at_total()
    } else if number_to_begin_with(proof).is_some() {
        language.look_at_purple_first()
    } else {
        language.look_at_numbers(proof.key_step().numbers.len())
    }
}

/// The key step is a riddle to somebody who has not yet counted out the mines that it rests on.
fn number_to_begin_with(proof: &Proof) -> Option<Cell> {
    let first = proof.steps().first()?;
    let &[number] = first.numbers.as_slice() else { return None };
    let is_apart = !proof.key_step().numbers.contains(&number);
    (is_apart && !first.mines.is_empty() && proof.pattern() != Pattern::MineCount).then_some(number)
}
