//! Sprites, kept as text art in `assets/sprites`.
//!
//! `.` is transparent, `#` is the ink that the caller chooses, `r` the red of a flag and `g` a
//! glint. The smiley keeps its own colours: `k` black, `y` yellow, `o` olive.

use super::{Canvas, Colour, Point, Rect};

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
    pub(super) const LED: Self = art!("led");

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
