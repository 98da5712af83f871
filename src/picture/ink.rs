//! What is drawn on a tile.
//!
//! A number is known by its colour. The sum of all that the ink takes from the floor points the
//! same way however blurred it is, or whatever the digit's shape. The shape only has a veto.

use std::ops::Range;
use std::sync::LazyLock;

use super::pixels::{Rgb, brightness};
use crate::render::{Sprite, Theme};

/// The samples along each side of a tile's inside. The largest sprite, the mine, is as wide.
const SIDE: usize = 13;
/// In sixteenths of a tile: clear of the grid line and of a lit edge.
const FIRST_SAMPLE: f32 = 2.5;
/// A little under a sixteenth, so that the last sample is clear of the next tile.
const SAMPLE_STEP: f32 = 0.95;

/// The cosine of the widest angle between a number's colour and the usual one.
const LEAST_COLOUR_LIKENESS: f32 = 0.965;
/// Ink takes at least so much from the floor, on average over the tile. Less is noise.
const LEAST_INK: f32 = 18.0;
/// How far a blank tile's samples may lie from the floor on average, in whatever direction.
const MAX_BLANK_NOISE: f32 = 19.0;
/// Other programs draw other digits, so a coloured number needs only a faint likeness to ours.
const LEAST_SHAPE_LIKENESS: f32 = 0.3;
/// Another number is a rival if its colour is this alike, as a 4's is to a 1's.
const RIVAL_COLOUR_LIKENESS: f32 = 0.9;
/// And if its shape fits so much better.
const RIVAL_SHAPE_LEAD: f32 = 0.04;
/// Where the shape alone decides, it must be this alike.
const LEAST_LEADING_LIKENESS: f32 = 0.62;
/// And no other may fit better by more than this.
const SHAPE_TIE: f32 = 0.02;
/// A 7's black stroke is darker than this, even when blurred.
const MAX_BLACK: f32 = 110.0;
/// An 8's grey is 128, and sharpening makes it no darker than this.
const LEAST_GREY: f32 = 95.0;
/// Less grey ink than this is the shadow of a pointer.
const LEAST_EIGHT_INK: f32 = 35.0;
/// An 8 is faint, so its shape is less sure than a 7's.
const LEAST_EIGHT_LIKENESS: f32 = 0.5;
/// Blur fills its holes, so a 7 or a mine may fit better by so much.
const EIGHT_SHAPE_BONUS: f32 = 0.1;
/// A mine blackens about half of the tile, which no digit does.
const LEAST_MINE_INK: f32 = 130.0;

/// Places in [`SHAPES`]. The numbers before the 7 have a colour.
const SEVEN: usize = 6;
const EIGHT: usize = 7;
const MINE: usize = 8;

/// Columns and rows of samples.
type Area = [Range<usize>; 2];

const WHOLE: Area = [0..SIDE, 0..SIDE];
/// Out of reach of the neighbours' blurred edges.
const CORE: Area = [2..SIDE - 2, 2..SIDE - 2];
/// A flag's red cloth.
const CLOTH: Area = [3..7, 2..5];
/// Face that is clear of its red.
const BESIDE_POLE: Area = [9..12, 5..11];
/// Its black foot.
const FOOT: Area = [4..8, 9..11];
/// Face that is clear of its black.
const BESIDE_CLOTH: Area = [9..11, 2..7];
/// How much redder than the face the cloth still is when it is small and smeared.
const LEAST_CLOTH_REDNESS: f32 = 28.0;
/// The share of the face's brightness that the foot then has.
const MAX_FOOT_BRIGHTNESS: f32 = 0.8;

/// A shape is compared on a grid so coarse that the font hardly matters.
const SHAPE_SIDE: usize = 7;
const SHAPE_MIDDLE: f32 = (SHAPE_SIDE / 2) as f32;
/// Just before the last cell, since a dot is shared with the cell after its own.
const LAST_PLACE: f32 = SHAPE_SIDE as f32 - 1.001;
/// A standard deviation of the ink takes so many cells, so that a digit fills the grid.
const CELLS_PER_SPREAD: f32 = 1.8;
/// In samples. A thin 1 is not to be stretched into a block.
const LEAST_SPREAD: f32 = 1.5;
/// This share of the strongest ink is blur, and is taken off.
const FAINT_INK: f32 = 0.25;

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
            std::array::from_fn(|x| at([x, y].map(|it| FIRST_SAMPLE + SAMPLE_STEP * it as f32)))
        }))
    }

    fn mean(&self, [columns, rows]: Area, of: impl Fn(Rgb) -> f32) -> f32 {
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
    patch.mean(CLOTH, redness) - patch.mean(BESIDE_POLE, redness) > LEAST_CLOTH_REDNESS
        && patch.mean(FOOT, brightness) < MAX_FOOT_BRIGHTNESS * patch.mean(BESIDE_CLOTH, brightness)
}

