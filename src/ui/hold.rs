//! Press and release: a part acts when the left button goes down and comes up over it.

use super::input::{Button, Gesture};

#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Hold<P> {
    held: Option<P>,
    is_pointed_at: bool,
}

impl<P> Default for Hold<P> {
    fn default() -> Self {
        Self { held: None, is_pointed_at: false }
    }
}

impl<P: Copy + PartialEq> Hold<P> {
    /// The part that the gesture has clicked. `pointed` is the one under the pointer.
    pub(crate) fn follow(&mut self, gesture: Gesture, pointed: Option<P>) -> Option<P> {
        if gesture == Gesture::Press(Button::Left) {
            self.held = pointed;
        }
        self.is_pointed_at = self.held == pointed;
        if gesture != Gesture::Release(Button::Left) {
            return None;
        }
        let clicked = self.pressed();
        self.held = None;
        clicked
    }

    /// The part that the button went down on, wherever the pointer is now.
    pub(crate) fn held(self) -> Option<P> {
        self.held
    }

    /// The part that looks pressed.
    pub(crate) fn pressed(self) -> Option<P> {
        if self.is_pointed_at { self.held } else { None }
    }

    pub(crate) fn let_go(&mut self) {
        self.held = None;
    }
}
