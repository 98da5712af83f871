//! Circles, as rows of whole pixels.

use super::{Canvas, Colour, Rect};

impl Canvas<'_> {
    /// Fills the circle that fits the square `bounds`.
    pub(crate) fn disc(&mut self, bounds: Rect, colour: Colour) {
        for (y, gap) in gaps(bounds) {
            self.fill(Rect::new(bounds.x + gap, y, bounds.width - 2 * gap, 1), colour);
        }
    }

    /// Fills what [`Canvas::disc`] leaves of the square.
    pub(crate) fn fill_around_disc(&mut self, bounds: Rect, colour: Colour) {
        for (y, gap) in gaps(bounds) {
            self.fill(Rect::new(bounds.x, y, gap, 1), colour);
            self.fill(Rect::new(bounds.right() - gap, y, gap, 1), colour);
        }
    }
}

/// Each row, with the pixels between the side of the square and the circle.
fn gaps(bounds: Rect) -> impl Iterator<Item = (i32, i32)> {
    let diameter = bounds.width;
    (0..diameter).map(move |row| {
        let from_middle = 2 * row + 1 - diameter;
        let chord = (diameter * diameter - from_middle * from_middle).isqrt();
        (bounds.y + row, (diameter - chord) / 2)
    })
}
