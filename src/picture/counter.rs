//! Reads the mine counter: red segments in a black box, above the left half of the board.

use super::grid::Lattice;
use super::pixels::Picture;
use crate::render::led_symbol;

/// The middle of the segments a to g, in a digit of 13 by 23, and whether each lies across.
const SEGMENTS: [(f32, f32, bool); 7] = [
    (6.5, 2.3, true),
    (10.7, 6.7, false),
    (10.7, 16.3, false),
    (6.5, 20.7, true),
    (2.3, 16.3, false),
    (2.3, 6.7, false),
    (6.5, 11.5, true),
];

/// `None` unless every segment is plainly lit or not, and they spell a number.
pub(super) fn read(picture: &Picture, lattice: Lattice) -> Option<isize> {
    let [left, top, right, bottom] = find_box(picture, lattice)?;
    let digits = ((right - left) / (bottom - top) * 23.0 / 13.0).round();
    let (across, down) = ((right - left) / digits / 13.0, (bottom - top) / 23.0);
    let level = |digit: usize, (x, y, lies_across): (f32, f32, bool)| {
        let red = |off: f32, along: f32| {
            let (x, y) = if lies_across { (x + along, y + off) } else { (x + off, y + along) };
            let [red, green, _] =
                picture.at([left + (13.0 * digit as f32 + x) * across, top + y * down]);
            red - green.min(red) / 2.0
        };
        [-0.6, 0.0, 0.6]
            .map(|off| {
                [-1.5, -0.5, 0.5, 1.5].map(|along| red(off, along)).iter().sum::<f32>() / 4.0
            })
            .into_iter()
            .fold(0.0, f32::max)
    };
    let levels: Vec<[f32; 7]> =
        (0..digits as usize).map(|digit| SEGMENTS.map(|segment| level(digit, segment))).collect();
    let brightest = levels.as_flattened().iter().copied().fold(0.0, f32::max);
    let symbol = |levels: &[f32; 7]| {
        let is_plain = levels.iter().all(|level| !(0.6..0.68).contains(&(level / brightest)));
        let lit: String = ('a'..)
            .zip(levels)
            .filter(|(_, level)| **level > 0.64 * brightest)
            .map(|(name, _)| name)
            .collect();
        led_symbol(&lit).filter(|_| is_plain && brightest > 130.0)
    };
    levels
        .iter()
        .map(symbol)
        .collect::<Option<String>>()
        .filter(|it| (3..=4).contains(&it.len()))?
        .parse()
        .ok()
}

/// The edges of the leftmost black and red patch of about the right shape.
fn find_box(picture: &Picture, Lattice([across, down]): Lattice) -> Option<[f32; 4]> {
    let pixel = |at: f32, length: usize| (at.max(0.0) as usize).min(length);
    let [width, height] = picture.size();
    let columns = pixel(across.at(-4.0), width)
        ..pixel(across.at((across.count as f32 / 2.0).min(8.0)), width);
    let rows = pixel(down.at(-5.0), height)..pixel(down.at(-0.2), height);
    let is_dark = |&[_, green, blue]: &[u8; 3]| u16::from(green) * 3 + u16::from(blue) < 4 * 84;
    let mut is_waiting: Vec<Vec<bool>> = rows
        .clone()
        .map(|y| picture.row(y)[columns.clone()].iter().map(is_dark).collect())
        .collect();
    for (x, y) in (0..columns.len()).flat_map(|x| (0..rows.len()).map(move |y| (x, y))) {
        let (mut edges, mut size, mut waiting) =
            ([x, y, x, y], 0, Vec::from_iter(is_waiting[y][x].then_some((x, y))));
        while let Some((x, y)) = waiting.pop() {
            if is_waiting.get_mut(y).and_then(|row| row.get_mut(x)).is_some_and(std::mem::take) {
                (edges, size) = (
                    [edges[0].min(x), edges[1].min(y), edges[2].max(x + 1), edges[3].max(y + 1)],
                    size + 1,
                );
                waiting.extend([
                    (x + 1, y),
                    (x.wrapping_sub(1), y),
                    (x, y + 1),
                    (x, y.wrapping_sub(1)),
                ]);
            }
        }
        let (wide, tall) = ((edges[2] - edges[0]) as f32, (edges[3] - edges[1]) as f32);
        let is_whole =
            edges[2] < columns.len() && edges[0] + columns.start > 0 && edges[1] + rows.start > 0;
        if is_whole
            && tall > (0.5 * down.pitch).max(12.0)
            && (1.4..2.6).contains(&(wide / tall))
            && size as f32 > 0.85 * wide * tall
        {
            return Some(
                [0, 1, 2, 3]
                    .map(|side| (edges[side] + [columns.start, rows.start][side % 2]) as f32),
            );
        }
    }
    None
}
