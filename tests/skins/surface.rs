//! A covered or an open tile, with nothing drawn on it.

use super::colour::{self, BLACK, Colour, WHITE, mix};
use super::drawing::Place;
use super::luck::Luck;

#[derive(Clone, Copy)]
pub(crate) struct Surface {
    pub(crate) colour: Colour,
    /// How much darker every other tile is.
    chequer: f32,
    /// Between two tiles.
    gap: f32,
    gap_colour: Colour,
    /// Right and down. A classic tile has its grid lines at the left and the top alone.
    shift: f32,
    corner_radius: f32,
    bevel: f32,
    /// Below 0, the tile is sunken.
    relief: f32,
    /// How much lighter it gets across and down.
    shading: [f32; 2],
    /// How much lighter its middle is.
    glow: f32,
    /// How much lighter its upper part is.
    gloss: f32,
    /// How far from its middle a line runs round, and how much lighter that is.
    inlay: (f32, f32),
    /// How much lighter and darker its blotches are, and their waves across and down.
    grain: (f32, [f32; 2]),
}

fn lighter(colour: Colour, by: f32) -> Colour {
    mix(colour, if by > 0.0 { WHITE } else { BLACK }, by.abs())
}

impl Surface {
    /// The covered one and the open one.
    pub(crate) fn pair(luck: &mut Luck) -> [Self; 2] {
        let ground = colour::ground(luck);
        let plain = Self {
            colour: ground,
            chequer: 0.0,
            gap: luck.between(0.04, 0.08),
            gap_colour: colour::legible(ground, ground, luck.between(25.0, 80.0)),
            shift: 0.0,
            corner_radius: 0.0,
            bevel: 0.0,
            relief: 0.0,
            shading: [0.0; 2],
            glow: 0.0,
            gloss: 0.0,
            inlay: (0.0, 0.0),
            grain: (0.0, [0.0; 2]),
        };
        let other = colour::legible(colour::any(luck), ground, luck.between(25.0, 70.0));
        let bevel = luck.between(0.08, 0.15);
        let relief = luck.between(0.3, 0.9);
        let [mut covered, mut open] = [Self { colour: other, ..plain }, plain];
        match luck.below(6) {
            0 | 1 => {
                covered = Self { gap: 0.0, bevel, relief, ..plain };
                open.shift = plain.gap / 2.0;
            }
            2 => {
                open = Self { gap: 0.0, chequer: luck.between(0.04, 0.1), ..plain };
                covered = Self { colour: other, ..open };
            }
            3 => {
                let gap = luck.between(0.04, 0.2);
                let gap_colour = colour::legible(colour::ground(luck), other, 20.0);
                open = Self { gap, gap_colour, corner_radius: luck.between(0.0, 0.25), ..plain };
                covered = Self { colour: other, ..open };
            }
            _ => {
                covered = Self { bevel, relief: relief / 2.0, ..covered }.shaded(0.4, luck);
                open = Self { bevel, relief: -luck.between(0.0, 0.35), ..open }.shaded(0.15, luck);
            }
        }
        [covered, open]
    }

    fn shaded(self, strength: f32, luck: &mut Luck) -> Self {
        Self {
            shading: [luck.within(strength), luck.within(2.0 * strength)],
            glow: luck.within(1.5 * strength),
            gloss: if luck.percent(40) { luck.between(0.0, strength) } else { 0.0 },
            inlay: (luck.between(0.28, 0.42), luck.within(1.5 * strength)),
            grain: (luck.within(strength / 2.0), [0; 2].map(|_| luck.between(3.0, 20.0))),
            corner_radius: luck.between(0.0, 0.15),
            ..self
        }
    }

    /// The place is from the tile's middle.
    pub(crate) fn at(&self, [x, y]: Place, is_odd: bool) -> Colour {
        let reach = 0.5 - self.gap / 2.0;
        let [past_x, past_y] =
            [x, y].map(|at| ((at - self.shift).abs() - reach + self.corner_radius).max(0.0));
        if past_x * past_x + past_y * past_y > self.corner_radius * self.corner_radius {
            return self.gap_colour;
        }
        let colour = lighter(self.colour, if is_odd { -self.chequer } else { 0.0 });
        if self.bevel > 0.0 && x.abs().max(y.abs()) > reach - self.bevel {
            return lighter(colour, if x + y < 0.0 { self.relief } else { -self.relief / 2.0 });
        }
        let glow = self.glow * (0.5 - 3.0 * (x * x + y * y));
        let gloss = if y < -0.4 * x - 0.5 * x * x - 0.05 { self.gloss } else { 0.0 };
        let is_inlaid = (x.abs().max(y.abs()) - self.inlay.0).abs() < 0.025;
        let inlay = if is_inlaid { self.inlay.1 } else { 0.0 };
        let (grain, [across, down]) = self.grain;
        let grain =
            if grain == 0.0 { 0.0 } else { grain * (across * x + 2.0 * (down * y).sin()).sin() };
        lighter(colour, self.shading[0] * x + self.shading[1] * y + glow + gloss + inlay + grain)
    }
}
