//! Where the browser's buttons, columns and rows lie.

use super::selection::Column;
use crate::render::{LINE_HEIGHT, Rect, Size};

pub(super) const SIZE: Size = Size::new(352, 268);
pub(super) const ROWS: usize = 16;
/// Below the two rows of buttons.
pub(super) const PAGE: Rect = Rect::new(8, 46, SIZE.width - 16, SIZE.height - 52);
pub(super) const LIST: Rect =
    Rect::new(PAGE.x, PAGE.y + 16, PAGE.width, ROWS as i32 * LINE_HEIGHT + 4);
pub(super) const SCROLL_BAR: Rect = Rect::new(LIST.right() - 10, LIST.y + 2, 8, LIST.height - 4);
const COLUMN_WIDTHS: [i32; 7] = [64, 66, 54, 44, 28, 38, 30];

/// One of four, in the first or the second row.
pub(super) fn button(row: i32, index: usize) -> Rect {
    Rect::new(PAGE.x + index as i32 * PAGE.width / 4, 7 + 19 * row, PAGE.width / 4, 17)
}

pub(super) fn heading(column: Column) -> Rect {
    let x = LIST.x + 2 + COLUMN_WIDTHS[..column as usize].iter().sum::<i32>();
    Rect::new(x, PAGE.y, COLUMN_WIDTHS[column as usize], 15)
}

pub(super) fn row(index: usize) -> Rect {
    Rect::new(
        LIST.x + 2,
        LIST.y + 2 + index as i32 * LINE_HEIGHT,
        SCROLL_BAR.x - LIST.x - 2,
        LINE_HEIGHT,
    )
}
