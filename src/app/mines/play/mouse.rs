//! The mouse over the board, as Windows had it: what is held down, and what letting go does.

use crate::app::mines::command::{BoardCommand, PlayCommand};
use crate::app::mines::scene::BoardLayout;
use crate::mines::{Cell, Game};
use crate::ui::{Button, Gesture, Mouse};

#[derive(Clone, Copy, Default, PartialEq)]
enum Held {
    #[default]
    Nothing,
    Smiley,
    Tile,
    Chord,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct BoardMouse {
    hold: Held,
    is_right_down: bool,
    cell: Option<Cell>,
    is_on_smiley: bool,
}

impl BoardMouse {
    /// Only a press on the field takes hold of tiles, and only one on the smiley of the smiley.
    pub(super) fn follow(&mut self, mouse: Mouse, layout: BoardLayout) -> Option<PlayCommand> {
        (self.cell, self.is_on_smiley) =
            (layout.cell_at(mouse.at), layout.smiley().contains(mouse.at));
        match mouse.gesture {
            Gesture::Move => None,
            Gesture::Press(button) => self.press(button, mouse.with_ctrl),
            Gesture::Release(button) => self.release(button),
        }
    }

    fn press(&mut self, button: Button, with_ctrl: bool) -> Option<PlayCommand> {
        if button == Button::Left && self.is_on_smiley {
            self.hold = Held::Smiley;
        }
        let cell = self.cell.filter(|_| self.hold != Held::Smiley)?;
        self.is_right_down |= button == Button::Right;
        self.hold = match (button, self.hold) {
            (Button::Right, Held::Nothing) => {
                return Some(PlayCommand::Board(BoardCommand::Mark(cell)));
            }
            (Button::Left, Held::Nothing) if with_ctrl => {
                return Some(PlayCommand::Board(BoardCommand::Mark(cell)));
            }
            (Button::Left, Held::Nothing) if !self.is_right_down => Held::Tile,
            _ => Held::Chord,
        };
        None
    }

    /// The first button to rise ends a chord, and leaves nothing for the second to do.
    fn release(&mut self, button: Button) -> Option<PlayCommand> {
        self.is_right_down &= button != Button::Right;
        if button != Button::Left && self.hold != Held::Chord {
            return None;
        }
        match std::mem::take(&mut self.hold) {
            Held::Nothing => None,
            Held::Smiley => self.is_on_smiley.then_some(PlayCommand::NewGame),
            Held::Tile => self.cell.map(BoardCommand::Open).map(PlayCommand::Board),
            Held::Chord => self.cell.map(BoardCommand::Chord).map(PlayCommand::Board),
        }
    }

    pub(super) fn let_go(&mut self) {
        (self.hold, self.is_right_down) = (Held::Nothing, false);
    }

    pub(super) fn cell(self) -> Option<Cell> {
        self.cell
    }

    pub(super) fn is_holding(self) -> bool {
        self.hold != Held::Nothing
    }

    pub(super) fn holds_smiley(self) -> bool {
        self.hold == Held::Smiley && self.is_on_smiley
    }

    pub(super) fn holds_tiles(self) -> bool {
        matches!(self.hold, Held::Tile | Held::Chord)
    }

    /// The tiles that look pressed.
    pub(super) fn pressed(self, game: &Game) -> Vec<Cell> {
        let Some(cell) =
            self.cell.filter(|&cell| self.holds_tiles() && game.board().contains(cell))
        else {
            return Vec::new();
        };
        let is_chord = self.hold == Held::Chord || !game.view().is_covered(cell);
        let reached = game.board().neighbours(cell).filter(|_| is_chord).chain([cell]);
        reached.filter(|&cell| game.can_open(cell)).collect()
    }
}
