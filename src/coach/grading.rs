//! What the history and the drills keep of a game's review.

use super::mistakes::Mistake;
use super::review::{Loss, review};
use super::speed::Timing;
use crate::cancel::Cancel;
use crate::mines::{Outcome, Recording};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Grading {
    /// `None` for a game that was not lost, or whose last position is too tangled to count.
    pub(crate) loss: Option<Loss>,
    /// The positions to drill. A board larger than the window deals gives none.
    pub(crate) mistakes: Vec<Mistake>,
    /// Only a win has one.
    pub(crate) timing: Option<Timing>,
}

impl Grading {
    /// `None` only if it was cancelled.
    pub(crate) fn of(recording: &Recording, cancel: &Cancel) -> Option<Self> {
        let is_won = recording.game_at_end().outcome() == Some(Outcome::Won);
        let timing = if is_won { Timing::of(recording, cancel) } else { None };
        let grading = if recording.field().board().is_playable() {
            let judgements = review(recording, 0, cancel).unwrap_or_default();
            Self {
                loss: judgements.last().and_then(|last| last.loss()),
                mistakes: Mistake::among(&judgements, recording, cancel),
                timing,
            }
        } else {
            Self { loss: Loss::of(recording, cancel), mistakes: Vec::new(), timing }
        };
        (!cancel.is_cancelled()).then_some(grading)
    }
}
