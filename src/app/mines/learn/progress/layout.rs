//! Where the parts of the Progress page lie.

use super::Part;
use crate::render::{LINE_HEIGHT, Rect, Size};
use crate::solver::Pattern;

/// Low enough that the message under it gets large type on a monitor of 768 lines.
pub(super) const SIZE: Size = Size::new(416, 292);
const MARGIN: i32 = 7;
const GAP: i32 = 4;
/// The sunken edge of a chart or a list.
const EDGE: i32 = 2;

/// The count of lessons, and the streak.
const TOP_LINE: Rect = Rect::new(MARGIN, 5, SIZE.width - 2 * MARGIN, LINE_HEIGHT);
const LESSONS_WIDTH: i32 = 116;
pub(super) const RATING_TITLE: Rect = below(TOP_LINE, GAP, LINE_HEIGHT);
pub(super) const RATING_CHART: Rect = below(RATING_TITLE, 1, 46);
pub(super) const RATING_MEANING: Rect = below(RATING_CHART, 1, LINE_HEIGHT);
pub(super) const PATTERNS_TITLE: Rect = below(RATING_MEANING, GAP, LINE_HEIGHT);
pub(super) const PATTERNS: Rect =
    below(PATTERNS_TITLE, 1, Pattern::ALL.len() as i32 * LINE_HEIGHT + 2 * EDGE);
pub(super) const LOSSES_TITLE: Rect = below(PATTERNS, GAP, LINE_HEIGHT);
pub(super) const LOSSES_CHART: Rect =
    below(LOSSES_TITLE, 1, SIZE.height - MARGIN - LOSSES_TITLE.bottom() - 1);

const fn below(above: Rect, gap: i32, height: i32) -> Rect {
    Rect { y: above.bottom() + gap, height, ..above }
}

/// Where the pointer chooses it.
pub(super) fn of(part: Part) -> Rect {
    let from_to = |top: Rect, bottom: Rect| Rect { height: bottom.bottom() - top.y, ..top };
    match part {
        Part::Lessons => Rect { width: LESSONS_WIDTH, ..TOP_LINE },
        Part::Streaks => Rect {
            x: TOP_LINE.x + LESSONS_WIDTH,
            width: TOP_LINE.width - LESSONS_WIDTH,
            ..TOP_LINE
        },
        Part::Rating => from_to(RATING_TITLE, RATING_MEANING),
        Part::Pattern(pattern) => {
            let first = Rect { height: LINE_HEIGHT, ..PATTERNS.inset(EDGE) };
            first.moved(0, pattern as i32 * LINE_HEIGHT)
        }
        Part::Losses => from_to(LOSSES_TITLE, LOSSES_CHART),
    }
}

/// In a pattern's row: its name, its bar, and its stage in words.
pub(super) fn columns(row: Rect) -> [Rect; 3] {
    let name = Rect { x: row.x + 3, width: 74, ..row };
    let bar = Rect { x: name.right(), width: 200, ..row }.padded(0, 2);
    let x = bar.right() + 6;
    [name, bar, Rect { x, width: row.right() - x, ..row }]
}
