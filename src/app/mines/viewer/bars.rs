//! What the timeline shows of a game.

use crate::coach::review::{Grade, Judgement};
use crate::render::{Palette, Size};
use crate::ui::Bar;

/// The worse the move, the taller its bar.
pub(super) fn of_judgement(judgement: &Judgement, palette: &Palette) -> Bar {
    let (width, height, colour) = match judgement.grade {
        Grade::Unknown => (1, 1, palette.faint_text),
        Grade::Safe => (1, 2, palette.good),
        Grade::ForcedGuess { .. } => (3, 5, palette.numbers[0]),
        Grade::NeedlessGuess { .. } => (3, 8, palette.doubtful),
        Grade::Blunder => (3, i32::MAX, palette.bad),
    };
    Bar { position: judgement.step, size: Size::new(width, height), colour }
}
