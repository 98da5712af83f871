//! The pixel buffer, and a scaled view of it to draw through.

use super::{Colour, Palette, Point, Rect, Size};

/// Rows this wide are copied, not filled. The C library's copy is vectorised in every build, and a
/// fill only in a release.
const LEAST_COPIED_WIDTH: usize = 32;

/// The pixels of the window, row by row.
#[derive(Clone, Default, PartialEq, Eq)]
pub(crate) struct Frame {
    size: Size,
    pixels: Vec<u32>,
    /// The text that was drawn, with a point in each line.
    #[cfg(test)]
    pub(super) lines: Vec<(Point, String)>,
}

impl Frame {
    /// Leaves the contents undefined: every frame is drawn whole.
    pub(crate) fn resize(&mut self, size: Size) {
        #[cfg(test)]
        self.lines.clear();
        self.size = size;
        let length = size.width as usize * size.height as usize;
        if self.pixels.len() != length {
            // The old pixels go first, so that both never take memory at once.
            self.pixels = Vec::new();
            self.pixels = vec![0; length];
        }
    }

    pub(crate) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    fn offset(&self, point: Point) -> usize {
        point.y as usize * self.size.width as usize + point.x as usize
    }

    /// `area` is within the frame and not empty.
    fn fill(&mut self, area: Rect, colour: Colour) {
        let width = area.width as usize;
        let stride = self.size.width as usize;
        let first = self.offset(area.corner());
        self.pixels[first..first + width].fill(colour.0);
        for down in 1..area.height as usize {
            let start = first + down * stride;
            if width >= LEAST_COPIED_WIDTH {
                self.pixels.copy_within(first..first + width, start);
            } else {
                self.pixels[start..start + width].fill(colour.0);
            }
        }
    }

    /// Fills each area from the pixels at its offset. Going across all of them line by line is
    /// kinder to the cache than finishing one after the other.
    fn copy_side_by_side(&mut self, band: &[(usize, Rect)]) {
        let (stride, Rect { y, width, height, .. }) = (self.size.width as usize, band[0].1);
        let top = self.offset(Point::new(0, y));
        for line in (0..height as usize).map(|down| down * stride) {
            for &(original, area) in band {
                let source = original + line..original + line + width as usize;
                self.pixels.copy_within(source, top + line + area.x as usize);
            }
        }
    }
}

/// Where logical pixels land in the window. Painting and hit-testing go through the same one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Viewport {
    pub(crate) origin: Point,
    pub(crate) scale: i32,
}

impl Viewport {
    pub(crate) const WINDOW: Self = Self { origin: Point::new(0, 0), scale: 1 };

    pub(crate) fn to_window(self, rect: Rect) -> Rect {
        let corner = self.origin.moved(rect.x * self.scale, rect.y * self.scale);
        rect.size().times(self.scale).at(corner)
    }

    pub(crate) fn to_logical(self, point: Point) -> Point {
        let (x, y) = (point.x - self.origin.x, point.y - self.origin.y);
        Point::new(x.div_euclid(self.scale), y.div_euclid(self.scale))
    }
}

/// Draws into a frame. Whatever falls outside it, or outside the clip rectangle, is cut off.
pub(crate) struct Canvas<'a> {
    frame: &'a mut Frame,
    viewport: Viewport,
    /// In the window's pixels, and within the frame.
    clip: Rect,
    pub(crate) palette: &'static Palette,
}

impl<'a> Canvas<'a> {
    pub(crate) fn new(frame: &'a mut Frame, palette: &'static Palette) -> Self {
        Self { clip: frame.size.bounds(), frame, viewport: Viewport::WINDOW, palette }
    }

