//! Finds evenly spaced lines.
//!
//! Whatever two classic tiles meet, grey gets lighter there, going right or down: from a shadow to
//! a lit edge, or from a grid line to a floor. Those rises are summed along each column and row of
//! pixels, and a comb of every pitch is held against the sums.

use std::ops::Range;

use super::pixels::Picture;

const PITCHES: Range<f32> = 11.0..104.0;
const PITCH_STEP: f32 = 1.003;
const CANDIDATES: usize = 3;
const LEAST_TILES: usize = 3;

/// Tiles along one axis.
#[derive(Clone, Copy, Debug)]
pub(super) struct Comb {
    pub(super) start: f32,
    pub(super) pitch: f32,
    pub(super) count: usize,
}

impl Comb {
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
pub(super) struct Lattice(pub(super) [Comb; 2]);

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
            let comb = self.0[axis];
            let line = |line: usize| {
                let late = open_share(axis, line) * comb.pitch / 16.0;
                let (weight, middle) =
                    rises[axis].middle(comb.at(line as f32) + late, 1.0 + comb.pitch / 10.0)?;
                Some([weight, line as f32, middle - late])
            };
            let lines: Vec<[f32; 3]> = (1..comb.count).filter_map(line).collect();
            let mean = |of: &dyn Fn(f32, f32) -> f32| {
                lines.iter().map(|&[weight, line, at]| weight * of(line, at)).sum::<f32>()
                    / lines.iter().map(|it| it[0]).sum::<f32>()
            };
            let (middle_line, middle) = (mean(&|line, _| line), mean(&|_, at| at));
            let pitch = mean(&|line, at| (line - middle_line) * (at - middle))
                / mean(&|line, _| (line - middle_line).powi(2));
            if (pitch / comb.pitch - 1.0).abs() < 0.05 {
                Comb { start: middle - pitch * middle_line, pitch, ..comb }
            } else {
                comb
            }
        }))
    }
}

/// Running sums along one axis: the entry at a pixel counts the rises into it and all before.
struct Rises(Vec<f32>);

impl Rises {
    fn within(picture: &Picture, columns: Range<usize>, rows: Range<usize>) -> [Self; 2] {
        let mut sums = picture.size().map(|length| vec![0; length]);
        // Ink is no grey, and neither black nor a window's white paper has a rise of the right
        // size.
        let grey = |&[red, green, blue]: &[u8; 3]| {
            let (least, most) = (red.min(green).min(blue), red.max(green).max(blue));
            if most - least < 48 && least > 88 { green } else { 0 }
        };
        let rise = |from: u8, to: u8| {
            u32::from(if from == 0 { 0 } else { to.saturating_sub(from).saturating_sub(3) })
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
        sums.map(|sums| {
            Self(
                sums.into_iter()
                    .scan(0.0, |all, sum: u32| {
                        *all += f64::from(sum);
                        Some(*all as f32)
                    })
                    .collect(),
            )
        })
    }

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

    /// The best run of tiles of one pitch. A tile counts for its weaker line, so a lone strong line
    /// is worth nothing, less what rises within it.
    fn best_comb(&self, pitch: f32) -> (f32, Comb) {
        let (reach, mut best) = (0.5 + pitch / 20.0, (0.0, Comb { start: 0.0, pitch, count: 0 }));
        for phase in (0..20).map(|step| pitch * step as f32 / 20.0) {
            let (mut sum, mut first) = (0.0, 0);
            for tile in 0..((self.0.len() as f32 - phase) / pitch) as usize {
                let (start, end) = (phase + pitch * tile as f32, phase + pitch * (tile + 1) as f32);
                let within = (self.before(end - 2.0 * reach) - self.before(start + 2.0 * reach))
                    * 2.0
                    * reach
                    / (pitch - 4.0 * reach);
                let worth = (self.around(start, reach).min(self.around(end, reach)) - within)
                    .max(0.0)
                    .sqrt();
                // A weak tile ends the run.
                (sum, first) = if worth * ((tile - first) as f32) < 0.4 * sum || worth == 0.0 {
                    (0.0, tile + 1)
                } else {
                    (sum + worth, first)
                };
                if sum > best.0 && tile + 1 - first >= LEAST_TILES - 1 {
                    best = (
                        sum,
                        Comb {
                            start: phase + pitch * first as f32,
                            pitch,
                            count: tile + 1 - first,
                        },
                    );
                }
            }
        }
        best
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
        let [across, down] = rises.each_ref().map(|rises| rises.best_comb(pitch));
        (across.0 * down.0, Lattice([across.1, down.1]))
    };
    let mut scored: Vec<(f32, Lattice)> =
        pitches.map(lattice).filter(|(score, _)| *score > 0.0).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    let mut chosen: Vec<Lattice> = Vec::new();
    for (_, lattice) in scored {
        if chosen.len() < CANDIDATES
            && chosen.iter().all(|other| (other.0[0].pitch / lattice.0[0].pitch - 1.0).abs() > 0.08)
        {
            chosen.push(lattice);
        }
    }
    // Either axis again, without what lies beside the board.
    let narrowed = |lattice: Lattice| {
        let ([across, _], [_, down]) = (
            Rises::within(picture, 0..width, lattice.0[1].pixels(height)),
            Rises::within(picture, lattice.0[0].pixels(width), 0..height),
        );
        let best = |rises: Rises, pitch: f32| {
            (-4..=4)
                .map(|step| rises.best_comb(pitch * PITCH_STEP.powi(step)))
                .max_by(|one, other| one.0.total_cmp(&other.0))
        };
        Some(Lattice([best(across, lattice.0[0].pitch)?.1, best(down, lattice.0[1].pitch)?.1]))
            .filter(|it| it.area() > 0)
    };
    chosen.into_iter().filter_map(narrowed).collect()
}
