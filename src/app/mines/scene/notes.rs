//! Which tiles a hint or a judgement points at.

use crate::coach::review::Judgement;
use crate::mines::Cell;
use crate::solver::Hint;

/// Each has a shape of its own, so that none rests on its colour.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Note {
    /// Ticked.
    Safe,
    /// With its risk in percent.
    Guess(u8),
    /// The numbers that a sentence begins with.
    Framed,
    /// The other numbers of a step.
    Dashed,
    Dotted,
    /// What this step finds.
    Mine,
    /// What an earlier step has found.
    KnownMine,
    KnownSafe,
    /// A mine only for the sake of argument.
    Supposed,
    /// Framed as a mistake: the move that was played, the flag that misled, or a number in
    /// conflict.
    Culprit,
    /// Framed as the way out, on a board that is already uncovered.
    WasSafe,
    /// It could not be read from a picture.
    Doubtful,
    /// Outside the spot that an exercise is about.
    Dimmed,
}

/// Of two notes on one tile, the later counts.
pub(crate) type Notes = Vec<(Cell, Note)>;

/// A risk in two digits, never rounded to a certainty.
pub(crate) fn whole_percent(risk: f64) -> u8 {
    (100.0 * risk).round().clamp(1.0, 99.0) as u8
}

pub(crate) fn of_hint(hint: &Hint) -> Notes {
    let note = if hint.risk == 0.0 { Note::Safe } else { Note::Guess(whole_percent(hint.risk)) };
    vec![(hint.cell, note)]
}

/// For the board as it was before the move. The proof is left to a walk through its steps.
pub(crate) fn of_judgement(judgement: &Judgement) -> Notes {
    let played = judgement.grade.is_mistake().then_some(&judgement.cell);
    let culprits = judgement.wrong_flags.iter().chain(played).map(|&cell| (cell, Note::Culprit));
    judgement.better.iter().flat_map(of_hint).chain(culprits).collect()
}

/// For the uncovered board after the move that lost. It bears out the one-line verdict.
pub(crate) fn of_loss(judgement: &Judgement) -> Notes {
    if !judgement.wrong_flags.is_empty() {
        return judgement.wrong_flags.iter().map(|&cell| (cell, Note::Culprit)).collect();
    }
    match (&judgement.mine_proof, &judgement.better) {
        (Some(proof), _) => {
            proof.key_step().numbers.iter().map(|&cell| (cell, Note::Dashed)).collect()
        }
        (None, Some(hint)) if hint.risk == 0.0 => vec![(hint.cell, Note::WasSafe)],
        (None, _) => Notes::new(),
    }
}
