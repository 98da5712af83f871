//! Reads the text art in `assets/font.txt`.

use std::collections::BTreeMap;

pub(crate) const ROWS: i16 = 12;
pub(crate) const ROWS_ABOVE_BASELINE: i16 = 10;
/// The first row of a lower-case letter without an ascender.
const X_HEIGHT_ROW: i16 = 4;

#[derive(Clone, Default)]
pub(crate) struct Glyph {
    pub(crate) width: i16,
    /// Column and row of each inked pixel.
    pub(crate) pixels: Vec<(i16, i16)>,
}

impl Glyph {
    fn top(&self) -> i16 {
        self.pixels.iter().map(|&(_, y)| y).min().unwrap()
    }

    /// Marks are drawn where they sit over a small letter, and rise over a tall one.
    fn with_accent(&self, mark: &Glyph) -> Glyph {
        let is_raised = self.top() < X_HEIGHT_ROW && mark.top() < X_HEIGHT_ROW;
        let (right, up) =
            ((self.width - mark.width + 1) / 2, if is_raised { mark.top() } else { 0 });
        let accent = mark.pixels.iter().map(|&(x, y)| (x + right, y - up));
        Glyph { width: self.width, pixels: self.pixels.iter().copied().chain(accent).collect() }
    }
}

pub(crate) fn read_art(art: &str) -> BTreeMap<char, Glyph> {
    let space = Glyph { width: 2, pixels: Vec::new() };
    let mut glyphs = BTreeMap::from([(' ', space.clone()), ('\u{a0}', space)]);
    let mut lines = art.lines();
    while let Some(line) = lines.next() {
        let letters = |words: &str| words.replace(' ', "").chars().collect::<Vec<char>>();
        if let Some(names) = line.strip_prefix("glyphs ") {
            for (y, row) in (0..ROWS).zip(lines.by_ref()) {
                for (name, pixels) in letters(names).into_iter().zip(row.split_whitespace()) {
                    let glyph = glyphs.entry(name).or_default();
                    glyph.width = pixels.len() as i16;
                    glyph.pixels.extend(pixels.match_indices('#').map(|(x, _)| (x as i16, y)));
                }
            }
        } else if let Some(words) = line.strip_prefix("same ") {
            for pair in letters(words).chunks(2) {
                glyphs.insert(pair[0], glyphs[&pair[1]].clone());
            }
        } else if let Some(words) = line.strip_prefix("accent ") {
            let letters = letters(words);
            for pair in letters[1..].chunks(2) {
                glyphs.insert(pair[0], glyphs[&pair[1]].with_accent(&glyphs[&letters[0]]));
            }
        }
    }
    glyphs
}
