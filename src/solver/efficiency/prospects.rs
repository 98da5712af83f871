//! What the tiles near the safe ones would be worth, in many layouts side by side.
//!
//! Each tile is drawn by itself from its odds. Such layouts need not fit the numbers, which costs
//! the rule next to nothing and is far quicker.

use super::lanes::Lanes;
use super::situation::Situation;
use crate::dice::Dice;
use crate::mines::{Board, Cell};
use crate::solver::deductions::{Deductions, Spot, State};

/// A premium beside a safe tile rests on the mines up to so far from that tile.
const REACH: u8 = 4;

/// All by spot. They hold only near the safe tiles.
pub(super) struct Prospects<const N: usize> {
    /// The throw that decides whether a tile is a mine. It stays, so that like positions get like
    /// layouts.
    throws: Vec<Lanes<N>>,
    pub(super) is_mine: Vec<Lanes<N>>,
    pub(super) is_zero: Vec<Lanes<N>>,
    /// Or is one itself.
    pub(super) touches_zero: Vec<Lanes<N>>,
    /// 1 for a covered lone number, and -1 for a mine without a flag.
    pub(super) worth: Vec<Lanes<N>>,
    /// The clicks that a chord on the tile would save, if it opens no zero.
    pub(super) premium: Vec<Lanes<N>>,
}

impl<const N: usize> Prospects<N> {
    pub(super) fn new(known: &Deductions, dice: &mut Dice) -> Self {
        let blank = vec![Lanes::ZERO; known.spot_count()];
        let mut throws = blank.clone();
        for lanes in &mut throws {
            for eight in lanes.0.chunks_exact_mut(8) {
                eight.copy_from_slice(&dice.seed().to_le_bytes().map(u8::cast_signed));
            }
        }
        Self {
            throws,
            is_mine: blank.clone(),
            is_zero: blank.clone(),
            touches_zero: blank.clone(),
            worth: blank.clone(),
            premium: blank,
        }
    }

    pub(super) fn renew(&mut self, situation: &Situation) {
        let known = &situation.known;
        let within = |reach| Area::around_safe_tiles(known, reach).spots();
        let is_covered = |spot: Spot| known[spot].state != State::Number;
        let around = |spot| known.all_around(spot).map(Spot::index);

        for spot in within(REACH) {
            let at = spot.index();
            self.is_mine[at] = match known[spot].state {
                State::Mine => Lanes::TRUE,
                State::Unknown => {
                    self.throws[at].is_below((256.0 * situation.risks[at] - 128.0) as i8)
                }
                _ => Lanes::ZERO,
            };
        }
        for spot in within(REACH - 1) {
            let at = spot.index();
            self.is_zero[at] = Lanes::ZERO;
            if is_covered(spot) {
                self.is_zero[at] =
                    !around(spot).iter().fold(self.is_mine[at], |any, &it| any | self.is_mine[it]);
            }
        }
        for spot in within(REACH - 2) {
            let at = spot.index();
            self.touches_zero[at] =
                around(spot).iter().fold(self.is_zero[at], |any, &it| any | self.is_zero[it]);
            self.worth[at] = Lanes::ZERO;
            if is_covered(spot) && !(situation.is_flagged[at] && known[spot].state != State::Free) {
                let is_lone = !(self.is_mine[at] | self.touches_zero[at]);
                self.worth[at] = (is_lone & Lanes::ONE) + self.is_mine[at];
            }
        }
        for spot in within(REACH - 3) {
            self.premium[spot.index()] =
                around(spot).iter().fold(Lanes::all(-1), |sum, &it| sum + self.worth[it]);
        }
    }
}

/// Some cells of a board, as a bit for each in its row.
struct Area {
    board: Board,
    rows: Vec<u128>,
}

impl Area {
    /// All that lie within so many king's moves of one.
    fn around_safe_tiles(known: &Deductions, reach: u8) -> Self {
        let board = known.board();
        let whole_row = (1 << board.width()) - 1;
        let stripe: u128 = (1 << (2 * reach + 1)) - 1;
        let mut rows = vec![0; board.height().into()];
        for &spot in known.free() {
            let cell = known.cell(spot);
            let columns = (stripe << cell.x() >> reach) & whole_row;
            for y in cell.y().saturating_sub(reach)..board.height().min(cell.y() + reach + 1) {
                rows[usize::from(y)] |= columns;
            }
        }
        Self { board, rows }
    }

    fn spots(self) -> Vec<Spot> {
        let mut spots = Vec::with_capacity(self.board.area());
        for (y, mut row) in (0..).zip(self.rows) {
            while row != 0 {
                spots.push(Spot::of(self.board, Cell::new(row.trailing_zeros() as u8, y)));
                row &= row - 1;
            }
        }
        spots
    }
}
