//! Reads the mine counter: red segments in a black box, above the left half of the board.

use std::ops::Range;

use super::lattice::{Block, Lattice};
use super::pixels::Picture;
use crate::render::led_symbol;

/// Of one digit, in the original's pixels, as are all places within a digit.
const DIGIT_WIDTH: f32 = 13.0;
const DIGIT_HEIGHT: f32 = 23.0;
/// Some programs have a fourth digit.
const DIGITS: Range<usize> = 3..5;

/// The middle of the segments a to g, and whether each lies across.
const SEGMENTS: [(f32, f32, bool); 7] = [
    (6.5, 2.3, true),
    (10.7, 6.7, false),
    (10.7, 16.3, false),
    (6.5, 20.7, true),
    (2.3, 16.3, false),
    (2.3, 6.7, false),
    (6.5, 11.5, true),
];
/// A segment is sampled at these places along its length.
const ALONG_SEGMENT: [f32; 4] = [-1.5, -0.5, 0.5, 1.5];
/// It is tried at these distances beside its middle, since the box is found only to a pixel.
const BESIDE_SEGMENT: [f32; 3] = [-0.6, 0.0, 0.6];

/// A lit segment has more than this share of the red of the brightest. An unlit one has up to half.
const LIT_SHARE: f32 = 0.64;
/// So close to that limit, a segment could be either.
const UNCLEAR_SHARES: Range<f32> = 0.6..0.68;
/// Half of full red is what an unlit segment has, so the brightest must have more.
const LEAST_BRIGHTEST: f32 = 130.0;

/// The counter is looked for between these distances from the board's top edge, in tiles.
const SEARCHED_ROWS: Range<f32> = -5.0..-0.2;
/// And between these from its left edge, but never right of its middle, where the clock is.
const SEARCHED_COLUMNS: Range<f32> = -4.0..8.0;
/// Black and red both have less green and blue than this, and the window's greys have more.
const MAX_DARK: u16 = 84;
/// A lower box is a piece of a frame or of a letter.
const LEAST_HEIGHT_IN_TILES: f32 = 0.5;
/// In fewer pixels, the three segments that lie across run together.
const LEAST_HEIGHT_IN_PIXELS: f32 = 12.0;
/// Width over height: 1.7 for three digits and 2.3 for four.
const ASPECTS: Range<f32> = 1.4..2.6;
/// The share of a box that is dark. Less is an outline or a ragged patch.
const LEAST_FILLED: f32 = 0.85;

/// `None` unless every segment is plainly lit or not, and they spell a number.
pub(super) fn read(picture: &Picture, lattice: Lattice, board: &Block) -> Option<isize> {
    let [left, top, right, bottom] = find_box(picture, lattice, board)?;
    let digits = ((right - left) / (bottom - top) * DIGIT_HEIGHT / DIGIT_WIDTH).round();
    if !DIGITS.contains(&(digits as usize)) {
        return None;
    }
    let across = (right - left) / digits / DIGIT_WIDTH;
    let down = (bottom - top) / DIGIT_HEIGHT;
    let redness = |digit: usize, (x, y, lies_across): (f32, f32, bool)| {
        let sample = |beside: f32, along: f32| {
            let (x, y) =
                if lies_across { (x + along, y + beside) } else { (x + beside, y + along) };
            let [red, green, _] =
                picture.at([left + (DIGIT_WIDTH * digit as f32 + x) * across, top + y * down]);
            // Grey that is blurred in from the frame counts only half.
            red - green.min(red) / 2.0
        };
        let mean = |beside| {
            let samples = ALONG_SEGMENT.map(|along| sample(beside, along));
            samples.iter().sum::<f32>() / samples.len() as f32
        };
        BESIDE_SEGMENT.map(mean).into_iter().fold(0.0, f32::max)
    };
    let levels: Vec<[f32; 7]> =
        (0..digits as usize).map(|digit| SEGMENTS.map(|segment| redness(digit, segment))).collect();
    let brightest = levels.as_flattened().iter().copied().fold(0.0, f32::max);
    if brightest <= LEAST_BRIGHTEST {
        return None;
    }
    let text: Option<String> = levels.iter().map(|levels| symbol(levels, brightest)).collect();
    text?.parse().ok()
}

fn symbol(levels: &[f32; 7], brightest: f32) -> Option<char> {
    let mut lit = String::new();
    for (name, level) in ('a'..).zip(levels) {
        let share = level / brightest;
        if UNCLEAR_SHARES.contains(&share) {
            return None;
        }
        if share > LIT_SHARE {
            lit.push(name);
        }
    }
    led_symbol(&lit)
}

/// The left, top, right and bottom edge of the leftmost dark patch of about the right shape.
fn find_box(picture: &Picture, [across, down]: Lattice, board: &Block) -> Option<[f32; 4]> {
    let pixel = |at: f32, length: usize| (at.max(0.0) as usize).min(length);
    let [width, height] = picture.size();
    let last_column = (board.size()[0] as f32 / 2.0).min(SEARCHED_COLUMNS.end);
    let column = |tiles: f32| pixel(across.at(board.0[0].start as f32 + tiles), width);
    let row = |tiles: f32| pixel(down.at(board.0[1].start as f32 + tiles), height);
    let columns = column(SEARCHED_COLUMNS.start)..column(last_column);
    let rows = row(SEARCHED_ROWS.start)..row(SEARCHED_ROWS.end);
    // JPEG keeps green sharper than blue, so it counts three times.
    let is_dark =
        |&[_, green, blue]: &[u8; 3]| (3 * u16::from(green) + u16::from(blue)) / 4 < MAX_DARK;
    let mut dark: Vec<Vec<bool>> = rows
        .clone()
        .map(|y| picture.row(y)[columns.clone()].iter().map(is_dark).collect())
        .collect();
    let least_height = (LEAST_HEIGHT_IN_TILES * down.pitch).max(LEAST_HEIGHT_IN_PIXELS);
    for x in 0..columns.len() {
        for y in 0..rows.len() {
            if !dark[y][x] {
                continue;
            }
            let ([left, top, right, bottom], pixels) = take_patch(&mut dark, x, y);
            let wide = (right - left) as f32;
            let tall = (bottom - top) as f32;
            let [left, right] = [left, right].map(|x| columns.start + x);
            let [top, bottom] = [top, bottom].map(|y| rows.start + y);
            let is_whole = left > 0 && top > 0 && right < columns.end;
            if is_whole
                && tall > least_height
                && ASPECTS.contains(&(wide / tall))
                && pixels as f32 > LEAST_FILLED * wide * tall
            {
                return Some([left, top, right, bottom].map(|edge| edge as f32));
            }
        }
    }
    None
}

/// Clears the dark pixels that hang together with this one. Returns their edges and their number.
fn take_patch(dark: &mut [Vec<bool>], x: usize, y: usize) -> ([usize; 4], usize) {
    let [mut left, mut top, mut right, mut bottom] = [x, y, x, y];
    let mut pixels = 0;
    let mut waiting = vec![(x, y)];
    while let Some((x, y)) = waiting.pop() {
        let Some(pixel @ true) = dark.get_mut(y).and_then(|row| row.get_mut(x)) else { continue };
        *pixel = false;
        pixels += 1;
        left = left.min(x);
        top = top.min(y);
        right = right.max(x + 1);
        bottom = bottom.max(y + 1);
        waiting.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
    }
    ([left, top, right, bottom], pixels)
}
