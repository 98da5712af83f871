//! Measures, wraps and draws text.

use super::font::{Glyph, glyph};
use super::{Canvas, Colour, Point, Rect, line_break};

pub(crate) const LINE_HEIGHT: i32 = 12;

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
    fn spread(self, glyph: &Glyph) -> i32 {
        i32::from(self == Self::Bold && !glyph.is_dense)
    }

    fn advance(self, letter: char) -> i32 {
        let glyph = glyph(letter);
        glyph.advance + self.spread(&glyph)
    }

    /// The width of the ink, without the gap after the last letter.
    pub(crate) fn width(self, text: &str) -> i32 {
        let advances: i32 = text.chars().map(|letter| self.advance(letter)).sum();
        (advances - 1).max(0)
    }

    /// The longest start of `text` that fits `width`.
    pub(crate) fn start_within(self, text: &str, width: i32) -> &str {
        // The gap after the last letter takes no room.
        let mut used = -1;
        for (start, letter) in text.char_indices() {
            used += self.advance(letter);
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

    /// Breaks at newlines and between words, and inside a word only if it is wider than a line.
    pub(crate) fn wrap(self, text: &str, width: i32) -> Vec<&str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            loop {
                let fitting = self.start_within(rest, width);
                if fitting.len() == rest.len() || fitting.is_empty() {
                    lines.push(rest);
                    break;
                }
                let end = line_break::last_within(rest, fitting.len()).unwrap_or(fitting.len());
                let (line, next) = rest.split_at(end);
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
                let stroke =
                    Rect { width: run.width + weight.spread(&glyph), ..run.moved(x, corner.y) };
                self.fill(stroke, colour);
            }
            x += glyph.advance + weight.spread(&glyph);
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

    #[test]
    fn chinese_and_japanese_break_anywhere_but_within_punctuation_and_latin_words() {
        let wrap = |text| Weight::Plain.wrap(text, Weight::Plain.width("一二三四"));
        assert_eq!(wrap("一二三四五六"), ["一二三四", "五六"]);
        assert_eq!(wrap("一二三四。五"), ["一二三", "四。五"]);
        assert_eq!(wrap("一二三「四」"), ["一二三", "「四」"]);
        assert_eq!(wrap("一二三ZiNi"), ["一二三", "ZiNi"]);
        assert_eq!(wrap("一二三4個"), ["一二三", "4個"]);
        assert_eq!(wrap("あのクリック"), ["あの", "クリック"]);
        assert_eq!(wrap("一二三きょう"), ["一二三", "きょう"]);
    }

    #[test]
    fn korean_breaks_at_spaces() {
        let width = Weight::Plain.width("지뢰 찾");
        assert_eq!(Weight::Plain.wrap("지뢰 찾기", width), ["지뢰", "찾기"]);
    }
}
