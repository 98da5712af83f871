//! Finds evenly spaced lines.
//!
//! Whatever two classic tiles meet, grey gets lighter there, going right or down: from a shadow to
//! a lit edge, or from a grid line to a floor. Those rises are summed along each column and row of
//! pixels, and a ruler of every pitch is held against the sums.

use std::ops::Range;

use super::pixels::Picture;

/// The side of a tile, in the pixels of the original.
pub(super) const TILE: f32 = 16.0;

/// The sides that a tile may have in the picture: from barely legible to over six times the
/// original.
const PITCHES: Range<f32> = 11.0..104.0;
/// From one pitch that is tried to the next. Over 30 tiles, that moves a line by a tenth of a tile.
const PITCH_STEP: f32 = 1.003;
/// A second look at a lattice tries so many steps to either side.
const NEARBY_STEPS: i32 = 4;
/// Each pitch is tried at so many offsets.
const PHASES: i32 = 20;
/// The best lattice may have twice the pitch, or be something else, so a few are tried.
const CANDIDATES: usize = 3;
/// Lattices whose pitches differ by a smaller share are the same one.
const LEAST_PITCH_DIFFERENCE: f32 = 0.08;
/// Fewer make no regular pattern.
const LEAST_TILES: usize = 3;
/// A fit that changes the pitch by a greater share has caught other lines.
const MAX_PITCH_CORRECTION: f32 = 0.05;
/// A fit looks for each line within a pixel and this fraction of a tile.
const FITTING_REACH_DIVISOR: f32 = 10.0;
/// A tile that is worth less than this share of its run's mean ends the run.
const WEAK_TILE: f32 = 0.4;
/// Colours whose channels lie further apart are ink.
const MAX_GREY_SPREAD: u8 = 48;
/// Darker pixels are ink too: the shadow of a tile has 128.
const LEAST_GREY: u8 = 88;
/// So much of each rise is put down to JPEG's noise.
const NOISE: u8 = 3;

/// Evenly spaced tiles along one axis, in the picture's pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Ruler {
    pub(super) start: f32,
    pub(super) pitch: f32,
    pub(super) count: usize,
}

impl Ruler {
    /// The pixel at so many tiles from the start.
    pub(super) fn at(self, tiles: f32) -> f32 {
        self.start + self.pitch * tiles
    }

    fn pixels(self, length: usize) -> Range<usize> {
        (self.start.max(0.0) as usize).min(length)
            ..(self.at(self.count as f32).max(0.0) as usize).min(length)
    }
}

/// Across, and down.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lattice(pub(super) [Ruler; 2]);

impl Lattice {
    pub(super) fn size(self) -> (usize, usize) {
        (self.0[0].count, self.0[1].count)
    }

    pub(super) fn area(self) -> usize {
        self.0[0].count * self.0[1].count
    }

    /// Fits each axis to the rises within the lattice. An open tile's rise lies a sixteenth of a
    /// tile late, so `open_share` tells how many of the tiles after a line of an axis are open.
    pub(super) fn refined(
        self,
        picture: &Picture,
        open_share: impl Fn(usize, usize) -> f32,
    ) -> Self {
        let [width, height] = picture.size();
        let rises = Rises::within(picture, self.0[0].pixels(width), self.0[1].pixels(height));
        Self([0, 1].map(|axis| {
            let ruler = self.0[axis];
            let line = |line: usize| {
                let late = open_share(axis, line) * ruler.pitch / TILE;
                let (weight, middle) = rises[axis].middle(
                    ruler.at(line as f32) + late,
                    1.0 + ruler.pitch / FITTING_REACH_DIVISOR,
                )?;
                Some([weight, line as f32, middle - late])
            };
            let lines: Vec<[f32; 3]> = (1..ruler.count).filter_map(line).collect();
            let mean = |of: &dyn Fn(f32, f32) -> f32| {
                lines.iter().map(|&[weight, line, at]| weight * of(line, at)).sum::<f32>()
                    / lines.iter().map(|it| it[0]).sum::<f32>()
            };
            // A straight line through their places, by weighted least squares.
            let middle_line = mean(&|line, _| line);
            let middle = mean(&|_, at| at);
            let pitch = mean(&|line, at| (line - middle_line) * (at - middle))
                / mean(&|line, _| (line - middle_line).powi(2));
            if (pitch / ruler.pitch - 1.0).abs() < MAX_PITCH_CORRECTION {
                Ruler { start: middle - pitch * middle_line, pitch, ..ruler }
            } else {
                ruler
            }
        }))
    }
}

/// Running sums along one axis: the entry at a pixel counts the rises into it and all before.
struct Rises(Vec<f32>);

impl Rises {
    fn within(picture: &Picture, columns: Range<usize>, rows: Range<usize>) -> [Self; 2] {
        let mut sums = picture.size().map(|length| vec![0; length]);
        // 0 stands for ink, from which and to which nothing rises.
        let grey = |&[red, green, blue]: &[u8; 3]| {
            let least = red.min(green).min(blue);
            let most = red.max(green).max(blue);
            if most - least < MAX_GREY_SPREAD && least > LEAST_GREY { green } else { 0 }
        };
        let rise = |from: u8, to: u8| {
            u32::from(if from == 0 { 0 } else { to.saturating_sub(from).saturating_sub(NOISE) })
        };
        let (mut above, mut line) = (vec![0; columns.len()], Vec::new());
        for y in rows {
            line.clear();
            line.extend(picture.row(y)[columns.clone()].iter().map(grey));
            for (sum, pair) in sums[0][columns.clone()].iter_mut().skip(1).zip(line.windows(2)) {
                *sum += rise(pair[0], pair[1]);
            }
            sums[1][y] = above.iter().zip(&line).map(|(&from, &to)| rise(from, to)).sum();
            std::mem::swap(&mut above, &mut line);
        }
        sums.map(|sums| Self::running(&sums))
    }

