//! The two panes under the game: a message, and a strip of short facts.

use super::Layout;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Weight};

const INDENT: i32 = 3;

/// A long message takes more lines, first from the game's frame above it.
pub(crate) fn draw_message(canvas: &mut Canvas, layout: &Layout, message: &str) {
    let mut pane = layout.message;
    let text_area = |pane: Rect| pane.padded(INDENT, 2);
    let lines = Weight::Plain.wrap(message, text_area(pane).width).len() as i32;
    let lacking = lines * LINE_HEIGHT - text_area(pane).height;
    if lacking > 0 {
        pane = Rect { y: pane.y - lacking, height: pane.height + lacking, ..pane };
        canvas.fill(pane.inset(-1), canvas.palette.face);
    }
    canvas.sunken(pane, 1);
    canvas.paragraph(text_area(pane), message, canvas.palette.text);
}

/// Side by side; the first takes the room that is left over.
pub(crate) fn draw_badges(canvas: &mut Canvas, layout: &Layout, badges: &[String]) {
    let mut free = layout.strip;
    for (index, badge) in badges.iter().enumerate().rev() {
        let width = if index == 0 { free.width } else { Weight::Plain.width(badge) + 2 * INDENT };
        let pane = Rect { x: free.right() - width, width, ..free };
        canvas.sunken(pane, 1);
        canvas.label(
            pane.padded(INDENT, 0),
            badge,
            Align::Left,
            Weight::Plain,
            canvas.palette.text,
        );
        free.width -= width + 1;
    }
}
