//! The board and its discs: where each part lies, and how it looks.

use super::players::Seat;
use crate::four::{COLUMNS, Column, ROWS};
use crate::render::{Align, Canvas, Colour, Point, Rect, Size, Sprite, Weight};

pub(super) const CELL: i32 = 32;
const PLASTIC: Colour = Colour(0x1450D2);
/// What shows through an empty hole.
pub(super) const DARKNESS: Colour = Colour(0x0A1430);
const MARGIN: i32 = 12;
pub(super) const BOARD: Rect = Rect::new(MARGIN, 83, COLUMNS as i32 * CELL, ROWS as i32 * CELL);
pub(super) const SIZE: Size = Size::new(BOARD.right() + MARGIN, BOARD.bottom() + MARGIN);
pub(super) const HEADER: Rect = Rect::new(9, 9, SIZE.width - 18, 26);
/// One line of text, where a game has its ratings.
pub(super) const CAPTION: Rect = Rect::new(BOARD.x, 37, BOARD.width, 23);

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
    Rect { y: 62, height: 16, ..square(column, 0).padded(1, 0) }
}

/// Where a column's rating is written.
pub(super) fn rating(column: Column) -> Rect {
    Rect { y: CAPTION.y, height: CAPTION.height, ..square(column, 0) }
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
    pub(super) fn draw_preview(self, canvas: &mut Canvas, bounds: Rect) {
        let ink = self.colour.mixed(Colour::WHITE, 20);
        canvas.disc(bounds.inset(1), ink);
        canvas.disc(bounds.inset(3), DARKNESS);
        self.draw_mark(canvas, bounds, ink);
    }

    /// One of the moves that could follow.
    pub(super) fn draw_numbered(self, canvas: &mut Canvas, bounds: Rect, number: u8) {
        canvas.disc(bounds.inset(1), self.colour);
        canvas.disc(bounds.inset(4), DARKNESS);
        canvas.label(bounds, &number.to_string(), Align::Centre, Weight::Bold, Colour::WHITE);
    }

    fn draw_mark(self, canvas: &mut Canvas, bounds: Rect, ink: Colour) {
        let mark = match self.seat {
            Seat::One => Sprite::RING,
            Seat::Two => Sprite::SALTIRE,
        };
        canvas.sprite(mark, bounds.centred(Size::new(10, 10)).corner(), ink);
    }
}

/// What a place on the board holds.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Place {
    Empty,
    Preview(Disc),
    Filled(Disc),
    Last(Disc),
    Winning(Disc),
}

impl Place {
    pub(super) fn draw(canvas: &mut Canvas, square: Rect, place: Self) {
        let hole = square.inset(3);
        canvas.fill(
            square,
            if matches!(place, Self::Winning(_)) { Colour(0x000080) } else { PLASTIC },
        );
        canvas.disc(hole.moved(1, 1), PLASTIC.mixed(Colour::WHITE, 40));
        canvas.disc(hole.moved(-1, -1), PLASTIC.mixed(Colour::BLACK, 40));
        canvas.disc(hole, DARKNESS);
        match place {
            Self::Empty => {}
            Self::Preview(disc) => disc.draw_preview(canvas, hole),
            Self::Filled(disc) => disc.draw(canvas, hole),
            Self::Last(disc) | Self::Winning(disc) => {
                canvas.disc(hole.inset(-2), Colour::WHITE);
                disc.draw(canvas, hole);
            }
        }
    }
}
