//! Text in our own pixel font. fontdue rasterises each glyph once, on the font's own grid.

use std::sync::{LazyLock, OnceLock};

use fontdue::{Font, FontSettings};

use super::{Canvas, Colour, Point, Rect};

pub(crate) const LINE_HEIGHT: i32 = 12;
const ASCENT: i32 = 10;

struct Typeface {
    font: Font,
    glyphs: Vec<OnceLock<Glyph>>,
}

struct Glyph {
    advance: i32,
    /// Inked stretches, from the top left of the line.
    runs: Vec<Rect>,
}

static TYPEFACE: LazyLock<Typeface> = LazyLock::new(|| {
    let bytes = include_bytes!("../../assets/font.ttf");
    let font = Font::from_bytes(&bytes[..], FontSettings::default()).expect("our font is valid");
    Typeface { glyphs: (0..font.glyph_count()).map(|_| OnceLock::new()).collect(), font }
});

/// A box stands in for what the font lacks, control characters included.
fn glyph(letter: char) -> &'static Glyph {
    let index = TYPEFACE.font.lookup_glyph_index(letter);
    TYPEFACE.glyphs[usize::from(index)].get_or_init(|| rasterise(index))
}

#[cfg(test)]
pub(crate) fn has_glyph(letter: char) -> bool {
    TYPEFACE.font.has_glyph(letter)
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
    Glyph { advance: metrics.advance_width.round() as i32, runs }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Align {
    Left,
    Centre,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Plain,
    /// Every stroke one pixel wider.
    Bold,
}

impl Weight {
    fn spread(self) -> i32 {
        i32::from(self == Self::Bold)
    }

    /// The width of the ink, without the gap after the last letter.
    pub(crate) fn width(self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|letter| glyph(letter).advance + self.spread()).sum();
        (advances - 1).max(0)
    }

    /// The longest start of `text` that fits `width`.
    pub(crate) fn start_within(self, text: &str, width: i32) -> &str {
        // The gap after the last letter takes no room.
        let mut used = -1;
        for (start, letter) in text.char_indices() {
            used += glyph(letter).advance + self.spread();
            if used > width {
                return &text[..start];
            }
        }
        text
    }

    /// `text`, ending in "…" where it had to be cut to fit `width`.
    pub(crate) fn shortened(self, text: &str, width: i32) -> String {
        if self.width(text) <= width {
            return text.to_owned();
        }
        format!("{}…", self.start_within(text, width - self.width("…") - 1))
    }

    /// Breaks at newlines and spaces, and inside a word only if it is wider than a line.
    pub(crate) fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fitting = self.start_within(rest, width);
                if fitting.len() == rest.len() || fitting.is_empty() {
                    lines.push(rest);
                    break;
                }
                let ends_a_word = rest[fitting.len()..].starts_with(' ');
                let space = if ends_a_word { None } else { fitting.rfind(' ') };
                let (line, next) = rest.split_at(space.unwrap_or(fitting.len()));
                // A dot between two figures is not needed where a line break parts them.
                lines.push(line.trim_end_matches(" ·"));
                rest = next.trim_start_matches(' ');
            }
        }
        lines
    }
}

impl Canvas<'_> {
    /// One line of text, with its top left at `corner`.
    pub(crate) fn text(&mut self, corner: Point, text: &str, weight: Weight, colour: Colour) {
        #[cfg(test)]
        self.note_line(corner, text);
        let mut x = corner.x;
        for glyph in text.chars().map(glyph) {
            for run in &glyph.runs {
                let stroke = Rect { width: run.width + weight.spread(), ..run.moved(x, corner.y) };
                self.fill(stroke, colour);
            }
            x += glyph.advance + weight.spread();
        }
    }

    /// One line of text in a box, halfway down. That it fits is checked in every test that draws.
    pub(crate) fn label(
        &mut self,
        rect: Rect,
        text: &str,
        align: Align,
        weight: Weight,
        colour: Colour,
    ) {
        let spare = rect.width - weight.width(text);
        debug_assert!(spare >= 0, "{text:?} is {} px too wide for its box", -spare);
        let indent = match align {
            Align::Left => 0,
            Align::Centre => spare / 2,
            Align::Right => spare,
        };
        let corner = rect.corner().moved(indent, (rect.height - LINE_HEIGHT).div_euclid(2));
        self.text(corner, text, weight, colour);
    }

    /// Wrapped text from the top of a box.
    pub(crate) fn paragraph(&mut self, rect: Rect, text: &str, colour: Colour) {
        let lines = Weight::Plain.wrap(text, rect.width);
        debug_assert!(
            lines.len() as i32 * LINE_HEIGHT <= rect.height,
            "{text:?} overflows its box"
        );
        for (row, line) in (0..).zip(lines) {
            self.text(rect.corner().moved(0, row * LINE_HEIGHT), line, Weight::Plain, colour);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Frame, Size};

    #[test]
    fn glyphs_come_out_of_fontdue_as_they_were_drawn() {
        let art = Frame::sketch(Size::new(9, LINE_HEIGHT), |canvas| {
            canvas.text(Point::default(), "äj", Weight::Plain, Colour::BLACK);
        });
        #[rustfmt::skip]
        assert_eq!(art, [
            ".........",
            ".........",
            ".#.#...#.",
            ".........",
            ".###...#.",
            "....#..#.",
            ".####..#.",
            "#...#..#.",
            "#...#..#.",
            ".####..#.",
            ".......#.",
            "......#..",
        ]);
    }

    #[test]
    fn wrapping_prefers_spaces_and_loses_no_letter() {
        let width = Weight::Plain.width("aaa aaa");
        assert_eq!(Weight::Plain.wrap("aaa aaa aa\na", width), ["aaa aaa", "aa", "a"]);
        assert_eq!(Weight::Plain.wrap("a aaaaaaaa", width), ["a", "aaaaaa", "aa"]);
    }
}
