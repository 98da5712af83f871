//! What a click means under the player's own controls.

use crate::mines::{Cell, Click, Game, Mark, Move, Rules};
use crate::store::Settings;

/// `None` if it would set a mark while flags are locked. One that stands can still be taken off.
pub(super) fn move_for(game: &Game, click: Click, cell: Cell, settings: &Settings) -> Option<Move> {
    let controls = settings.controls;
    let rules = Rules {
        question_marks: settings.question_marks && !controls.locks_flags,
        left_click_chords: controls.left_click_chords,
        ..Rules::OURS
    };
    let played = game.move_for(rules, click, cell);
    let is_locked = controls.locks_flags && matches!(played, Move::Mark(_, Mark::Flag));
    (!is_locked).then_some(played)
}
