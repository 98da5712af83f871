//! Where the time report's buttons, rows and tips lie.

use super::Criterion;
use crate::app::history::layout::{self as browser, PAGE};
use crate::coach::speed::Part;
use crate::render::{LINE_HEIGHT, Rect, Size};

pub(super) const SIZE: Size = Size::new(browser::SIZE.width, 286);
/// Below the buttons.
pub(super) const BODY: Rect = Rect::new(PAGE.x, 27, PAGE.width, SIZE.height - 33);
const ROW_HEIGHT: i32 = 13;
const PADDING: i32 = 3;
/// The headings, the parts and their sum.
const ROWS: i32 = Part::ALL.len() as i32 + 2;
pub(super) const TABLE: Rect = Rect { height: ROWS * ROW_HEIGHT + 2 * PADDING, ..BODY };
pub(super) const TIP_HEADING_HEIGHT: i32 = 15;
const TIP_HEIGHT: i32 = TIP_HEADING_HEIGHT + 2 * LINE_HEIGHT + 4;
const EXAMPLE_WIDTH: i32 = 46;
const EXAMPLES: i32 = 3;

pub(super) fn criterion(index: i32) -> Rect {
    browser::tab(index, Criterion::ALL.len())
}

/// Of the table, from 0 for its headings.
pub(super) fn row(number: usize) -> Rect {
    let inner = TABLE.padded(2 * PADDING, PADDING);
    Rect { y: inner.y + number as i32 * ROW_HEIGHT, height: ROW_HEIGHT, ..inner }
}

pub(super) fn row_of(part: Part) -> Rect {
    row(part as usize + 1)
}

pub(super) fn tip(number: usize) -> Rect {
    Rect { y: TABLE.bottom() + 4 + number as i32 * TIP_HEIGHT, height: TIP_HEIGHT, ..BODY }
}

/// At the right end of its tip's heading.
pub(super) fn example(tip_number: usize, number: usize) -> Rect {
    let tip = tip(tip_number);
    let x = tip.right() - (EXAMPLES - number as i32) * EXAMPLE_WIDTH;
    Rect::new(x, tip.y, EXAMPLE_WIDTH, TIP_HEADING_HEIGHT)
}
