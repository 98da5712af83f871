//! Circles, as rows of whole pixels.

use super::{Canvas, Colour, Rect};

impl Canvas<'_> {
    /// Fills the circle that fits the square `bounds`.
    pub(crate) fn disc(&mut self, bounds: Rect, colour: Colour) {
        let diameter = bounds.width;
        for row in 0..diameter {
            let from_middle = 2 * row + 1 - diameter;
            let gap = (diameter - (diameter * diameter - from_middle * from_middle).isqrt()) / 2;
            self.fill(Rect::new(bounds.x + gap, bounds.y + row, diameter - 2 * gap, 1), colour);
        }
    }
}
