//! The mouse over the board, as Windows had it: what is held down, and what letting go does.

use super::{Act, Order};
use crate::app::mines::scene::Frame;
use crate::mines::{Cell, Game};
use crate::ui::{Button, Gesture, Mouse};

#[derive(Clone, Copy, Default, PartialEq)]
enum Hold {
    #[default]
    Nothing,
    Smiley,
    Tile,
    Chord,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Grip {
    hold: Hold,
    is_right_down: bool,
    cell: Option<Cell>,
    is_on_smiley: bool,
}

impl Grip {
    /// Only a press on the field takes hold of tiles, and only one on the smiley of the smiley.
    pub(super) fn follow(&mut self, mouse: Mouse, frame: Frame) -> Option<Order> {
        (self.cell, self.is_on_smiley) =
            (frame.cell_at(mouse.at), frame.smiley().contains(mouse.at));
        match mouse.gesture {
            Gesture::Move => None,
            Gesture::Press(button) => self.press(button, mouse.with_ctrl),
            Gesture::Release(button) => self.release(button),
        }
    }

    fn press(&mut self, button: Button, with_ctrl: bool) -> Option<Order> {
        if button == Button::Left && self.is_on_smiley {
            self.hold = Hold::Smiley;
        }
        let cell = self.cell.filter(|_| self.hold != Hold::Smiley)?;
        self.is_right_down |= button == Button::Right;
        self.hold = match (button, self.hold) {
            (Button::Right, Hold::Nothing) => return Some(Order::Act(Act::Mark(cell))),
            (Button::Left, Hold::Nothing) if with_ctrl => return Some(Order::Act(Act::Mark(cell))),
            (Button::Left, Hold::Nothing) if !self.is_right_down => Hold::Tile,
            _ => Hold::Chord,
        };
        None
    }

    /// The first button to rise ends a chord, and leaves nothing for the second to do.
    fn release(&mut self, button: Button) -> Option<Order> {
        self.is_right_down &= button != Button::Right;
        if button != Button::Left && self.hold != Hold::Chord {
            return None;
        }
        match std::mem::take(&mut self.hold) {
            Hold::Nothing => None,
            Hold::Smiley => self.is_on_smiley.then_some(Order::NewGame),
            Hold::Tile => self.cell.map(Act::Open).map(Order::Act),
            Hold::Chord => self.cell.map(Act::Chord).map(Order::Act),
        }
    }

    pub(super) fn let_go(&mut self) {
        (self.hold, self.is_right_down) = (Hold::Nothing, false);
    }

    pub(super) fn cell(self) -> Option<Cell> {
        self.cell
    }

    pub(super) fn is_holding(self) -> bool {
        self.hold != Hold::Nothing
    }

    pub(super) fn holds_smiley(self) -> bool {
        self.hold == Hold::Smiley && self.is_on_smiley
    }

    pub(super) fn holds_tiles(self) -> bool {
        matches!(self.hold, Hold::Tile | Hold::Chord)
    }

    /// The tiles that look pressed.
    pub(super) fn pressed(self, game: &Game) -> Vec<Cell> {
        let Some(cell) =
            self.cell.filter(|&cell| self.holds_tiles() && game.board().contains(cell))
        else {
            return Vec::new();
        };
        let is_chord = self.hold == Hold::Chord || !game.view().is_covered(cell);
        let reached = game.board().neighbours(cell).filter(|_| is_chord).chain([cell]);
        reached.filter(|&cell| game.can_open(cell)).collect()
    }
}
