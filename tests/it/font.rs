//! The font file draws just what its text art shows.

#[path = "../font/src/art.rs"]
mod art;

use std::collections::BTreeSet;
use std::fs;

use art::{ROWS, ROWS_ABOVE_BASELINE, read_art};
use fontdue::{Font, FontSettings};

#[test]
fn the_font_file_is_its_text_art_and_covers_latin_1_and_russian() {
    let glyphs = read_art(&fs::read_to_string("assets/font.txt").unwrap());
    let mut letters = (' '..='~').chain('\u{a0}'..='ÿ').chain('А'..='я').chain(['Ё', 'ё']);
    assert_eq!(letters.find(|letter| !glyphs.contains_key(letter)), None);

    let font = Font::from_bytes(fs::read("assets/font.ttf").unwrap(), FontSettings::default());
    let font = font.unwrap();
    assert_eq!(font.chars().len(), glyphs.len(), "assets/font.txt says how to rebuild");
    for (&letter, glyph) in &glyphs {
        let (metrics, ink) = font.rasterize(letter, ROWS.into());
        let top = ROWS_ABOVE_BASELINE - metrics.ymin as i16 - metrics.height as i16;
        let place = |index: usize| {
            let (right, down) = (index % metrics.width, index / metrics.width);
            (metrics.xmin as i16 + right as i16, top + down as i16)
        };
        let drawn: BTreeSet<_> = (0..ink.len()).filter(|&at| ink[at] > 127).map(place).collect();
        assert_eq!(drawn, glyph.pixels.iter().copied().collect(), "{letter}");
        assert_eq!(metrics.advance_width.round() as i16, glyph.width + 1, "{letter}");
    }
}
