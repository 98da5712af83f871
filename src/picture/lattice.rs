//! Where the tiles lie in a picture.

use std::ops::Range;

/// A column and a row of a lattice. Either may be below 0.
pub(super) type Spot = [i32; 2];

/// Evenly spaced tiles along one axis, without end, in the picture's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Ruler {
    pub(super) start: f32,
    pub(super) pitch: f32,
}

impl Ruler {
    /// The pixel at so many tiles from the start.
    pub(super) fn at(self, tiles: f32) -> f32 {
        self.start + self.pitch * tiles
    }

    /// The tiles between the lines that are nearest to the ends of some pixels.
    pub(super) fn tiles(self, pixels: &Range<f32>) -> Range<i32> {
        let line = |pixel: f32| ((pixel - self.start) / self.pitch).round() as i32;
        line(pixels.start)..line(pixels.end)
    }

    pub(super) fn pixels(self, tiles: &Range<i32>) -> Range<f32> {
        self.at(tiles.start as f32)..self.at(tiles.end as f32)
    }
}

/// Across, and down.
pub(super) type Lattice = [Ruler; 2];

/// The pixels of a rectangle: across, and down.
pub(super) type Area = [Range<f32>; 2];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Side {
    /// 0 for the left and the right, and 1 for the top and the bottom.
    pub(super) axis: usize,
    pub(super) is_start: bool,
}

impl Side {
    /// Left, top, right and bottom, as a sketch lists its cuts.
    pub(super) const ALL: [Self; 4] = [
        Self { axis: 0, is_start: true },
        Self { axis: 1, is_start: true },
        Self { axis: 0, is_start: false },
        Self { axis: 1, is_start: false },
    ];

    /// So many steps outwards, and so many along the side.
    pub(super) fn moved(self, mut spot: Spot, outwards: i32, along: i32) -> Spot {
        spot[self.axis] += if self.is_start { -outwards } else { outwards };
        spot[1 - self.axis] += along;
        spot
    }
}

/// A rectangle of tiles: its columns, and its rows.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Block(pub(super) [Range<i32>; 2]);

impl Block {
    pub(super) fn of(spot: Spot) -> Self {
        Self(spot.map(|at| at..at + 1))
    }

    pub(super) fn covering(area: &Area, lattice: Lattice) -> Self {
        Self([0, 1].map(|axis| lattice[axis].tiles(&area[axis])))
    }

    pub(super) fn area(&self, lattice: Lattice) -> Area {
        [0, 1].map(|axis| lattice[axis].pixels(&self.0[axis]))
    }

    pub(super) fn size(&self) -> [usize; 2] {
        [self.0[0].len(), self.0[1].len()]
    }

    pub(super) fn contains(&self, spot: Spot) -> bool {
        self.0[0].contains(&spot[0]) && self.0[1].contains(&spot[1])
    }

    /// Row by row.
    pub(super) fn spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let [columns, rows] = self.0.clone();
        rows.flat_map(move |y| columns.clone().map(move |x| [x, y]))
    }

    /// The outermost tiles of a side.
    pub(super) fn edge(&self, side: Side) -> Self {
        let mut edge = self.clone();
        let lines = &self.0[side.axis];
        let line = if side.is_start { lines.start } else { lines.end - 1 };
        edge.0[side.axis] = line..line + 1;
        edge
    }

    pub(super) fn include(&mut self, spot: Spot) {
        for (lines, at) in self.0.iter_mut().zip(spot) {
            *lines = lines.start.min(at)..lines.end.max(at + 1);
        }
    }

    /// With one more line on every side.
    pub(super) fn widened(&self) -> Self {
        Self(self.0.clone().map(|lines| lines.start - 1..lines.end + 1))
    }

    /// With so many fewer lines on every side, but at least its middle one.
    pub(super) fn narrowed(&self, count: usize) -> Self {
        Self(self.0.clone().map(|lines| {
            let count = count.min(lines.len().saturating_sub(1) / 2) as i32;
            lines.start + count..lines.end - count
        }))
    }
}
