//! The glyph of each letter. Our own font has the Latin and Cyrillic ones, and fontdue rasterises
//! each once, on the font's own grid. Chinese, Japanese and Korean come from a table of bitmaps.

#[cfg(test)]
mod shrink;
mod table;

use std::borrow::Cow;
use std::sync::{LazyLock, OnceLock};

use fontdue::{Font, FontSettings};

use super::{LINE_HEIGHT, Rect};

const ASCENT: i32 = 10;

#[derive(Clone)]
pub(super) struct Glyph {
    pub(super) advance: i32,
    /// Inked stretches, from the top left of the line.
    pub(super) runs: Vec<Rect>,
    /// Wider strokes would close the gaps between them.
    pub(super) is_dense: bool,
}

struct Typeface {
    font: Font,
    glyphs: Vec<OnceLock<Glyph>>,
}

static TYPEFACE: LazyLock<Typeface> = LazyLock::new(|| {
    let bytes = include_bytes!("../../../assets/font.ttf");
    let font = Font::from_bytes(&bytes[..], FontSettings::default()).expect("our font is valid");
    Typeface { glyphs: (0..font.glyph_count()).map(|_| OnceLock::new()).collect(), font }
});

/// A box stands in for a letter that neither has, control characters included.
pub(super) fn glyph(letter: char) -> Cow<'static, Glyph> {
    let index = TYPEFACE.font.lookup_glyph_index(letter);
    if index == 0
        && let Some(glyph) = table::glyph(letter)
    {
        return Cow::Owned(glyph);
    }
    Cow::Borrowed(TYPEFACE.glyphs[usize::from(index)].get_or_init(|| rasterise(index)))
}

#[cfg(test)]
pub(crate) fn has_glyph(letter: char) -> bool {
    TYPEFACE.font.has_glyph(letter) || table::glyph(letter).is_some()
}

fn rasterise(index: u16) -> Glyph {
    let (metrics, coverage) = TYPEFACE.font.rasterize_indexed(index, LINE_HEIGHT as f32);
    let top = ASCENT - metrics.ymin - metrics.height as i32;
    let is_inked = |coverage: &u8| *coverage > 127;
    let mut runs = Vec::new();
    for (y, row) in (top..).zip(coverage.chunks(metrics.width.max(1))) {
        let mut x = metrics.xmin;
        for run in row.chunk_by(|left, right| is_inked(left) == is_inked(right)) {
            if is_inked(&run[0]) {
                runs.push(Rect::new(x, y, run.len() as i32, 1));
            }
            x += run.len() as i32;
        }
    }
    Glyph { advance: metrics.advance_width.round() as i32, runs, is_dense: false }
}
