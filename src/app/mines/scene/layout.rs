//! Where everything of the classic window lies, in logical pixels.

use crate::mines::{Board, Cell, PointerPath};
use crate::render::{LED_SIZE, Point, Rect, Size};
use crate::ui::Gesture;

pub(in crate::app::mines) const CLASSIC_TILE: i32 = PointerPath::USUAL_TILE_SIZE as i32;
const TILES_PER_NOTCH: i32 = 3;
const MARGIN: i32 = 12;
const ABOVE_FIELD: i32 = 55;
/// How thick a scroll mark is, and how far from the field.
const SCROLL_MARK: i32 = 4;
const SMILEY: Size = Size::new(26, 26);
/// The header needs the width of so many tiles.
const LEAST_COLUMNS: i32 = 8;

/// A board that is larger than the room for it scrolls, by whole tiles.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct BoardLayout {
    board: Board,
    /// The tiles in sight.
    shown: Rect,
    /// The tiles that the frame has room for. A smaller board lies in its middle.
    room: Size,
    /// The side of a tile.
    tile: i32,
}

impl BoardLayout {
    pub(crate) fn new(board: Board, tile: i32, largest_stage: Size) -> Self {
        let fitting = |side: u8, pixels: i32| i32::from(side).min((pixels / tile).max(1));
        let columns = fitting(board.width(), largest_stage.width - 2 * MARGIN);
        let rows = fitting(board.height(), largest_stage.height - ABOVE_FIELD - MARGIN);
        let room = Size::new(columns.max(LEAST_COLUMNS), rows);
        Self { board, shown: Rect::new(0, 0, columns, rows), room, tile }
    }

    /// In a frame for so many tiles, whatever the size of the board.
    pub(crate) fn framed(board: Board, room: Size) -> Self {
        let columns = room.width.min(board.width().into());
        let rows = room.height.min(board.height().into());
        Self { board, shown: Rect::new(0, 0, columns, rows), room, tile: CLASSIC_TILE }
    }

    /// Scrolls so that the middle between two corners is as near to the middle as it can be.
    pub(crate) fn centre_between(&mut self, first: Cell, last: Cell) {
        let start =
            |first: u8, last: u8, shown: i32| (i32::from(first) + i32::from(last) + 1 - shown) / 2;
        let x = start(first.x(), last.x(), self.shown.width);
        let y = start(first.y(), last.y(), self.shown.height);
        self.scroll(x - self.shown.x, y - self.shown.y);
    }

    /// Scrolls if the gesture is the wheel's.
    pub(crate) fn follow_wheel(&mut self, gesture: Gesture) {
        if let Gesture::Wheel(right, down) = gesture {
            self.scroll(TILES_PER_NOTCH * i32::from(right), TILES_PER_NOTCH * i32::from(down));
        }
    }

    fn scroll(&mut self, right: i32, down: i32) {
        let Rect { x, y, width, height } = self.shown;
        self.shown.x = (x + right).clamp(0, i32::from(self.board.width()) - width);
        self.shown.y = (y + down).clamp(0, i32::from(self.board.height()) - height);
    }

    /// Scrolls no further than it takes to show `cell` and its neighbours.
    pub(crate) fn show(&mut self, cell: Cell) {
        let beyond = |at: u8, first: i32, end: i32| {
            (i32::from(at) - 1 - first).min(0) + (i32::from(at) + 2 - end).max(0)
        };
        let Rect { x, y, .. } = self.shown;
        self.scroll(
            beyond(cell.x(), x, self.shown.right()),
            beyond(cell.y(), y, self.shown.bottom()),
        );
    }

    pub(crate) fn shows(self, cell: Cell) -> bool {
        self.shown.contains(Point::new(cell.x().into(), cell.y().into()))
    }

    /// Beside and below the field of a board that scrolls: which part of it is in sight.
    pub(crate) fn scroll_marks(self) -> Vec<Rect> {
        let field = self.field();
        let shown = self.shown;
        let columns = i32::from(self.board.width());
        let rows = i32::from(self.board.height());
        let mut marks = Vec::new();
        if shown.width < columns {
            let x = field.x + field.width * shown.x / columns;
            let width = field.width * shown.width / columns;
            marks.push(Rect::new(x, field.bottom() + SCROLL_MARK, width, SCROLL_MARK));
        }
        if shown.height < rows {
            let y = field.y + field.height * shown.y / rows;
            let height = field.height * shown.height / rows;
            marks.push(Rect::new(field.right() + SCROLL_MARK, y, SCROLL_MARK, height));
        }
        marks
    }

    /// For so many tiles, each of `tile` pixels.
    pub(crate) const fn size_for(tiles: Size, tile: i32) -> Size {
        Size::new(tiles.width * tile + 2 * MARGIN, ABOVE_FIELD + tiles.height * tile + MARGIN)
    }

    pub(crate) fn size(self) -> Size {
        Self::size_for(self.room, self.tile)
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
        let room = self.room.times(self.tile).at(Point::new(MARGIN, ABOVE_FIELD));
        room.centred(self.shown.size().times(self.tile))
    }

    /// Where the whole board's top left corner lies, in sight or not.
    pub(crate) fn origin(self) -> Point {
        self.field().corner().moved(-self.shown.x * self.tile, -self.shown.y * self.tile)
    }

    /// From that corner, as if the tiles had their classic size.
    pub(crate) fn on_classic_tiles(self, point: Point) -> Point {
        let origin = self.origin();
        let scaled = |pixels: i32| (pixels * CLASSIC_TILE).div_euclid(self.tile);
        Point::new(scaled(point.x - origin.x), scaled(point.y - origin.y))
    }

    pub(crate) fn tile(self, cell: Cell) -> Rect {
        let corner =
            self.origin().moved(i32::from(cell.x()) * self.tile, i32::from(cell.y()) * self.tile);
        Size::new(self.tile, self.tile).at(corner)
    }

    pub(crate) fn cell_at(self, point: Point) -> Option<Cell> {
        if !self.field().contains(point) {
            return None;
        }
        let origin = self.origin();
        let tiles = |pixels: i32| (pixels / self.tile) as u8;
        Some(Cell::new(tiles(point.x - origin.x), tiles(point.y - origin.y)))
    }

    pub(crate) fn tile_size(self) -> i32 {
        self.tile
    }

    pub(crate) fn board(self) -> Board {
        self.board
    }
}
