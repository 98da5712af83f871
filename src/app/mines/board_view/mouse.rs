//! The mouse over the classic window: what is held down, and what letting go does.

use crate::app::mines::scene::BoardLayout;
use crate::mines::{Buttons, Cell, Click, PointerAction, Position, View};
use crate::ui::{Button, Gesture, Hold, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Hit {
    Smiley,
    Tile(Click, Cell),
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct BoardMouse {
    buttons: Buttons,
    smiley: Hold<()>,
    cell: Option<Cell>,
}

pub(in crate::app::mines) fn pointer_action(gesture: Gesture) -> Option<PointerAction> {
    Some(match gesture {
        Gesture::Move => PointerAction::Move,
        Gesture::Press(Button::Left) => PointerAction::LeftDown,
        Gesture::Release(Button::Left) => PointerAction::LeftUp,
        Gesture::Press(Button::Right) => PointerAction::RightDown,
        Gesture::Release(Button::Right) => PointerAction::RightUp,
        Gesture::Press(Button::Middle) => PointerAction::MiddleDown,
        Gesture::Release(Button::Middle) => PointerAction::MiddleUp,
        Gesture::Wheel(..) => return None,
    })
}

impl BoardMouse {
    /// Only a press on the field takes hold of tiles, and only one on the smiley of the smiley.
    pub(super) fn follow(&mut self, mouse: Mouse, layout: BoardLayout, view: &View) -> Option<Hit> {
        self.cell = layout.cell_at(mouse.at);
        let on_smiley = layout.smiley().contains(mouse.at).then_some(());
        if self.smiley.follow(mouse.gesture, on_smiley).is_some() {
            return Some(Hit::Smiley);
        }
        if mouse.is_press() && (self.cell.is_none() || self.smiley.held().is_some()) {
            return None;
        }
        let is_on_covered = self.cell.is_some_and(|cell| view.is_covered(cell));
        let click = match pointer_action(mouse.gesture)? {
            PointerAction::MiddleUp if !self.buttons.is_middle_down() => return None,
            PointerAction::LeftDown if mouse.with_ctrl && !self.holds_tiles() => Click::Right,
            action => self.buttons.follow(action, is_on_covered)?,
        };
        Some(Hit::Tile(click, self.cell?))
    }

    pub(super) fn let_go(&mut self) {
        *self = Self { cell: self.cell, ..Self::default() };
    }

    pub(super) fn cell(self) -> Option<Cell> {
        self.cell
    }

    pub(super) fn is_holding(self) -> bool {
        self.holds_tiles() || self.smiley.held().is_some()
    }

    pub(super) fn holds_smiley(self) -> bool {
        self.smiley.pressed().is_some()
    }

    pub(super) fn holds_tiles(self) -> bool {
        self.buttons.coming_click().is_some()
    }

    /// The tiles that look pressed.
    pub(super) fn pressed(self, position: &Position, left_click_chords: bool) -> Vec<Cell> {
        let (Some(click), Some(cell)) = (self.buttons.coming_click(), self.cell) else {
            return Vec::new();
        };
        let mut pressed = vec![cell];
        if click == Click::Chord || left_click_chords && !position.view().is_covered(cell) {
            pressed.extend(position.board().neighbours(cell));
        }
        pressed.retain(|&cell| position.view().is_covered(cell) && !position.is_flagged(cell));
        pressed
    }
}
