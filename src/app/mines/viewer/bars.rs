//! What the timeline shows of a game.

use crate::coach::review::{Grade, Judgement};
use crate::coach::speed::Pause;
use crate::render::{Palette, Size};
use crate::ui::Bar;

/// The worse the move, the taller its bar.
pub(super) fn of_judgement(judgement: &Judgement, palette: &Palette) -> Bar {
    let (width, height, colour) = match judgement.grade {
        Grade::Unknown => (1, 1, palette.faint_text),
        Grade::Safe => (1, 2, palette.good),
        Grade::ForcedGuess { .. } if !judgement.grade.is_mistake() => (3, 5, palette.numbers[0]),
        Grade::ForcedGuess { .. } | Grade::NeedlessGuess { .. } => (3, 8, palette.doubtful),
        Grade::UnavoidableGuess { .. } | Grade::OpeningGamble { .. } => (3, 5, palette.numbers[0]),
        Grade::Blunder => (3, i32::MAX, palette.bad),
    };
    Bar { position: judgement.index, size: Size::new(width, height), colour, hangs: false }
}

/// The longer, the further down it hangs.
pub(super) fn of_pause(pause: &Pause, longest: u64, palette: &Palette) -> Bar {
    Bar {
        position: pause.lap.index,
        size: Size::new(2, 2 + (4 * pause.lap.millis / longest) as i32),
        colour: palette.numbers[5],
        hangs: true,
    }
}
