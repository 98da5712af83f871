//! What is drawn on a tile.
//!
//! A number is known by its colour. The sum of all that the ink takes from the floor points the
//! same way however blurred it is, or whatever the digit's shape. The shape only has a veto.

use std::sync::LazyLock;

use super::pixels::{Rgb, brightness};
use crate::render::{Sprite, Theme};

const SIDE: usize = 13;
/// The first sample and the distance to the next, in sixteenths of a tile.
const SAMPLES: (f32, f32) = (2.5, 0.95);
const SHAPE_SIDE: usize = 7;
/// The cosine of the widest angle between a number's colour and the usual one.
const LEAST_LIKENESS: f32 = 0.965;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Ink {
    Number(u8),
    Mine,
    Unclear,
}

/// The inside of a tile.
pub(super) struct Patch([[Rgb; SIDE]; SIDE]);

impl Patch {
    pub(super) fn new(at: impl Fn([f32; 2]) -> Rgb) -> Self {
        Self(std::array::from_fn(|y| {
            std::array::from_fn(|x| at([x, y].map(|it| SAMPLES.0 + SAMPLES.1 * it as f32)))
        }))
    }

    fn mean(
        &self,
        columns: std::ops::Range<usize>,
        rows: std::ops::Range<usize>,
        of: impl Fn(Rgb) -> f32,
    ) -> f32 {
        let count = (columns.len() * rows.len()) as f32;
        self.0[rows]
            .iter()
            .flat_map(|row| &row[columns.clone()])
            .map(|&colour| of(colour))
            .sum::<f32>()
            / count
    }
}

/// Red above a dark foot, on a face of any tint.
pub(super) fn is_flag(patch: &Patch) -> bool {
    let redness = |[red, green, blue]: Rgb| red - (green + blue) / 2.0;
    let is_red = patch.mean(3..7, 2..5, redness) - patch.mean(9..12, 5..11, redness) > 28.0;
    is_red && patch.mean(4..8, 9..11, brightness) < 0.8 * patch.mean(9..11, 2..7, brightness)
}

pub(super) fn read(patch: &Patch, floor: Rgb) -> Ink {
    let taken = [0, 1, 2]
        .map(|channel| patch.mean(0..SIDE, 0..SIDE, |colour| floor[channel] - colour[channel]));
    let apart = |colour: Rgb| length([0, 1, 2].map(|channel| floor[channel] - colour[channel]));
    if patch.mean(2..SIDE - 2, 2..SIDE - 2, apart) < 19.0 && length(taken) < 18.0 {
        return Ink::Number(0);
    }
    let shape = Shape::new(|x, y| (brightness(floor) - brightness(patch.0[y][x])).max(0.0), SIDE);
    let shapes: Vec<f32> = SHAPES.iter().map(|known| known.likeness(&shape)).collect();
    let colours = Theme::Classic.palette().numbers.map(|colour| {
        let usual = [0, 1, 2]
            .map(|channel| floor[channel] - f32::from(colour.0.to_be_bytes()[channel + 1]));
        (0..3).map(|channel| usual[channel] * taken[channel]).sum::<f32>()
            / length(usual)
            / length(taken)
    });
    let best = (0..7).max_by(|&one, &other| colours[one].total_cmp(&colours[other])).unwrap_or(0);
    let darkest =
        patch.0.as_flattened().iter().map(|&colour| brightness(colour)).fold(f32::MAX, f32::min);
    let is_rival = |&other: &usize| {
        other != best && other < 6 && colours[other] > 0.9 && shapes[other] > shapes[best] + 0.04
    };
    let leads = |index: usize| {
        shapes[index] > 0.62 && shapes.iter().all(|&other| other <= shapes[index] + 0.02)
    };
    match best {
        _ if colours[best] < LEAST_LIKENESS || length(taken) < 18.0 => Ink::Unclear,
        ..6 if shapes[best] > 0.3 && !(0..6).any(|other| is_rival(&other)) => {
            Ink::Number(best as u8 + 1)
        }
        // Black and grey are what a pointer has too, so here the shape decides.
        6 if leads(6) && darkest < 110.0 => Ink::Number(7),
        6 if shapes[7] > 0.5
            && darkest > 95.0
            && length(taken) > 35.0
            && shapes[7] + 0.1 > shapes[6].max(shapes[8]) =>
        {
            Ink::Number(8)
        }
        6 if leads(8) && length(taken) > 130.0 => Ink::Mine,
        _ => Ink::Unclear,
    }
}

fn length(vector: Rgb) -> f32 {
    vector.iter().map(|it| it * it).sum::<f32>().sqrt()
}

/// Ink around its own centre and at its own size, with a mean of 0 and a length of 1.
struct Shape([f32; SHAPE_SIDE * SHAPE_SIDE]);

/// The eight numbers, then the mine.
static SHAPES: LazyLock<Vec<Shape>> = LazyLock::new(|| {
    let sprites = Sprite::NUMBERS.into_iter().chain([Sprite::MINE]);
    sprites
        .map(|sprite| Shape::new(|x, y| f32::from(u8::from(sprite.is_inked(x, y))), SIDE))
        .collect()
});

impl Shape {
    fn new(ink: impl Fn(usize, usize) -> f32, side: usize) -> Self {
        let dots: Vec<[f32; 3]> = (0..side * side)
            .map(|it| [(it % side) as f32, (it / side) as f32, ink(it % side, it / side)])
            .collect();
        let strongest = dots.iter().map(|dot| dot[2]).fold(f32::MIN_POSITIVE, f32::max);
        let dots: Vec<[f32; 3]> = dots
            .into_iter()
            .map(|[x, y, ink]| [x, y, ink - 0.25 * strongest])
            .filter(|dot| dot[2] > 0.0)
            .collect();
        let mean = |of: &dyn Fn(&[f32; 3]) -> f32| {
            dots.iter().map(|dot| dot[2] * of(dot)).sum::<f32>()
                / dots.iter().map(|dot| dot[2]).sum::<f32>()
        };
        let centre = [0, 1].map(|axis| mean(&|dot| dot[axis]));
        let spread =
            [0, 1].map(|axis| mean(&|dot| (dot[axis] - centre[axis]).powi(2)).sqrt().max(1.5));
        let mut cells = [0.0; SHAPE_SIDE * SHAPE_SIDE];
        for dot in &dots {
            let [x, y] = [0, 1].map(|axis| {
                ((dot[axis] - centre[axis]) / spread[axis] * 1.8 + 3.0)
                    .clamp(0.0, SHAPE_SIDE as f32 - 1.001)
            });
            for (right, down) in [(0, 0), (1, 0), (0, 1), (1, 1)] {
                let share = |at: f32, step| if step == 0 { 1.0 - at.fract() } else { at.fract() };
                cells[(y as usize + down) * SHAPE_SIDE + x as usize + right] +=
                    dot[2] * share(x, right) * share(y, down);
            }
        }
        let level = cells.iter().sum::<f32>() / cells.len() as f32;
        let length =
            cells.iter().map(|it| (it - level).powi(2)).sum::<f32>().sqrt().max(f32::MIN_POSITIVE);
        Self(cells.map(|it| (it - level) / length))
    }

    fn likeness(&self, other: &Self) -> f32 {
        self.0.iter().zip(other.0).map(|(own, theirs)| own * theirs).sum()
    }
}
