//! Raised and sunken edges. The light falls from the top left.

use super::{Canvas, Colour, Rect};

impl Canvas<'_> {
    pub(crate) fn raised(&mut self, rect: Rect, width: i32) {
        self.bevel(rect, width, self.palette.light, self.palette.shadow);
    }

    pub(crate) fn sunken(&mut self, rect: Rect, width: i32) {
        self.bevel(rect, width, self.palette.shadow, self.palette.light);
    }

    /// A button, menu or dialog: a face with a lit edge and a deep shadow.
    pub(crate) fn slab(&mut self, rect: Rect) {
        let palette = self.palette;
        self.fill(rect, palette.outline);
        self.fill(Rect { width: rect.width - 1, height: rect.height - 1, ..rect }, palette.light);
        self.fill(rect.inset(1), palette.shadow);
        self.fill(Rect::new(rect.x + 1, rect.y + 1, rect.width - 3, rect.height - 3), palette.face);
    }

    /// A hollow with a floor of `colour`, as around typed text.
    pub(crate) fn well(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect, colour);
        self.sunken(rect, 1);
        self.bevel(rect.inset(1), 1, self.palette.outline, self.palette.face);
    }

    /// A flat face whose top and left edge lie in shadow.
    pub(crate) fn flat(&mut self, rect: Rect, colour: Colour) {
        self.fill(rect, self.palette.shadow);
        self.fill(Rect::new(rect.x + 1, rect.y + 1, rect.width - 1, rect.height - 1), colour);
    }

    /// The two colours meet in a mitre, whose diagonal keeps what was there.
    fn bevel(&mut self, rect: Rect, width: i32, upper: Colour, lower: Colour) {
        let Rect { x, y, .. } = rect;
        let side = rect.height - 2 * width;
        self.fill(Rect::new(x, y + width, width, side), upper);
        self.fill(Rect::new(rect.right() - width, y + width, width, side), lower);
        for step in 0..width {
            let top = y + step;
            let bottom = rect.bottom() - 1 - step;
            let long = rect.width - 1 - step;
            self.fill(Rect::new(x, top, long, 1), upper);
            self.fill(Rect::new(rect.right() - step, top, step, 1), lower);
            self.fill(Rect::new(x, bottom, step, 1), upper);
            self.fill(Rect::new(x + step + 1, bottom, long, 1), lower);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::render::{Frame, Size};

    #[test]
    fn a_raised_edge_is_mitred() {
        let size = Size::new(6, 5);
        let art = Frame::sketch(size, |canvas| canvas.raised(size.bounds(), 2));
        assert_eq!(art, ["wwwww.", "wwww.s", "ww..ss", "w.ssss", ".sssss"]);
    }
}
