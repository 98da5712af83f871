//! Sprites, kept as text art in `assets/sprites`.
//!
//! `.` is transparent, `#` is the ink that the caller chooses, `r` the red of a flag and `g` a
//! glint. The smiley keeps its own colours: `k` black, `y` yellow, `o` olive.

use super::{Canvas, Colour, Point, Rect, Size};

const TINY_LETTERS: &str = "0123456789%≤≥";
/// From one tiny letter to the next.
const TINY_ADVANCE: i32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Sprite(&'static str);

macro_rules! art {
    ($name:literal) => {
        Sprite(include_str!(concat!("../../assets/sprites/", $name, ".txt")))
    };
}

impl Sprite {
    pub(crate) const NUMBERS: [Self; 8] =
        [art!("1"), art!("2"), art!("3"), art!("4"), art!("5"), art!("6"), art!("7"), art!("8")];
    pub(crate) const FLAG: Self = art!("flag");
    pub(crate) const QUESTION: Self = art!("question");
    pub(crate) const MINE: Self = art!("mine");
    pub(crate) const LARGE_NUMBERS: [Self; 8] = [
        art!("large/1"),
        art!("large/2"),
        art!("large/3"),
        art!("large/4"),
        art!("large/5"),
        art!("large/6"),
        art!("large/7"),
        art!("large/8"),
    ];
    pub(crate) const LARGE_FLAG: Self = art!("large/flag");
    pub(crate) const LARGE_QUESTION: Self = art!("large/question");
    pub(crate) const LARGE_MINE: Self = art!("large/mine");
    pub(crate) const LARGE_CROSS: Self = art!("large/cross");
    pub(crate) const LARGE_BURST: Self = art!("large/burst");
    pub(crate) const SMALL_MINE: Self = art!("small-mine");
    pub(crate) const TINY_MINE: Self = art!("tiny-mine");
    pub(crate) const SMALL_RING: Self = art!("small-ring");
    pub(crate) const CROSS: Self = art!("cross");
    pub(crate) const BURST: Self = art!("burst");
    pub(crate) const SMILING: Self = art!("smiling");
    pub(crate) const ANXIOUS: Self = art!("anxious");
    pub(crate) const DEAD: Self = art!("dead");
    pub(crate) const SUNGLASSES: Self = art!("sunglasses");
    pub(crate) const RING: Self = art!("ring");
    pub(crate) const SALTIRE: Self = art!("saltire");
    pub(crate) const ARROW: Self = art!("arrow");
    pub(super) const LED: Self = art!("led");
    /// The [`TINY_LETTERS`], side by side.
    const TINY: Self = art!("tiny");

    /// Each horizontal run of one symbol, with its place in a sprite whose corner is `corner`.
    pub(super) fn runs(self, corner: Point) -> impl Iterator<Item = (Rect, u8)> {
        (corner.y..).zip(self.0.lines()).flat_map(move |(y, row)| {
            row.as_bytes().chunk_by(|left, right| left == right).scan(corner.x, move |x, run| {
                let rect = Rect::new(*x, y, run.len() as i32, 1);
                *x = rect.right();
                Some((rect, run[0]))
            })
        })
    }
}

impl Canvas<'_> {
    /// In the middle of `rect`, in digits too small to be taken for the game's numbers.
    pub(crate) fn tiny_percent(&mut self, rect: Rect, percent: u8, ink: Colour) {
        let text = format!("{percent}%");
        let line = rect.centred(Size::new(Self::tiny_width(&text), 5));
        self.tiny_text(line.corner(), &text, ink);
        #[cfg(test)]
        self.note_line(rect.corner(), &text);
    }

    pub(crate) fn tiny_width(text: &str) -> i32 {
        TINY_ADVANCE * text.chars().count() as i32 - 1
    }

    /// Five pixels high. Whatever is not among the [`TINY_LETTERS`] leaves a gap.
    pub(crate) fn tiny_text(&mut self, corner: Point, text: &str, ink: Colour) {
        for (x, letter) in (corner.x..).step_by(TINY_ADVANCE as usize).zip(text.chars()) {
            let Some(glyph) = TINY_LETTERS.chars().position(|it| it == letter) else { continue };
            let sheet = Point::new(x - TINY_ADVANCE * glyph as i32, corner.y);
            for (run, symbol) in Sprite::TINY.runs(sheet) {
                if symbol == b'#' && (x..x + TINY_ADVANCE).contains(&run.x) {
                    self.fill(run, ink);
                }
            }
        }
    }

    pub(crate) fn sprite(&mut self, sprite: Sprite, corner: Point, ink: Colour) {
        for (run, symbol) in sprite.runs(corner) {
            let colour = match symbol {
                b'#' => ink,
                b'r' => self.palette.flag,
                b'g' => self.palette.glint,
                b'k' => Colour::BLACK,
                b'y' => Colour(0xFFFF00),
                b'o' => Colour(0x808000),
                _ => continue,
            };
            self.fill(run, colour);
        }
    }
}