    fn running(rises: &[u32]) -> Self {
        let mut all = 0.0;
        let mut sums = Vec::new();
        for &rise in rises {
            all += f64::from(rise);
            sums.push(all as f32);
        }
        Self(sums)
    }

    /// The sum of the rises before a place. The middle of the first pixel is at 0.5.
    fn before(&self, at: f32) -> f32 {
        self.0[((at - 0.5).max(0.0) as usize).min(self.0.len() - 1)]
    }

    fn around(&self, at: f32, reach: f32) -> f32 {
        self.before(at + reach + 0.5) - self.before(at - reach - 0.5)
    }

    /// The sum of the rises near a place, and their centre.
    fn middle(&self, at: f32, reach: f32) -> Option<(f32, f32)> {
        let pixels =
            ((at - reach).ceil().max(1.0) as usize)..=((at + reach) as usize).min(self.0.len() - 1);
        let (sum, moment) = pixels.fold((0.0, 0.0), |(sum, moment), pixel| {
            let rise = self.0[pixel] - self.0[pixel - 1];
            (sum + rise, moment + rise * pixel as f32)
        });
        (sum > 0.0).then(|| (sum, moment / sum))
    }

    /// The best run of tiles of one pitch, with the sum of their worth.
    fn best_ruler(&self, pitch: f32) -> (f32, Ruler) {
        // Half a pixel, and the distance between two offsets.
        let reach = 0.5 + pitch / PHASES as f32;
        let mut best = (0.0, Ruler { start: 0.0, pitch, count: 0 });
        for step in 0..PHASES {
            let phase = pitch * step as f32 / PHASES as f32;
            let line = |tile: usize| phase + pitch * tile as f32;
            let mut sum = 0.0;
            let mut first = 0;
            for tile in 0..((self.0.len() as f32 - phase) / pitch) as usize {
                let worth = self.worth(line(tile), line(tile + 1), pitch, reach);
                if worth == 0.0 || worth * ((tile - first) as f32) < WEAK_TILE * sum {
                    sum = 0.0;
                    first = tile + 1;
                    continue;
                }
                sum += worth;
                let count = tile + 1 - first;
                if sum > best.0 && count >= LEAST_TILES - 1 {
                    best = (sum, Ruler { start: line(first), pitch, count });
                }
            }
        }
        best
    }

    /// The rises within `reach` of a tile's weaker line, less those of as wide a stretch of its
    /// inside. The root keeps a few strong lines from outweighing many faint ones.
    fn worth(&self, start: f32, end: f32, pitch: f32, reach: f32) -> f32 {
        let band = 2.0 * reach;
        let inside = self.before(end - band) - self.before(start + band);
        let inside_per_band = inside * band / (pitch - 2.0 * band);
        let weaker_line = self.around(start, reach).min(self.around(end, reach));
        (weaker_line - inside_per_band).max(0.0).sqrt()
    }
}

/// The likeliest lattices of square tiles, each of another pitch. They may lack rows or have too
/// many.
pub(super) fn candidates(picture: &Picture) -> Vec<Lattice> {
    let [width, height] = picture.size();
    if width.min(height) < LEAST_TILES * PITCHES.start as usize {
        return Vec::new();
    }
    let rises = Rises::within(picture, 0..width, 0..height);
    let pitches = std::iter::successors(Some(PITCHES.start), |pitch| Some(pitch * PITCH_STEP))
        .take_while(|pitch| PITCHES.contains(pitch));
    let lattice = |pitch| {
        let [across, down] = rises.each_ref().map(|rises| rises.best_ruler(pitch));
        (across.0 * down.0, Lattice([across.1, down.1]))
    };
    let mut scored: Vec<(f32, Lattice)> =
        pitches.map(lattice).filter(|(score, _)| *score > 0.0).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut chosen: Vec<Lattice> = Vec::new();
    for (_, lattice) in scored {
        if chosen.len() < CANDIDATES
            && chosen.iter().all(|other| {
                (other.0[0].pitch / lattice.0[0].pitch - 1.0).abs() > LEAST_PITCH_DIFFERENCE
            })
        {
            chosen.push(lattice);
        }
    }
    // Either axis again, without what lies beside the board.
    let narrowed = |lattice: Lattice| {
        let [across, _] = Rises::within(picture, 0..width, lattice.0[1].pixels(height));
        let [_, down] = Rises::within(picture, lattice.0[0].pixels(width), 0..height);
        let best = |rises: Rises, pitch: f32| {
            (-NEARBY_STEPS..=NEARBY_STEPS)
                .map(|step| rises.best_ruler(pitch * PITCH_STEP.powi(step)))
                .max_by(|one, other| one.0.total_cmp(&other.0))
        };
        Some(Lattice([best(across, lattice.0[0].pitch)?.1, best(down, lattice.0[1].pitch)?.1]))
            .filter(|it| it.area() > 0)
    };
    chosen.into_iter().filter_map(narrowed).collect()
}
