//! What is drawn on tiles of each size. No sprite is ever stretched: tiles of 24 pixels and more
//! have a set of their own, and each set lies in the middle of its tile.

use crate::render::{Canvas, Colour, Point, Rect, Size, Sprite};

/// A sprite, and its corner within the square that its set was drawn for.
#[derive(Clone, Copy)]
pub(super) struct Glyph(Sprite, Point);

pub(super) struct Art {
    side: i32,
    pub(super) bevel: i32,
    numbers: [Sprite; 8],
    number_corner: Point,
    pub(super) flag: Glyph,
    pub(super) question: Glyph,
    pub(super) mine: Glyph,
    pub(super) cross: Glyph,
    pub(super) burst: Glyph,
}

const CLASSIC: Art = Art {
    side: 16,
    bevel: 2,
    numbers: Sprite::NUMBERS,
    number_corner: Point::new(3, 3),
    flag: Glyph(Sprite::FLAG, Point::new(4, 3)),
    question: Glyph(Sprite::QUESTION, Point::new(5, 3)),
    mine: Glyph(Sprite::MINE, Point::new(2, 2)),
    cross: Glyph(Sprite::CROSS, Point::new(2, 3)),
    burst: Glyph(Sprite::BURST, Point::new(1, 1)),
};

const LARGE: Art = Art {
    side: 24,
    bevel: 3,
    numbers: Sprite::LARGE_NUMBERS,
    number_corner: Point::new(5, 5),
    flag: Glyph(Sprite::LARGE_FLAG, Point::new(6, 4)),
    question: Glyph(Sprite::LARGE_QUESTION, Point::new(7, 4)),
    mine: Glyph(Sprite::LARGE_MINE, Point::new(3, 3)),
    cross: Glyph(Sprite::LARGE_CROSS, Point::new(3, 3)),
    burst: Glyph(Sprite::LARGE_BURST, Point::new(1, 1)),
};

impl Art {
    pub(super) fn for_tile(tile: Rect) -> &'static Self {
        if tile.width >= LARGE.side { &LARGE } else { &CLASSIC }
    }

    /// From 1 to 8.
    pub(super) fn number(&self, number: u8) -> Glyph {
        Glyph(self.numbers[usize::from(number) - 1], self.number_corner)
    }

    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        Glyph(sprite, at): Glyph,
        tile: Rect,
        ink: Colour,
    ) {
        let square = tile.centred(Size::new(self.side, self.side));
        canvas.sprite(sprite, square.corner().moved(at.x, at.y), ink);
    }
}
