//! Coloured shapes, one upon another, around the middle of a tile.

use super::colour::Colour;
use super::stencil::Stencil;

pub(crate) type Place = [f32; 2];

#[derive(Clone)]
pub(crate) enum Shape {
    Polygon(Vec<Place>),
    Line {
        from: Place,
        to: Place,
        width: f32,
    },
    /// A disc, if `inner` is 0.
    Ring {
        middle: Place,
        inner: f32,
        outer: f32,
    },
    Stencil {
        stencil: Stencil,
        middle: Place,
        size: [f32; 2],
    },
}

impl Shape {
    pub(crate) fn disc(middle: Place, radius: f32) -> Self {
        Self::Ring { middle, inner: 0.0, outer: radius }
    }

    pub(crate) fn rectangle([left, top]: Place, [right, bottom]: Place) -> Self {
        Self::Polygon(vec![[left, top], [right, top], [right, bottom], [left, bottom]])
    }

    fn covers(&self, [x, y]: Place) -> bool {
        match self {
            Self::Polygon(corners) => {
                let mut is_inside = false;
                let mut from = corners[corners.len() - 1];
                for &to in corners {
                    if (from[1] > y) != (to[1] > y) {
                        let crossing =
                            from[0] + (to[0] - from[0]) * (y - from[1]) / (to[1] - from[1]);
                        is_inside ^= x < crossing;
                    }
                    from = to;
                }
                is_inside
            }
            Self::Line { from, to, width } => {
                let [right, down] = [to[0] - from[0], to[1] - from[1]];
                let [x, y] = [x - from[0], y - from[1]];
                let along =
                    ((x * right + y * down) / (right * right + down * down)).clamp(0.0, 1.0);
                (x - along * right).powi(2) + (y - along * down).powi(2) < width * width / 4.0
            }
            Self::Ring { middle, inner, outer } => {
                let square = (x - middle[0]).powi(2) + (y - middle[1]).powi(2);
                (inner * inner..outer * outer).contains(&square)
            }
            Self::Stencil { stencil, middle, size } => {
                stencil.is_hole((x - middle[0]) / size[0] + 0.5, (y - middle[1]) / size[1] + 0.5)
            }
        }
    }
}

#[derive(Clone)]
pub(crate) struct Drawing {
    shapes: Vec<(Shape, Colour)>,
    pub(crate) middle: Place,
    pub(crate) scale: f32,
    /// How far a place moves right for each tile that it lies above the middle.
    pub(crate) slant: f32,
}

impl Drawing {
    pub(crate) fn new() -> Self {
        Self { shapes: Vec::new(), middle: [0.0; 2], scale: 1.0, slant: 0.0 }
    }

    pub(crate) fn add(&mut self, shape: Shape, colour: Colour) {
        self.shapes.push((shape, colour));
    }

    pub(crate) fn at(&self, [x, y]: Place) -> Option<Colour> {
        let down = (y - self.middle[1]) / self.scale;
        let across = (x - self.middle[0]) / self.scale + self.slant * down;
        let topmost = self.shapes.iter().rev().find(|(shape, _)| shape.covers([across, down]));
        topmost.map(|&(_, colour)| colour)
    }
}
