//! Part of the build script: gathers the glyphs that our own font lacks into the tables that
//! `table.rs` reads. The three faces are all under the SIL Open Font License 1.1.
//!
//! | face | from the crate | gives |
//! |---|---|---|
//! | Boutique Bitmap 9x9 | `u8g2-fonts` | kana, 10,000 Chinese characters, Greek and symbols |
//! | Gulim | `u8g2-fonts` | the 2,350 usual Korean syllables |
//! | GNU Unifont | `unifont` | the rare rest of those scripts, for names; shrunk from 16 pixels |

mod shrink;

use std::convert::Infallible;
use std::ops::RangeInclusive;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::*;
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

/// As in our own font.
const ROWS: usize = 12;
const BASELINE: i32 = 9;
const WIDEST: i32 = u16::BITS as i32;

const HANGUL: RangeInclusive<char> = '가'..='힣';
/// Greek; the symbols; and from the radicals to the full-width forms.
const FROM_BOUTIQUE: [RangeInclusive<char>; 3] = ['Α'..='ω', '※'..='❯', '⺀'..='￥'];
/// Kana and Korean letters; Chinese characters; Korean syllables; variant characters.
const FROM_UNIFONT: [RangeInclusive<char>; 4] =
    ['ぁ'..='ㆎ', '㐀'..='\u{9fff}', HANGUL, '\u{f900}'..='\u{fad9}'];

#[derive(Default)]
struct Bitmap {
    advance: u16,
    /// The leftmost pixel is the lowest bit.
    rows: [u16; ROWS],
}

/// The usual letters, and the rare ones.
pub(crate) fn tables() -> [Vec<u8>; 2] {
    let boutique = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();
    let gulim = FontRenderer::new::<fonts::u8g2_font_gulim11_t_korean2>();
    let (mut usual, mut rare) = (Vec::new(), Vec::new());
    for letter in '\0'..='\u{ffff}' {
        let is_within = |range: &RangeInclusive<char>| range.contains(&letter);
        let mut bitmap = None;
        if is_within(&HANGUL) {
            bitmap = drawn(&gulim, letter);
        } else if FROM_BOUTIQUE.iter().any(is_within) {
            bitmap = drawn(&boutique, letter);
        }
        if let Some(bitmap) = bitmap {
            append(&mut usual, letter, bitmap);
        } else if FROM_UNIFONT.iter().any(is_within)
            && let Some(bitmap) = shrunk(letter)
        {
            append(&mut rare, letter, bitmap);
        }
    }
    [usual, rare]
}

fn append(table: &mut Vec<u8>, letter: char, Bitmap { advance, rows }: Bitmap) {
    for word in [letter as u16, advance].into_iter().chain(rows) {
        table.extend(word.to_le_bytes());
    }
}

fn drawn(face: &FontRenderer, letter: char) -> Option<Bitmap> {
    let mut bitmap = Bitmap::default();
    let start = Point::new(0, BASELINE);
    let ink = FontColor::Transparent(BinaryColor::On);
    let extent = face.render(letter, start, VerticalPosition::Baseline, ink, &mut bitmap).ok()?;
    bitmap.advance = extent.advance.x as u16;
    Some(bitmap)
}

fn shrunk(letter: char) -> Option<Bitmap> {
    const SIDE: usize = ROWS - 1;
    let unifont::Glyph::Fullwidth(rows) = unifont::get_glyph(letter)? else { return None };
    let mut bitmap = Bitmap { advance: SIDE as u16 + 1, ..Bitmap::default() };
    bitmap.rows[..SIDE].copy_from_slice(&shrink::to_side(&rows.map(u16::reverse_bits), SIDE));
    Some(bitmap)
}

impl OriginDimensions for Bitmap {
    fn size(&self) -> Size {
        Size::new(WIDEST as u32, ROWS as u32)
    }
}

impl DrawTarget for Bitmap {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(point, _) in pixels {
            if self.bounding_box().contains(point) {
                self.rows[point.y as usize] |= 1 << point.x;
            }
        }
        Ok(())
    }
}
