//! Tiles of made-up skins, each with the glyph that it shows.

use crate::glyph::Glyph;
use crate::patch::Patch;
use crate::skins::colour;
use crate::skins::drawing::{Drawing, Shape};
use crate::skins::luck::Luck;
use crate::skins::skin::{self, Skin, Tile};
use crate::skins::stencil::{LETTERS, Typeface};
use crate::skins::{emblems, wear};

/// The tiles along each side of one painting.
const SIDE: usize = 4;
/// Low numbers are the commonest, and the high ones must still be learned.
const DIGITS: &[u8] = b"01111222233334445556667788990";

pub(crate) struct Example {
    pub(crate) patch: Patch,
    pub(crate) glyph: Glyph,
}

fn any_tile(skin: &Skin, luck: &mut Luck) -> Option<(Tile, Glyph)> {
    let mut tile = skin.blank(luck.percent(50));
    let ground = tile.surface.colour;
    let glyph = match luck.below(100) {
        0..20 => Glyph::Blank,
        20..22 => return Some((skin.flag(), Glyph::Flag)),
        22..28 => {
            tile.drawing = emblems::flag(ground, luck);
            Glyph::Flag
        }
        28..31 => {
            tile.drawing = emblems::mine(ground, luck);
            Glyph::Mine
        }
        31..34 => {
            tile.drawing = emblems::sign(ground, luck);
            Glyph::Other
        }
        34..37 => return Some((skin.written("?", 0.0)?, Glyph::Question)),
        37..40 => {
            let letter = char::from(*luck.pick(LETTERS.as_bytes()));
            let number = 10 + luck.below(90);
            let texts = [letter.to_string(), number.to_string(), format!("{number}%")];
            return Some((skin.written(luck.pick(&texts).as_str(), 0.0)?, Glyph::Other));
        }
        _ => {
            let digit = luck.pick(DIGITS) - b'0';
            let fading = if luck.percent(15) { luck.between(0.3, 0.75) } else { 0.0 };
            tile = skin.written(&digit.to_string(), fading)?;
            Glyph::Digit(digit)
        }
    };
    if luck.percent(12) {
        outline(&mut tile.drawing, luck);
    }
    Some((tile, glyph))
}

/// Lines along some edges: a cursor, a solver's box, or the shadow of the next tile.
fn outline(drawing: &mut Drawing, luck: &mut Luck) {
    let colour = colour::any(luck);
    let width = luck.between(0.06, 0.26);
    let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
    for (index, &from) in corners.iter().enumerate() {
        if luck.percent(65) {
            drawing.add(Shape::Line { from, to: corners[(index + 1) % 4], width }, colour);
        }
    }
}

/// The share of a tile's middle that lies under the intruder.
fn hidden_share(intruder: &Drawing, [column, row]: [f32; 2]) -> f32 {
    let is_hidden = |dot: &usize| {
        let [across, down] = [dot % 10, dot / 10].map(|at| 0.23 + 0.06 * at as f32);
        intruder.at([column + across, row + down]).is_some()
    };
    (0..100).filter(is_hidden).count() as f32 / 100.0
}

/// All the tiles of one painting, as a lattice that is a little off would cut them.
pub(crate) fn of_one_skin(typefaces: &[Typeface], luck: &mut Luck) -> Vec<Example> {
    let skin = Skin::new(luck.pick(typefaces), luck);
    let (tiles, glyphs): (Vec<Tile>, Vec<Glyph>) =
        std::iter::repeat_with(|| any_tile(&skin, luck)).flatten().take(SIDE * SIDE).unzip();
    let mut intruders = Vec::new();
    if luck.percent(50) {
        let mut intruder = emblems::intruder(luck);
        intruder.middle = [0; 2].map(|_| luck.between(0.5, SIDE as f32 - 0.5));
        intruders.push(intruder);
    }
    let pitch = skin.least_pitch() * luck.between(0.0, 1.0).powi(2).mul_add(1.6, 1.0);
    let painted_pitch = (pitch * 1.5).clamp(32.0, 48.0) as usize;
    let painting = skin::paint(&tiles, SIDE, painted_pitch, &intruders);
    let image = wear::worn(&painting, [pitch / painted_pitch as f32; 2], luck);
    let pitch = image.width() as f32 / SIDE as f32;
    let mut examples = Vec::new();
    for (index, mut glyph) in glyphs.into_iter().enumerate() {
        let tile = [index % SIDE, index / SIDE].map(|at| at as f32);
        let hidden = intruders.first().map_or(0.0, |intruder| hidden_share(intruder, tile));
        if hidden > if glyph == Glyph::Blank { 0.04 } else { 0.25 } {
            glyph = Glyph::Other;
        }
        let mut size = luck.between(0.93, 1.07);
        let mut corner = tile.map(|at| at + (1.0 - size) / 2.0 + luck.within(0.11));
        // What a lattice of the wrong pitch or phase shows must not pass for a number.
        if matches!(glyph, Glyph::Digit(_)) && luck.percent(7) {
            glyph = Glyph::Other;
            if luck.percent(30) {
                size = 2.0;
                corner = corner.map(|at| at.min(SIDE as f32 - size));
            } else {
                let axis = luck.below(2);
                corner[axis] = tile[axis] + luck.between(0.4, 0.6) * luck.pick(&[-1.0, 1.0]);
            }
        }
        let patch = Patch::new(&image, corner.map(|at| at * pitch), [size * pitch; 2]);
        examples.push(Example { patch, glyph });
    }
    examples
}
