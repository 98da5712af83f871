//! The analysis board: what keys, clicks and drags do to its tiles.

use super::board::Analysis;
use super::command::AnalysisCommand;
use super::stroke::Stroke;
use crate::app::context::Context;
use crate::app::mines::board_view::Hit;
use crate::mines::{Cell, Click, Mark, Tile};
use crate::ui::{Button, Gesture, Key, Keystroke, Layout, Mouse};

const COVERED: Tile = Tile::Covered(Mark::None);
/// So far outside the field, a click is one on its edge.
const EDGE_REACH: i32 = 8;

/// A left click counts up, and a right click covers and then flags.
fn after_click(click: Click, tile: Tile) -> Tile {
    match (click, tile) {
        (Click::Right, COVERED) => Tile::Covered(Mark::Flag),
        (Click::Right, _) | (_, Tile::Number(8)) => COVERED,
        (_, Tile::Number(number)) => Tile::Number(number + 1),
        _ => Tile::Number(0),
    }
}

impl Analysis {
    fn edit_for(&self, hit: Hit) -> AnalysisCommand {
        let Hit::Tile(click, cell) = hit else { return AnalysisCommand::Clear };
        if self.adviser.is_choosing() {
            return AnalysisCommand::Explain(cell);
        }
        AnalysisCommand::Set(cell, after_click(click, self.draft.sketch.position.tile(cell)))
    }

    pub(super) fn follow_key(&mut self, keystroke: Keystroke) -> Option<AnalysisCommand> {
        let cursor = self.board_view.pointed().unwrap_or(self.board_view.cursor());
        let typed = keystroke.shortcuts().find_map(|key| match key {
            Key::Char(digit @ '0'..='8') => Some(Tile::Number(digit as u8 - b'0')),
            Key::Char('f') if self.draft.sketch.position.is_flagged(cursor) => Some(COVERED),
            Key::Char('f') => Some(Tile::Covered(Mark::Flag)),
            Key::Delete | Key::Backspace => Some(COVERED),
            _ => None,
        });
        if let Some(tile) = typed {
            self.board_view.set_cursor(cursor);
            self.board_view.show_cursor();
            return Some(AnalysisCommand::Set(cursor, tile));
        }
        let hit = self.board_view.key(keystroke)?;
        Some(self.edit_for(hit))
    }

    pub(super) fn follow_mouse(
        &mut self,
        mut mouse: Mouse,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<AnalysisCommand> {
        let on_stage = mouse.through(layout.stage).at;
        let edge = self.edges(EDGE_REACH).iter().position(|edge| edge.contains(on_stage));
        if mouse.gesture == Gesture::Press(Button::Left)
            && self.shown_picture().is_some()
            && let Some(side) = edge
        {
            return Some(AnalysisCommand::ToggleCut(side));
        }
        // A tile of the picture is the same as that of the board.
        let pane = self.board_view.layout();
        let picture = layout.stage.to_window(pane.field().moved(pane.size().width, 0));
        if self.shown_picture().is_some() && picture.contains(mouse.at) {
            mouse.at.x -= pane.size().width * layout.stage.scale;
        }
        let view = self.draft.sketch.position.view();
        let hit = self.board_view.mouse(mouse, layout, view, true, context);
        match (mouse.gesture, self.board_view.under_pointer()) {
            (Gesture::Press(button), Some(cell)) if !self.adviser.is_choosing() => {
                self.begin_stroke(cell, button, hit.is_some());
            }
            (Gesture::Move, Some(cell)) => self.paint_to(cell, context),
            (Gesture::Release(_), _) => {
                let stroke = self.stroke.take();
                if stroke.is_some_and(|stroke| stroke.has_moved) {
                    return None;
                }
            }
            _ => {}
        }
        hit.map(|hit| self.edit_for(hit))
    }

    /// The left button spreads the number that it begins on, or opens. The right one goes on as
    /// its click began.
    fn begin_stroke(&mut self, cell: Cell, button: Button, has_clicked: bool) {
        let tile = self.draft.sketch.position.tile(cell);
        self.stroke = match (button, tile) {
            _ if has_clicked => {
                let mut stroke = Stroke::new(cell, after_click(Click::Right, tile));
                stroke.is_undoable = true;
                Some(stroke)
            }
            (Button::Left, Tile::Number(_)) => Some(Stroke::new(cell, tile)),
            (Button::Left, _) => Some(Stroke::new(cell, Tile::Number(0))),
            _ => None,
        };
    }

    fn paint_to(&mut self, cell: Cell, context: &mut Context) {
        let Some(stroke) = &mut self.stroke else { return };
        let cells = stroke.move_to(cell);
        if cells.is_empty() {
            return;
        }
        let draft = self.draft.with_tiles(&cells, stroke.tile);
        if draft.sketch == self.draft.sketch {
            return;
        }
        if std::mem::replace(&mut stroke.is_undoable, true) {
            self.draft = draft;
            self.follow(context);
        } else {
            self.edit(draft, context);
        }
        context.redraw();
    }
}
