//! Where everything of the classic window lies, in logical pixels.

use crate::mines::{Board, Cell};
use crate::render::{LED_SIZE, Point, Rect, Size};

const TILE: i32 = 16;
const MARGIN: i32 = 12;
const ABOVE_FIELD: i32 = 55;
const SMILEY: Size = Size::new(26, 26);
/// The header needs the width of so many tiles.
const LEAST_COLUMNS: i32 = 8;

#[derive(Clone, Copy)]
pub(crate) struct Frame {
    columns: i32,
    rows: i32,
}

impl Frame {
    pub(crate) fn new(board: Board) -> Self {
        Self { columns: board.width().into(), rows: board.height().into() }
    }

    pub(crate) fn size(self) -> Size {
        Size::new(
            self.columns.max(LEAST_COLUMNS) * TILE + 2 * MARGIN,
            ABOVE_FIELD + self.rows * TILE + MARGIN,
        )
    }

    pub(crate) fn header(self) -> Rect {
        Rect::new(9, 9, self.size().width - 18, 37)
    }

    pub(crate) fn mine_counter(self) -> Point {
        Point::new(17, 16)
    }

    pub(crate) fn stopwatch(self) -> Point {
        Point::new(self.size().width - 17 - LED_SIZE.width, 16)
    }

    pub(crate) fn smiley(self) -> Rect {
        SMILEY.at(Point::new((self.size().width - SMILEY.width) / 2, 15))
    }

    pub(crate) fn field(self) -> Rect {
        let width = self.columns * TILE;
        Rect::new((self.size().width - width) / 2, ABOVE_FIELD, width, self.rows * TILE)
    }

    pub(crate) fn tile(self, cell: Cell) -> Rect {
        let corner =
            self.field().corner().moved(i32::from(cell.x()) * TILE, i32::from(cell.y()) * TILE);
        Size::new(TILE, TILE).at(corner)
    }

    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        let field = self.field();
        let tiles = |pixels: i32| (pixels / TILE) as u8;
        field.contains(point).then(|| Cell::new(tiles(point.x - field.x), tiles(point.y - field.y)))
    }
}
