//! The board and its discs: where each part lies, and how it looks.

use super::setup::Seat;
use crate::four::{COLUMNS, Column, ROWS};
use crate::render::{Canvas, Colour, Point, Rect, Size, Sprite};

pub(super) const CELL: i32 = 32;
const MARGIN: i32 = 12;
pub(super) const BOARD: Rect = Rect::new(MARGIN, 71, COLUMNS as i32 * CELL, ROWS as i32 * CELL);
pub(super) const SIZE: Size = Size::new(BOARD.right() + MARGIN, BOARD.bottom() + MARGIN);
pub(super) const HEADER: Rect = Rect::new(9, 9, SIZE.width - 18, 26);

/// The square of a place. Rows count from 0 at the bottom.
pub(super) fn square(column: Column, row: usize) -> Rect {
    Size::new(CELL, CELL).at(Point::new(
        BOARD.x + column.index() as i32 * CELL,
        BOARD.bottom() - (row as i32 + 1) * CELL,
    ))
}

pub(crate) fn hole(column: Column, row: usize) -> Rect {
    square(column, row).inset(3)
}

pub(crate) fn button(column: Column) -> Rect {
    Rect { y: 50, height: 16, ..square(column, 0).padded(1, 0) }
}

/// Where a column's rating is written.
pub(super) fn rating(column: Column) -> Rect {
    Rect { y: 37, height: 12, ..square(column, 0) }
}

/// A column is hit anywhere from its button down.
pub(super) fn column_at(point: Point) -> Option<Column> {
    let reach = |column| Rect {
        y: button(column).y,
        height: BOARD.bottom() - button(column).y,
        ..square(column, 0)
    };
    Column::all().find(|&column| reach(column).contains(point))
}

pub(super) fn draw_frame(canvas: &mut Canvas) {
    canvas.fill_around(SIZE.bounds(), BOARD, canvas.palette.face);
    canvas.raised(SIZE.bounds(), 3);
    canvas.sunken(BOARD.inset(-3), 3);
}

/// A colour, and the mark of a seat for those who cannot tell colours apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Disc {
    pub(super) colour: Colour,
    pub(super) seat: Seat,
}

impl Disc {
    pub(super) fn draw(self, canvas: &mut Canvas, bounds: Rect) {
        canvas.disc(bounds, Colour::BLACK);
        let face = bounds.inset(1);
        canvas.disc(face, self.colour.mixed(Colour::BLACK, 35));
        let lit = Rect { width: face.width - 1, height: face.height - 1, ..face };
        canvas.disc(lit, self.colour.mixed(Colour::WHITE, 50));
        canvas.disc(face.inset(1), self.colour);
        self.draw_mark(canvas, bounds, self.colour.mixed(Colour::BLACK, 70));
    }

    /// Where it would land.
    fn draw_preview(self, canvas: &mut Canvas, bounds: Rect) {
        let (ink, darkness) = (self.colour.mixed(Colour::WHITE, 20), darkness(canvas));
        canvas.disc(bounds.inset(1), ink);
        canvas.disc(bounds.inset(3), darkness);
        self.draw_mark(canvas, bounds, ink);
    }

    fn draw_mark(self, canvas: &mut Canvas, bounds: Rect, ink: Colour) {
        let mark = match self.seat {
            Seat::One => Sprite::RING,
            Seat::Two => Sprite::SALTIRE,
        };
        canvas.sprite(mark, bounds.centred(Size::new(10, 10)).corner(), ink);
    }
}

/// What shows through an empty hole.
fn darkness(canvas: &Canvas) -> Colour {
    canvas.palette.shadow.mixed(Colour::BLACK, 50)
}

/// What a place on the board holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Empty,
    Preview(Disc),
    Filled(Disc),
    Winning(Disc),
}

impl Place {
    pub(super) fn draw(canvas: &mut Canvas, square: Rect, place: Self) {
        let (palette, hole) = (canvas.palette, square.inset(3));
        let is_winning = matches!(place, Self::Winning(_));
        canvas.fill(square, if is_winning { palette.selection } else { palette.face });
        canvas.raised(square, 1);
        canvas.disc(hole.moved(1, 1), palette.light);
        canvas.disc(hole.moved(-1, -1), palette.shadow);
        canvas.disc(hole, darkness(canvas));
        match place {
            Self::Empty => {}
            Self::Preview(disc) => disc.draw_preview(canvas, hole),
            Self::Filled(disc) => disc.draw(canvas, hole),
            Self::Winning(disc) => {
                canvas.disc(hole.inset(-2), palette.selected_text);
                disc.draw(canvas, hole);
            }
        }
    }
}
