//! A page of text in the place of the board: the end of the path, or of a workout.

use crate::render::{Canvas, Rect};
use crate::ui::{Focus, Panel};

const MARGIN: i32 = 9;

pub(super) fn panel() -> Panel<()> {
    Panel::new()
}

pub(super) fn draw(canvas: &mut Canvas, area: Rect, panel: Panel<()>) {
    canvas.raised(area, 3);
    Focus::new().draw(canvas, &panel, area.inset(MARGIN));
}
