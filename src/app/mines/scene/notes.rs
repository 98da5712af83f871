//! Which tiles a hint or a judgement points at.

use crate::mines::Cell;
use crate::review::Judgement;
use crate::solver::{Hint, Logic, Proof, Reason};

/// Each has a shape of its own, so that none rests on its colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Note {
    /// Ticked.
    Safe,
    /// With its risk in percent.
    Guess(u8),
    /// Framed: the number that a sentence speaks of.
    KeyNumber,
    /// Dashed: another number of the proof.
    Number,
    /// A mine that the proof finds on its way.
    Mine,
    /// Framed as a mistake: the move that was played, or the flag that misled.
    Culprit,
    /// Framed as the way out, on a board that is already uncovered.
    WasSafe,
}

/// Of two notes on one tile, the later counts.
pub(crate) type Notes = Vec<(Cell, Note)>;

/// A risk in two digits, never rounded to a certainty.
pub(crate) fn whole_percent(risk: f64) -> u8 {
    (100.0 * risk).round().clamp(1.0, 99.0) as u8
}

pub(crate) fn of_hint(hint: &Hint) -> Notes {
    match &hint.reason {
        Reason::FirstMove => vec![(hint.cell, Note::Safe)],
        Reason::Proven(proof) => [of_proof(proof), vec![(hint.cell, Note::Safe)]].concat(),
        Reason::Guess(_) => vec![(hint.cell, Note::Guess(whole_percent(hint.risk)))],
    }
}

fn of_proof(proof: &Proof) -> Notes {
    let key = match proof.logic {
        Logic::OneNumber(key) | Logic::Satisfied(key) | Logic::Pair(_, key) => Some(key),
        Logic::Chain | Logic::Total => None,
    };
    let numbers = proof.numbers.iter().map(|&cell| (cell, Note::Number));
    let mines = proof.mines.iter().map(|&cell| (cell, Note::Mine));
    numbers.chain(mines).chain(key.map(|cell| (cell, Note::KeyNumber))).collect()
}

/// For the board as it was before the move.
pub(crate) fn of_judgement(judgement: &Judgement) -> Notes {
    let mut notes = match (&judgement.mine_proof, &judgement.better) {
        (Some(proof), better) => {
            let way_out = better
                .iter()
                .flat_map(of_hint)
                .filter(|(_, note)| matches!(note, Note::Safe | Note::Guess(_)));
            of_proof(proof).into_iter().chain(way_out).collect()
        }
        (None, better) => better.iter().flat_map(of_hint).collect::<Notes>(),
    };
    let played = judgement.grade.is_mistake().then_some(&judgement.cell);
    notes.extend(judgement.wrong_flags.iter().chain(played).map(|&cell| (cell, Note::Culprit)));
    notes
}

/// For the uncovered board after the move that lost. It bears out the one-line verdict.
pub(crate) fn of_loss(judgement: &Judgement) -> Notes {
    if !judgement.wrong_flags.is_empty() {
        return judgement.wrong_flags.iter().map(|&cell| (cell, Note::Culprit)).collect();
    }
    match (&judgement.mine_proof, &judgement.better) {
        (Some(proof), _) => proof.numbers.iter().map(|&cell| (cell, Note::Number)).collect(),
        (None, better) => better.iter().map(|hint| (hint.cell, Note::WasSafe)).collect(),
    }
}
