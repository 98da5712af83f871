//! Points, sizes and rectangles, in whole pixels.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Point {
    pub(crate) x: i32,
    pub(crate) y: i32,
}

impl Point {
    pub(crate) const fn new(x: i32, y: i32) -> Self {
        Self { x, y }
    }

    pub(crate) const fn moved(self, right: i32, down: i32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Size {
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Size {
    pub(crate) const fn new(width: i32, height: i32) -> Self {
        Self { width, height }
    }

    pub(crate) const fn times(self, factor: i32) -> Self {
        Self::new(self.width * factor, self.height * factor)
    }

    pub(crate) fn fits(self, room: Self) -> bool {
        self.width <= room.width && self.height <= room.height
    }

    pub(crate) const fn at(self, corner: Point) -> Rect {
        Rect::new(corner.x, corner.y, self.width, self.height)
    }

    pub(crate) const fn bounds(self) -> Rect {
        self.at(Point::new(0, 0))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rect {
    pub(crate) x: i32,
    pub(crate) y: i32,
    pub(crate) width: i32,
    pub(crate) height: i32,
}

impl Rect {
    pub(crate) const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    pub(crate) const fn corner(self) -> Point {
        Point::new(self.x, self.y)
    }

    pub(crate) const fn size(self) -> Size {
        Size::new(self.width, self.height)
    }

    /// The first column that is no longer inside.
    pub(crate) const fn right(self) -> i32 {
        self.x + self.width
    }

    /// The first row that is no longer inside.
    pub(crate) const fn bottom(self) -> i32 {
        self.y + self.height
    }

    pub(crate) fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub(crate) const fn inset(self, margin: i32) -> Self {
        self.padded(margin, margin)
    }

    pub(crate) const fn padded(self, beside: i32, above: i32) -> Self {
        Self::new(self.x + beside, self.y + above, self.width - 2 * beside, self.height - 2 * above)
    }

    pub(crate) const fn moved(self, right: i32, down: i32) -> Self {
        self.size().at(self.corner().moved(right, down))
    }

    /// A rectangle of `size` in the middle of this one.
    pub(crate) const fn centred(self, size: Size) -> Self {
        size.at(self.corner().moved((self.width - size.width) / 2, (self.height - size.height) / 2))
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        Self::new(x, y, (right - x).max(0), (bottom - y).max(0))
    }
}
