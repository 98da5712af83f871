//! Dragging over the analysis board paints its tiles.

use crate::mines::{Cell, Tile};

pub(super) struct Stroke {
    pub(super) tile: Tile,
    /// The tile that the pointer was on last.
    at: Cell,
    pub(super) has_moved: bool,
    /// Undo takes back the whole stroke, with the click that began it.
    pub(super) is_undoable: bool,
}

impl Stroke {
    pub(super) fn new(at: Cell, tile: Tile) -> Self {
        Self { tile, at, has_moved: false, is_undoable: false }
    }

    /// The tiles on the way there, of which a quick hand reports only some.
    pub(super) fn move_to(&mut self, to: Cell) -> Vec<Cell> {
        let from = std::mem::replace(&mut self.at, to);
        if from == to {
            return Vec::new();
        }
        self.has_moved = true;
        let steps = from.distance(to);
        let between = |from: u8, to: u8, step: u8| {
            let way = f32::from(to) - f32::from(from);
            (f32::from(from) + way * f32::from(step) / f32::from(steps)).round() as u8
        };
        let cell =
            |step| Cell::new(between(from.x(), to.x(), step), between(from.y(), to.y(), step));
        (0..=steps).map(cell).collect()
    }
}
