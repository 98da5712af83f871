//! The mouse and the cursor on a board that is no game in play.

use super::mouse::{BoardMouse, Hit};
use super::scene::{BoardLayout, Scene};
use crate::app::context::Context;
use crate::mines::{Board, Cell, Click, Position};
use crate::ui::{Key, Keystroke, Layout, Mouse};

pub(super) struct BoardInput {
    pub(super) layout: BoardLayout,
    pub(super) mouse: BoardMouse,
    pub(super) cursor: Cell,
    pub(super) shows_cursor: bool,
}

impl BoardInput {
    pub(super) fn new(board: Board, context: &Context) -> Self {
        Self {
            layout: BoardLayout::new(board, context.largest_stage),
            mouse: BoardMouse::default(),
            cursor: Cell::new(0, 0),
            shows_cursor: false,
        }
    }

    pub(super) fn change_board(&mut self, board: Board, context: &Context) {
        if board != self.layout.board() {
            let cursor = Cell::new(
                self.cursor.x().min(board.width() - 1),
                self.cursor.y().min(board.height() - 1),
            );
            *self = Self { cursor, shows_cursor: self.shows_cursor, ..Self::new(board, context) };
        }
    }

    pub(super) fn key(&mut self, keystroke: Keystroke) -> Option<Hit> {
        if let Some((right, down)) = keystroke.key.direction() {
            let next = Cell::new(
                self.cursor.x().wrapping_add_signed(right),
                self.cursor.y().wrapping_add_signed(down),
            );
            self.point_at(if self.layout.board().contains(next) { next } else { self.cursor });
            self.shows_cursor = true;
        }
        let click = keystroke.shortcuts().find_map(|key| match key {
            Key::Enter | Key::SPACE => Some(Click::Left),
            Key::Char('f') => Some(Click::Right),
            _ => None,
        })?;
        self.shows_cursor = true;
        Some(Hit::Tile(click, self.cursor))
    }

    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        position: &Position,
        context: &mut Context,
    ) -> Option<Hit> {
        let before = self.mouse;
        self.layout.follow_wheel(mouse.gesture);
        let hit = self.mouse.follow(mouse.through(layout.stage), self.layout, position.view());
        if self.mouse != before {
            context.redraw();
        }
        if let Some(Hit::Tile(_, cell)) = hit {
            (self.cursor, self.shows_cursor) = (cell, false);
        }
        hit
    }

    pub(super) fn point_at(&mut self, cell: Cell) {
        self.cursor = cell;
        self.layout.show(cell);
    }

    pub(super) fn scene<'a>(&self, position: &Position) -> Scene<'a> {
        Scene {
            is_smiley_held: self.mouse.holds_smiley(),
            pressed: self.mouse.pressed(position),
            cursor: self.shows_cursor.then_some(self.cursor),
            ..Scene::of_tiles(self.layout, |cell| position.tile(cell))
        }
    }
}
