//! What is seen on each tile of a lattice, taken by itself.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::glyph::Glyph;
use super::lattice::{Block, Lattice, Spot};
use super::look::Look;
use super::network::Network;
use super::patch::{Patch, Rgb, SIDE, difference};
use super::pixels::Picture;

static NETWORK: LazyLock<Network> =
    LazyLock::new(|| Network::from_bytes(include_bytes!("../../assets/glyph-weights.bin")));

/// So much of a tile may lie outside the picture.
const MAX_CROPPED: f32 = 0.1;
/// The samples at each edge that a print leaves out.
const PRINT_MARGIN: usize = 4;
/// So many samples along each side make one dot of a print.
const DOT: usize = 2;
const PRINT_SIDE: usize = (SIDE - 2 * PRINT_MARGIN) / DOT;
/// A tile is blank, with no need to ask the network, if no dot lies further from the ground.
const FAINTEST_INK: f32 = 7.0;
/// Two prints show the same thing if they differ by less than this share of their ink.
const SAME_PRINT: f32 = 0.17;
/// From this chance on, a glyph is taken for what it seems.
const SURE: f32 = 0.9;
/// Below this chance, it is the first to be doubted when something else speaks against it.
const BEYOND_SUSPICION: f32 = 0.99;

#[derive(Clone, Copy, Debug)]
pub(super) struct Sight {
    pub(super) glyph: Glyph,
    /// That it is this glyph.
    pub(super) chance: f32,
    pub(super) look: Look,
    /// How far each dot of the tile's middle lies from the ground.
    print: [Rgb; PRINT_SIDE * PRINT_SIDE],
}

impl Sight {
    fn of(patch: &Patch) -> Self {
        let ground = patch.ground();
        let print = std::array::from_fn(|dot| {
            let [left, top] =
                [dot % PRINT_SIDE, dot / PRINT_SIDE].map(|at| PRINT_MARGIN + DOT * at);
            [0, 1, 2].map(|channel| {
                let level = |at: usize| patch.0[(top + at / DOT) * SIDE + left + at % DOT][channel];
                (0..DOT * DOT).map(level).sum::<f32>() / (DOT * DOT) as f32 - ground[channel]
            })
        });
        let mut sight = Self { glyph: Glyph::Blank, chance: 1.0, look: Look::of(patch), print };
        if print.iter().any(|&dot| difference(dot, [0.0; 3]) > FAINTEST_INK) {
            let chances = NETWORK.stages(patch.ink()).pop().expect("the last stage is the answer");
            sight.chance = 0.0;
            for (glyph, chance) in Glyph::ALL.into_iter().zip(chances) {
                if chance > sight.chance {
                    (sight.glyph, sight.chance) = (glyph, chance);
                }
            }
        }
        sight
    }

    pub(super) fn is_sure(&self) -> bool {
        self.chance >= SURE
    }

    pub(super) fn is_beyond_suspicion(&self) -> bool {
        self.chance >= BEYOND_SUSPICION
    }

    pub(super) fn is_bare(&self) -> bool {
        self.glyph == Glyph::Blank && self.is_beyond_suspicion()
    }

    /// From 1 to 8, if it is sure.
    pub(super) fn number(&self) -> Option<u8> {
        match self.glyph {
            Glyph::Digit(number @ 1..=8) if self.is_sure() => Some(number),
            _ => None,
        }
    }

    /// Whether both show the same glyph, in the same ink and the same place.
    pub(super) fn is_twin_of(&self, other: &Self) -> bool {
        if self.glyph != other.glyph {
            return false;
        }
        if self.glyph == Glyph::Blank {
            return self.look.is_like(&other.look);
        }
        self.has_print_of(other)
    }

    pub(super) fn has_print_of(&self, other: &Self) -> bool {
        let (mut apart, mut ink) = (0.0, 0.0);
        for (&own, &others) in self.print.iter().zip(&other.print) {
            apart += difference(own, others);
            ink += difference(own, [0.0; 3]) + difference(others, [0.0; 3]);
        }
        apart < SAME_PRINT * ink
    }
}

/// Looks at each tile once, when it is first asked for.
pub(super) struct Survey<'a> {
    pub(super) picture: &'a Picture,
    pub(super) lattice: Lattice,
    sights: HashMap<Spot, Sight>,
}

impl<'a> Survey<'a> {
    pub(super) fn new(picture: &'a Picture, lattice: Lattice) -> Self {
        Self { picture, lattice, sights: HashMap::new() }
    }

    /// The tiles that the picture shows whole.
    pub(super) fn bounds(&self) -> Block {
        Block([0, 1].map(|axis| {
            let ruler = self.lattice[axis];
            let tiles_to = |pixel: usize| (pixel as f32 - ruler.start) / ruler.pitch;
            let end = tiles_to(self.picture.size()[axis]) + MAX_CROPPED;
            (tiles_to(0) - MAX_CROPPED).ceil() as i32..end.floor() as i32
        }))
    }

    fn sight(&self, spot: Spot) -> Sight {
        Sight::of(&self.picture.patch(&Block::of(spot).area(self.lattice)))
    }

    pub(super) fn at(&mut self, spot: Spot) -> Sight {
        if !self.sights.contains_key(&spot) {
            self.sights.insert(spot, self.sight(spot));
        }
        self.sights[&spot]
    }
}
