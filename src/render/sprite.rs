//! Sprites, kept as text art in `assets/sprites`.
//!
//! `.` is transparent, `#` is the ink that the caller chooses, `r` the red of a flag and `g` a
//! glint. The smiley keeps its own colours: `k` black, `y` yellow, `o` olive.

use super::{Canvas, Colour, Point, Rect, Size};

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
    pub(crate) const SMALL_MINE: Self = art!("small-mine");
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
    /// The ten digits and a percent sign, side by side.
    const TINY: Self = art!("tiny");

    pub(crate) fn is_inked(self, x: usize, y: usize) -> bool {
        self.0.lines().nth(y).and_then(|row| row.as_bytes().get(x)) == Some(&b'#')
    }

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
        const ADVANCE: i32 = 4;
        let glyphs: Vec<i32> =
            percent.to_string().bytes().map(|digit| i32::from(digit - b'0')).chain([10]).collect();
        let line = rect.centred(Size::new(ADVANCE * glyphs.len() as i32 - 1, 5));
        for (x, glyph) in (line.x..).step_by(ADVANCE as usize).zip(glyphs) {
            let runs = Sprite::TINY.runs(Point::new(x - ADVANCE * glyph, line.y));
            runs.filter(|&(run, symbol)| symbol == b'#' && (x..x + ADVANCE).contains(&run.x))
                .for_each(|(run, _)| self.fill(run, ink));
        }
        #[cfg(test)]
        self.note_line(rect.corner(), &format!("{percent}%"));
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
