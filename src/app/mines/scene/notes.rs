//! Which tiles a hint or a judgement points at.

use crate::coach::review::Judgement;
use crate::mines::{Board, Cell};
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
    /// Dotted, if covered: it touches both numbers of a pair.
    Shared,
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

pub(crate) fn of_hint(hint: &Hint, board: Board) -> Notes {
    match &hint.reason {
        Reason::FirstMove => vec![(hint.cell, Note::Safe)],
        Reason::Proven(proof) => {
            [shared_tiles(proof, board), of_proof(proof), vec![(hint.cell, Note::Safe)]].concat()
        }
        Reason::Guess(_) => vec![(hint.cell, Note::Guess(whole_percent(hint.risk)))],
    }
}

fn shared_tiles(proof: &Proof, board: Board) -> Notes {
    let Logic::Pair(other, key) = proof.logic else { return Notes::new() };
    let shared = board.neighbours(key).filter(|cell| cell.distance(other) == 1);
    shared.map(|cell| (cell, Note::Shared)).collect()
}

fn of_proof(proof: &Proof) -> Notes {
    let mut notes: Notes = proof.numbers.iter().map(|&cell| (cell, Note::Number)).collect();
    notes.extend(proof.mines.iter().map(|&cell| (cell, Note::Mine)));
    if let Logic::OneNumber(key) | Logic::Satisfied(key) | Logic::Pair(_, key) = proof.logic {
        notes.push((key, Note::KeyNumber));
    }
    notes
}

/// For the board as it was before the move. After a blunder both proofs are marked, and the frame
/// goes to the one that the sentence tells.
pub(crate) fn of_judgement(judgement: &Judgement, board: Board) -> Notes {
    let way_out = judgement.better.iter().flat_map(|hint| of_hint(hint, board));
    let mut notes: Notes = match &judgement.mine_proof {
        Some(proof) => way_out.filter_map(untold).chain(of_proof(proof)).collect(),
        None => way_out.collect(),
    };
    let played = judgement.grade.is_mistake().then_some(&judgement.cell);
    notes.extend(judgement.wrong_flags.iter().chain(played).map(|&cell| (cell, Note::Culprit)));
    notes
}

/// A note without the emphasis that only its sentence would explain.
fn untold((cell, note): (Cell, Note)) -> Option<(Cell, Note)> {
    match note {
        Note::Shared => None,
        Note::KeyNumber => Some((cell, Note::Number)),
        _ => Some((cell, note)),
    }
}

/// For the uncovered board after the move that lost. It bears out the one-line verdict.
pub(crate) fn of_loss(judgement: &Judgement) -> Notes {
    if !judgement.wrong_flags.is_empty() {
        return judgement.wrong_flags.iter().map(|&cell| (cell, Note::Culprit)).collect();
    }
    match (&judgement.mine_proof, &judgement.better) {
        (Some(proof), _) => proof.numbers.iter().map(|&cell| (cell, Note::Number)).collect(),
        (None, Some(hint)) if judgement.grade.is_mistake() => vec![(hint.cell, Note::WasSafe)],
        (None, _) => Notes::new(),
    }
}
