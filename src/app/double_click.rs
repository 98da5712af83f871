//! The second half of a double click must not land on a board that the first half uncovered.

use super::event::Millis;
use crate::render::{Point, Size};
use crate::ui::Mouse;

const TIME: Millis = 350;
const REACH: i32 = 6;

#[derive(Default)]
pub(super) struct DoubleClickGuard {
    at: Point,
    until: Millis,
}

impl DoubleClickGuard {
    pub(super) fn after_click(at: Point, now: Millis) -> Self {
        Self { at, until: now + TIME }
    }

    pub(super) fn swallows(&self, mouse: Mouse, now: Millis) -> bool {
        mouse.is_press()
            && now < self.until
            && Size::default().at(self.at).inset(-REACH).contains(mouse.at)
    }
}