pub(super) fn read(patch: &Patch, floor: Rgb) -> Ink {
    let taken =
        [0, 1, 2].map(|channel| patch.mean(WHOLE, |colour| floor[channel] - colour[channel]));
    let amount = length(taken);
    if amount < LEAST_INK {
        let apart = |colour: Rgb| length([0, 1, 2].map(|channel| floor[channel] - colour[channel]));
        let is_blank = patch.mean(CORE, apart) < MAX_BLANK_NOISE;
        return if is_blank { Ink::Number(0) } else { Ink::Unclear };
    }
    let colours = Theme::Classic.palette().numbers.map(|colour| {
        let usual = [0, 1, 2]
            .map(|channel| floor[channel] - f32::from(colour.0.to_be_bytes()[channel + 1]));
        (0..3).map(|channel| usual[channel] * taken[channel]).sum::<f32>() / length(usual) / amount
    });
    // An 8's grey points the same way as a 7's black, so it is left out.
    let best =
        (0..=SEVEN).max_by(|&one, &other| colours[one].total_cmp(&colours[other])).unwrap_or(0);
    if colours[best] < LEAST_COLOUR_LIKENESS {
        return Ink::Unclear;
    }
    let shape = Shape::new(|x, y| (brightness(floor) - brightness(patch.0[y][x])).max(0.0), SIDE);
    let shapes: Vec<f32> = SHAPES.iter().map(|known| known.likeness(&shape)).collect();
    if best == SEVEN {
        return read_colourless(patch, &shapes, amount);
    }
    let is_rival = |other: usize| {
        colours[other] > RIVAL_COLOUR_LIKENESS && shapes[other] > shapes[best] + RIVAL_SHAPE_LEAD
    };
    if shapes[best] > LEAST_SHAPE_LIKENESS && !(0..SEVEN).any(is_rival) {
        Ink::Number(best as u8 + 1)
    } else {
        Ink::Unclear
    }
}

/// Black and grey are what a pointer has too, so here the likenesses to [`SHAPES`] decide.
fn read_colourless(patch: &Patch, shapes: &[f32], amount: f32) -> Ink {
    let darkest =
        patch.0.as_flattened().iter().map(|&colour| brightness(colour)).fold(f32::MAX, f32::min);
    let leads = |index: usize| {
        shapes[index] > LEAST_LEADING_LIKENESS
            && shapes.iter().all(|&other| other <= shapes[index] + SHAPE_TIE)
    };
    let is_like_eight = shapes[EIGHT] > LEAST_EIGHT_LIKENESS
        && shapes[EIGHT] + EIGHT_SHAPE_BONUS > shapes[SEVEN].max(shapes[MINE]);
    if leads(SEVEN) && darkest < MAX_BLACK {
        Ink::Number(7)
    } else if is_like_eight && darkest > LEAST_GREY && amount > LEAST_EIGHT_INK {
        Ink::Number(8)
    } else if leads(MINE) && amount > LEAST_MINE_INK {
        Ink::Mine
    } else {
        Ink::Unclear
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
            .map(|[x, y, ink]| [x, y, ink - FAINT_INK * strongest])
            .filter(|dot| dot[2] > 0.0)
            .collect();
        let mean = |of: &dyn Fn(&[f32; 3]) -> f32| {
            dots.iter().map(|dot| dot[2] * of(dot)).sum::<f32>()
                / dots.iter().map(|dot| dot[2]).sum::<f32>()
        };
        let centre = [0, 1].map(|axis| mean(&|dot| dot[axis]));
        let spread = [0, 1]
            .map(|axis| mean(&|dot| (dot[axis] - centre[axis]).powi(2)).sqrt().max(LEAST_SPREAD));
        let mut cells = [0.0; SHAPE_SIDE * SHAPE_SIDE];
        for dot in &dots {
            let [x, y] = [0, 1].map(|axis| {
                ((dot[axis] - centre[axis]) / spread[axis] * CELLS_PER_SPREAD + SHAPE_MIDDLE)
                    .clamp(0.0, LAST_PLACE)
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
