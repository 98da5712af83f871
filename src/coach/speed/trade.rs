//! What a needless guess staked, and what it bought, both in time.

use super::laps::{Lap, Part, usual_millis};
use crate::coach::review::{Grade, Judgement};
use crate::mines::Recording;
use crate::solver::Pattern;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Trade {
    /// The time played so far, times the risk of losing it.
    pub(crate) risked_millis: f64,
    /// The way to the safe tile and back, and its pattern, at this game's pace.
    pub(crate) saved_millis: f64,
}

impl Trade {
    /// `None` for any other move, and where the game is too short to have a pace.
    pub(crate) fn of(judgement: &Judgement, recording: &Recording, laps: &[Lap]) -> Option<Self> {
        let Grade::NeedlessGuess { risk } = judgement.grade else { return None };
        let safe = judgement.better.as_ref()?;
        let step = Some(usual_millis(laps, Part::Near)).filter(|&millis| millis > 0)?;
        // In steps to an adjacent tile. At 62 s on Hard as at 37 s, a short move takes two of them,
        // a jump four, and a pattern one more.
        let extra_each_way = match Part::of_distance(judgement.cell.distance(safe.cell)) {
            Part::Near => 0,
            Part::Moves => 1,
            _ => 3,
        };
        let needs_pattern = safe.proof().is_some_and(|proof| proof.pattern() != Pattern::Counting);
        Some(Self {
            risked_millis: risk * recording.moves()[judgement.index].millis as f64,
            saved_millis: (step * (2 * extra_each_way + u64::from(needs_pattern))) as f64,
        })
    }
}
