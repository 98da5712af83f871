//! A whole skin, and a board painted in it.

use image::RgbImage;

use super::colour::{self, BLACK, Colour, WHITE, mix};
use super::drawing::{Drawing, Shape};
use super::emblems;
use super::luck::Luck;
use super::stencil::Typeface;
use super::surface::Surface;

/// Of 0 to 9, as most games have them.
const USUAL_INKS: [Colour; 10] = [
    [128.0; 3],
    [0.0, 0.0, 255.0],
    [0.0, 128.0, 0.0],
    [255.0, 0.0, 0.0],
    [0.0, 0.0, 128.0],
    [128.0, 0.0, 0.0],
    [0.0, 128.0, 128.0],
    BLACK,
    [128.0; 3],
    BLACK,
];

pub(crate) struct Tile {
    pub(crate) surface: Surface,
    pub(crate) drawing: Drawing,
}

pub(crate) struct Skin {
    covered: Surface,
    open: Surface,
    typeface: Typeface,
    inks: [Colour; 10],
    /// Of each digit's tile.
    grounds: [Colour; 10],
    height: f32,
    stretch: f32,
    /// Where characters stand, and how they lean.
    setting: Drawing,
    /// Its offset and colour.
    shadow: Option<(f32, Colour)>,
    flag: Drawing,
}

impl Skin {
    pub(crate) fn new(typeface: &Typeface, luck: &mut Luck) -> Self {
        let [covered, open] = Surface::pair(luck);
        let is_tinted = luck.percent(12);
        let grounds =
            [0; 10].map(|_| mix(open.colour, colour::any(luck), if is_tinted { 0.2 } else { 0.0 }));
        let mut inks = match luck.below(5) {
            0 => [colour::ground(luck); 10],
            1 => [0; 10].map(|_| colour::any(luck)),
            _ => USUAL_INKS.map(|ink| colour::near(ink, 70.0, luck)),
        };
        let contrast = luck.between(35.0, 110.0);
        for (ink, ground) in inks.iter_mut().zip(grounds) {
            *ink = colour::legible(*ink, ground, contrast);
        }
        let mut setting = Drawing::new();
        setting.middle = [luck.within(0.06), luck.within(0.08)];
        setting.slant = if luck.percent(6) { 0.2 } else { 0.0 };
        let is_sprite = typeface.get('0').is_none();
        Self {
            covered,
            open,
            typeface: typeface.varied(luck),
            inks,
            grounds,
            height: luck.between(if is_sprite { 0.36 } else { 0.3 }, 0.84),
            stretch: if is_sprite { luck.between(0.75, 1.1) } else { luck.between(0.8, 1.35) },
            setting,
            shadow: luck
                .percent(12)
                .then(|| (luck.between(0.02, 0.05), *luck.pick(&[BLACK, WHITE]))),
            flag: emblems::flag(covered.colour, luck),
        }
    }

    /// The least side of a tile, in pixels, at which a person could read its digits.
    pub(crate) fn least_pitch(&self) -> f32 {
        (7.0 / self.height).max(11.0)
    }

    pub(crate) fn blank(&self, is_covered: bool) -> Tile {
        Tile { surface: if is_covered { self.covered } else { self.open }, drawing: Drawing::new() }
    }

    pub(crate) fn flag(&self) -> Tile {
        Tile { surface: self.covered, drawing: self.flag.clone() }
    }

    /// `fading` goes from 0 to 1. `None` if the typeface lacks a character.
    pub(crate) fn written(&self, text: &str, fading: f32) -> Option<Tile> {
        let mut tile = self.blank(text == "?");
        let mut ink = colour::legible(self.inks[0], tile.surface.colour, 60.0);
        if let Ok(digit @ 0..=9) = text.parse::<usize>() {
            tile.surface.colour = self.grounds[digit];
            ink = self.inks[digit];
        }
        let ink = colour::legible(mix(ink, tile.surface.colour, fading), tile.surface.colour, 22.0);
        let count = text.len() as f32;
        let height = self.height.min(1.1 / count);
        tile.drawing = self.setting.clone();
        for (index, character) in text.chars().enumerate() {
            let stencil = self.typeface.get(character)?;
            let x = (index as f32 - (count - 1.0) / 2.0) * 0.8 * height;
            let size = [(height * stencil.aspect() * self.stretch).min(0.8), height];
            let shadow = self.shadow.filter(|_| fading == 0.0);
            for (offset, colour) in shadow.into_iter().chain([(0.0, ink)]) {
                let middle = [x + offset, offset];
                tile.drawing.add(Shape::Stencil { stencil: stencil.clone(), middle, size }, colour);
            }
        }
        Some(tile)
    }
}

/// Tiles of `pitch` pixels, row by row. The intruders' places are from the top left corner.
pub(crate) fn paint(tiles: &[Tile], width: usize, pitch: usize, intruders: &[Drawing]) -> RgbImage {
    let height = tiles.len() / width;
    RgbImage::from_fn((width * pitch) as u32, (height * pitch) as u32, |x, y| {
        let place = [x, y].map(|pixel| (pixel as f32 + 0.5) / pitch as f32);
        let [column, row] = place.map(|at| at as usize);
        let within = [place[0] - column as f32 - 0.5, place[1] - row as f32 - 0.5];
        let tile = &tiles[row * width + column];
        let colour = intruders
            .iter()
            .find_map(|intruder| intruder.at(place))
            .or_else(|| tile.drawing.at(within))
            .unwrap_or_else(|| tile.surface.at(within, (column + row) % 2 == 1));
        image::Rgb(colour.map(|level| level as u8))
    })
}
