//! The two panes under the game: a message, and a strip of short facts.

use super::Layout;
use crate::render::{Align, Canvas, LINE_HEIGHT, Rect, Weight};

const INDENT: i32 = 3;
const GAP: i32 = 1;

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

/// Side by side; the first takes the room that is left over. Where buttons leave too little room,
/// the second and those after it give way in turn, and the first never does.
pub(crate) fn draw_badges(canvas: &mut Canvas, layout: &Layout, badges: &[String]) {
    let Some((first, mut others)) = badges.split_first() else { return };
    if layout.buttons.width > 0 {
        let room = layout.strip.width - badge_width(first);
        let needed = |badges: &[String]| badges.iter().map(|it| badge_width(it) + GAP).sum::<i32>();
        while !others.is_empty() && needed(others) > room {
            others = &others[1..];
        }
    }
    let mut free = layout.strip;
    for badge in others.iter().rev() {
        let width = badge_width(badge);
        draw_badge(canvas, Rect { x: free.right() - width, width, ..free }, badge);
        free.width -= width + GAP;
    }
    draw_badge(canvas, free, first);
}

fn badge_width(badge: &str) -> i32 {
    Weight::Plain.width(badge) + 2 * INDENT
}

fn draw_badge(canvas: &mut Canvas, pane: Rect, badge: &str) {
    canvas.sunken(pane, 1);
    canvas.label(pane.padded(INDENT, 0), badge, Align::Left, Weight::Plain, canvas.palette.text);
}
