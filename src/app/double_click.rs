//! When a click replaces what is under the pointer, the second half of a double click must not land
//! on what has taken its place. Where nothing was replaced, clicks count however fast they come.

use super::event::Millis;
use super::layer::Address;
use crate::render::{Point, Size};
use crate::ui::{Gesture, Mouse};

/// A second press so soon after a click, and within so many pixels, makes it a double click.
const TIME: Millis = 350;
const REACH: i32 = 6;

/// What the window shows on top. A screen or a dialog that replaces part of its own content says so
/// by `Context::ignore_double_click`.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Surface {
    /// The dialog, or else the screen.
    pub(super) layer: Address,
    pub(super) has_open_menu: bool,
    pub(super) is_board_hidden: bool,
}

struct LastClick {
    at: Point,
    until: Millis,
    is_down: bool,
    /// Whether anything has been replaced since its press.
    has_replaced: bool,
}

#[derive(Default)]
pub(super) struct DoubleClickGuard {
    surface: Surface,
    last_click: Option<LastClick>,
}

impl DoubleClickGuard {
    pub(super) fn swallows(&self, mouse: Mouse, now: Millis) -> bool {
        let Some(click) = &self.last_click else { return false };
        let is_near = Size::default().at(click.at).inset(-REACH).contains(mouse.at);
        mouse.is_press() && click.has_replaced && now < click.until && is_near
    }

    /// To be told of each gesture that was not swallowed, before it takes effect.
    pub(super) fn follow_mouse(&mut self, mouse: Mouse, now: Millis) {
        let until = now + TIME;
        if mouse.is_press() {
            self.last_click =
                Some(LastClick { at: mouse.at, until, is_down: true, has_replaced: false });
        } else if let (Gesture::Release(_), Some(click)) = (mouse.gesture, &mut self.last_click)
            && click.is_down
        {
            *click = LastClick { at: mouse.at, until, is_down: false, ..*click };
        }
    }

    /// Two clicks with a key between them are no double click.
    pub(super) fn follow_key(&mut self) {
        self.last_click = None;
    }

    /// To be told after every event, since what a click opens may come later, with an answer.
    pub(super) fn follow_surface(&mut self, surface: Surface, is_content_replaced: bool) {
        if let Some(click) = &mut self.last_click {
            click.has_replaced |= is_content_replaced || surface != self.surface;
        }
        self.surface = surface;
    }
}