    /// The same frame through another viewport.
    pub(crate) fn through(&mut self, viewport: Viewport) -> Canvas<'_> {
        Canvas { frame: self.frame, viewport, clip: self.clip, palette: self.palette }
    }

    /// A view with the same coordinates that leaves everything outside `rect` as it is.
    pub(crate) fn clipped(&mut self, rect: Rect) -> Canvas<'_> {
        let clip = self.viewport.to_window(rect).intersection(self.clip);
        Canvas { clip, ..self.through(self.viewport) }
    }

    /// A view whose origin is at `corner` and whose pixels are `factor` times as large.
    pub(crate) fn magnified(&mut self, corner: Point, factor: i32) -> Canvas<'_> {
        let origin = self.viewport.to_window(Size::default().at(corner)).corner();
        self.through(Viewport { origin, scale: self.viewport.scale * factor })
    }

    pub(crate) fn fill(&mut self, rect: Rect, colour: Colour) {
        let area = self.viewport.to_window(rect).intersection(self.clip);
        if area.width > 0 && area.height > 0 {
            self.frame.fill(area, colour);
        }
    }

    /// Mixes `percent` of a colour into what is drawn already.
    pub(crate) fn tint(&mut self, rect: Rect, colour: Colour, percent: u32) {
        let area = self.viewport.to_window(rect).intersection(self.clip);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let offset = self.frame.offset(Point::new(x, y));
                let pixel = &mut self.frame.pixels[offset];
                *pixel = Colour(*pixel).mixed(colour, percent).0;
            }
        }
    }

    /// The window's pixels to one of its own.
    pub(crate) fn scale(&self) -> i32 {
        self.viewport.scale
    }

    /// Colours each of the window's pixels, which are counted from the rectangle's corner.
    pub(crate) fn photograph(&mut self, rect: Rect, colour: impl Fn(u32, u32) -> Colour) {
        let whole = self.viewport.to_window(rect);
        let area = whole.intersection(self.clip);
        for y in area.y..area.bottom() {
            for x in area.x..area.right() {
                let offset = self.frame.offset(Point::new(x, y));
                self.frame.pixels[offset] = colour((x - whole.x) as u32, (y - whole.y) as u32).0;
            }
        }
    }

    /// Fills `outer` except for `hole`, which saves painting the largest areas twice.
    pub(crate) fn fill_around(&mut self, outer: Rect, hole: Rect, colour: Colour) {
        let Rect { x, y, width, .. } = outer;
        self.fill(Rect::new(x, y, width, hole.y - y), colour);
        self.fill(Rect::new(x, hole.y, hole.x - x, hole.height), colour);
        self.fill(
            Rect::new(hole.right(), hole.y, outer.right() - hole.right(), hole.height),
            colour,
        );
        self.fill(Rect::new(x, hole.bottom(), width, outer.bottom() - hole.bottom()), colour);
    }

    pub(crate) fn border(&mut self, rect: Rect, width: i32, colour: Colour) {
        self.fill_around(rect, rect.inset(width), colour);
    }

    /// A border of dashes and gaps, each `dash` pixels long.
    pub(crate) fn dashed_border(&mut self, rect: Rect, dash: i32, colour: Colour) {
        let is_inked = |along: &i32| (along + dash / 2) / dash % 2 == 0;
        for x in (0..rect.width).filter(is_inked) {
            self.fill(Rect::new(rect.x + x, rect.y, 1, 1), colour);
            self.fill(Rect::new(rect.x + x, rect.bottom() - 1, 1, 1), colour);
        }
        for y in (0..rect.height).filter(is_inked) {
            self.fill(Rect::new(rect.x, rect.y + y, 1, 1), colour);
            self.fill(Rect::new(rect.right() - 1, rect.y + y, 1, 1), colour);
        }
    }

    pub(crate) fn line(&mut self, from: Point, to: Point, colour: Colour) {
        let (right, down) = (to.x - from.x, to.y - from.y);
        let steps = right.abs().max(down.abs()).max(1);
        for step in 0..=steps {
            let point = from.moved(right * step / steps, down * step / steps);
            self.fill(Size::new(1, 1).at(point), colour);
        }
    }

    /// Paints many places that share a few looks: each look once, and copies of it elsewhere.
    /// The places are of one size and do not overlap, and `paint` covers the whole of one.
    pub(crate) fn stamp<L: Copy + PartialEq>(
        &mut self,
        places: impl Iterator<Item = (Rect, L)>,
        paint: impl Fn(&mut Canvas, Rect, L),
    ) {
        let mut painted = Vec::<(L, usize)>::new();
        let mut copies = Vec::new();
        for (rect, look) in places {
            let area = self.viewport.to_window(rect);
            if area.intersection(self.clip) != area {
                paint(self, rect, look);
            } else if let Some(&(_, original)) = painted.iter().find(|(other, _)| *other == look) {
                copies.push((original, area));
            } else {
                paint(self, rect, look);
                painted.push((look, self.frame.offset(area.corner())));
            }
        }
        for band in copies.chunk_by(|(_, one), (_, next)| one.y == next.y) {
            self.frame.copy_side_by_side(band);
        }
    }

    #[cfg(test)]
    pub(super) fn note_line(&mut self, corner: Point, text: &str) {
        let within = self.viewport.to_window(Size::default().at(corner.moved(1, 5))).corner();
        self.frame.lines.push((within, text.into()));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_is_scaled_and_cut_at_the_edges() {
        let art = Frame::sketch(Size::new(5, 3), |canvas| {
            let mut doubled = canvas.magnified(Point::new(-1, -1), 2);
            doubled.fill(Rect::new(0, 0, 1, 1), Colour::BLACK);
            doubled.fill(Rect::new(2, 1, 9, 9), Colour::WHITE);
            doubled.fill(Rect::new(9, 0, 1, 1), Colour::BLACK);
        });
        assert_eq!(art, ["#....", "...ww", "...ww"]);
    }

    #[test]
    fn a_clip_holds_through_other_views_and_ends_with_its_own() {
        let art = Frame::sketch(Size::new(6, 3), |canvas| {
            let mut clipped = canvas.clipped(Rect::new(1, 0, 4, 2));
            let mut doubled = clipped.magnified(Point::new(0, 0), 2);
            doubled.fill(Rect::new(0, 0, 9, 9), Colour::WHITE);
            let places = [1, 2].map(|x| (Rect::new(x, 0, 1, 1), ()));
            doubled.clipped(Rect::new(1, 0, 9, 9)).stamp(places.into_iter(), |canvas, rect, ()| {
                canvas.fill(rect, Colour::BLACK);
            });
            canvas.fill(Rect::new(0, 2, 1, 1), Colour::BLACK);
        });
        assert_eq!(art, [".w###.", ".w###.", "#....."]);
    }

    #[test]
    fn a_stamp_repeats_whole_looks_only() {
        let art = Frame::sketch(Size::new(6, 1), |canvas| {
            let places = [-1, 1, 3, 5].map(|x| (Rect::new(x, 0, 2, 1), ()));
            canvas.stamp(places.into_iter(), |canvas, rect, ()| {
                canvas.fill(rect, Colour::WHITE);
                canvas.fill(Size::new(1, 1).at(rect.corner()), Colour::BLACK);
            });
        });
        assert_eq!(art, ["w#w#w#"]);
    }
}
