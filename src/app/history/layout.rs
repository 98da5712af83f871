//! Where the browser's buttons, columns and list lie.

use super::column::Column;
use crate::render::{Rect, Size};
use crate::ui::List;

pub(super) const SIZE: Size = Size::new(440, 268);
const BUTTON_HEIGHT: i32 = 17;
const TABS_TOP: i32 = 7;
const FILTERS_TOP: i32 = TABS_TOP + BUTTON_HEIGHT + 2;
/// Below the two rows of buttons.
pub(super) const PAGE: Rect = Rect::new(8, 46, SIZE.width - 16, SIZE.height - 52);
const HEADING_HEIGHT: i32 = 15;
pub(super) const LIST: Rect =
    Rect::new(PAGE.x, PAGE.y + HEADING_HEIGHT + 1, PAGE.width, List::height_for(16));

/// One of `count` buttons in the top row.
pub(super) fn tab(index: i32, count: usize) -> Rect {
    let edge = |index| PAGE.x + PAGE.width * index / count as i32;
    Rect::new(edge(index), TABS_TOP, edge(index + 1) - edge(index), BUTTON_HEIGHT)
}

/// One of those under them, which narrow the games.
pub(super) fn filter(index: i32, count: usize) -> Rect {
    Rect { y: FILTERS_TOP, ..tab(index, count) }
}

pub(super) fn heading(column: Column) -> Rect {
    let before = Column::ALL.into_iter().take_while(|&other| other != column);
    let x = LIST.x + 2 + before.map(width).sum::<i32>();
    Rect::new(x, PAGE.y, width(column), HEADING_HEIGHT)
}

/// Where a column's text goes in a row of the list.
pub(super) fn cell(row: Rect, column: Column) -> Rect {
    Rect { y: row.y, height: row.height, ..heading(column).padded(1, 0) }
}

/// Where a best's row says whether it had flags. That is longer than an outcome, and takes room
/// that the name of a standard level leaves.
pub(super) fn flags_cell(row: Rect) -> Rect {
    const BORROWED: i32 = 12;
    let cell = cell(row, Column::Outcome);
    Rect { x: cell.x - BORROWED, width: cell.width + BORROWED, ..cell }
}

fn width(column: Column) -> i32 {
    match column {
        Column::Date => 64,
        Column::Player => 88,
        Column::Board => 66,
        Column::Outcome => 54,
        Column::Time => 44,
        Column::ThreeBv => 28,
        Column::Speed => 38,
        Column::Efficiency => 30,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;
    use crate::mines::Level;
    use crate::render::Weight;

    #[test]
    fn the_word_on_flags_leaves_room_for_each_levels_name() {
        let room = flags_cell(LIST).x - cell(LIST, Column::Board).x;
        for language in Language::ALL {
            for name in [Level::Easy, Level::Medium, Level::Hard].map(|it| language.level(it)) {
                assert!(Weight::Plain.width(&name) + 2 < room, "{name}");
            }
        }
    }
}
