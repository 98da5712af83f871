//! One drawn layout, on which plans are tried.

use super::situation::{Plan, Situation};
use crate::solver::deductions::{Deductions, Spot, State};
use crate::solver::square::spots_where;

/// The premium of a tile that cannot be chorded. No play raises it to 0.
const HOPELESS: i8 = -64;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Margin,
    Mine,
    Zero,
    /// A number that touches no zero.
    Lone,
    /// A number that does.
    Shore,
}

#[derive(Clone)]
pub(super) struct Trial {
    /// By spot, as are the next three.
    kinds: Vec<Kind>,
    numbers: Vec<u8>,
    /// Opened, or flagged.
    is_done: Vec<bool>,
    /// The clicks that a chord would save, counting the one that opens its number.
    premiums: Vec<i8>,
    /// The clicks so far, and the 3BV that is left.
    cost: i32,
    /// What the last plan has opened.
    opened: Vec<Spot>,
}

impl Trial {
    /// `mines` are those among the unknown cells.
    pub(super) fn new(situation: &Situation, mines: &[Spot]) -> Self {
        let known = &situation.known;
        let mut is_mine: Vec<bool> =
            known.squares().iter().map(|it| it.state == State::Mine).collect();
        for mine in mines {
            is_mine[mine.index()] = true;
        }
        let mut trial = Self {
            kinds: vec![Kind::Margin; known.spot_count()],
            numbers: vec![0; known.spot_count()],
            is_done: vec![true; known.spot_count()],
            premiums: vec![HOPELESS; known.spot_count()],
            cost: 0,
            opened: Vec::new(),
        };
        let spots: Vec<Spot> =
            spots_where(known.squares(), |it| it.state != State::Blank).collect();
        for &spot in &spots {
            let at = spot.index();
            trial.numbers[at] =
                known.all_around(spot).iter().map(|it| u8::from(is_mine[it.index()])).sum();
            trial.is_done[at] =
                known[spot].state == State::Number || (is_mine[at] && situation.is_flagged[at]);
            trial.kinds[at] = match (is_mine[at], trial.numbers[at]) {
                (true, _) => Kind::Mine,
                (false, 0) => Kind::Zero,
                (false, _) => Kind::Lone,
            };
        }
        for &spot in &spots {
            let is_zero = |near: &Spot| trial.kinds[near.index()] == Kind::Zero;
            if trial.kinds[spot.index()] == Kind::Lone && known.all_around(spot).iter().any(is_zero)
            {
                trial.kinds[spot.index()] = Kind::Shore;
            }
        }
        trial.set_premiums(&spots, known);
        trial
    }

    fn set_premiums(&mut self, spots: &[Spot], known: &Deductions) {
        for spot in spots {
            if matches!(self.kinds[spot.index()], Kind::Lone | Kind::Shore) {
                self.premiums[spot.index()] = -1 - i8::from(!self.is_done[spot.index()]);
            }
        }
        let mut is_counted = self.is_done.clone();
        for &spot in spots {
            match self.kinds[spot.index()] {
                _ if is_counted[spot.index()] => {}
                Kind::Mine => self.change_around(spot, -1, known),
                Kind::Lone => {
                    self.cost += 1;
                    self.premiums[spot.index()] += 1;
                    self.change_around(spot, 1, known);
                }
                Kind::Zero => {
                    self.cost += 1;
                    for tile in self.opening(spot, known) {
                        is_counted[tile.index()] = true;
                        self.premiums[tile.index()] += 1;
                    }
                }
                Kind::Margin | Kind::Shore => {}
            }
        }
    }

    /// The covered zeros that hang together with this one, and the tiles around them.
    fn opening(&self, zero: Spot, known: &Deductions) -> Vec<Spot> {
        let mut is_listed = vec![false; self.kinds.len()];
        is_listed[zero.index()] = true;
        let mut tiles = vec![zero];
        let mut next = 0;
        while let Some(&tile) = tiles.get(next) {
            next += 1;
            if self.kinds[tile.index()] != Kind::Zero || self.is_done[tile.index()] {
                continue;
            }
            for near in known.all_around(tile) {
                if !std::mem::replace(&mut is_listed[near.index()], true) {
                    tiles.push(near);
                }
            }
        }
        tiles
    }

    fn change_around(&mut self, spot: Spot, change: i8, known: &Deductions) {
        for near in known.all_around(spot) {
            self.premiums[near.index()] += change;
        }
    }

    /// Tells the `situation` what comes to light, and returns how many tiles that is.
    pub(super) fn play(&mut self, plan: Plan, situation: &mut Situation) -> usize {
        self.opened.clear();
        if plan.is_chord() {
            self.chord(plan.spot, &situation.known);
        } else {
            self.click(plan.spot, &situation.known);
        }
        for flag in situation.known.around(plan.spot, plan.new_flags) {
            situation.is_flagged[flag.index()] = true;
        }
        for &spot in &self.opened {
            situation.known.reveal(spot, self.numbers[spot.index()]);
            situation.is_flagged[spot.index()] = false;
        }
        self.opened.len()
    }

    /// With the clicks that open the number and flag its mines.
    fn chord(&mut self, number: Spot, known: &Deductions) {
        self.click(number, known);
        for near in known.all_around(number) {
            if self.kinds[near.index()] == Kind::Mine {
                self.click(near, known);
            } else {
                self.uncover(near, known);
            }
        }
        self.cost += 1;
    }

    /// Opens a free tile or flags a mine, unless that is done.
    fn click(&mut self, spot: Spot, known: &Deductions) {
        self.cost += i32::from(!self.is_done[spot.index()]);
        self.uncover(spot, known);
    }

    fn uncover(&mut self, spot: Spot, known: &Deductions) {
        let at = spot.index();
        match self.kinds[at] {
            _ if self.is_done[at] => {}
            Kind::Mine => {
                self.is_done[at] = true;
                self.change_around(spot, 1, known);
            }
            Kind::Lone => {
                self.cost -= 1;
                self.premiums[at] -= 1;
                self.change_around(spot, -1, known);
                self.open(spot);
            }
            Kind::Zero => {
                self.cost -= 1;
                for tile in self.opening(spot, known) {
                    self.premiums[tile.index()] -= 1;
                    self.open(tile);
                }
            }
            Kind::Margin | Kind::Shore => self.open(spot),
        }
    }

    fn open(&mut self, spot: Spot) {
        if !std::mem::replace(&mut self.is_done[spot.index()], true) {
            self.premiums[spot.index()] += 1;
            self.opened.push(spot);
        }
    }

    /// The clicks in all, if the rest is cleared greedily and with the mines known, much as ZiNi is.
    pub(super) fn finish(mut self, known: &Deductions) -> i32 {
        loop {
            let best = self.premiums.iter().copied().max().unwrap_or(HOPELESS);
            if best < 0 {
                return self.cost;
            }
            let at = self.premiums.iter().position(|&it| it == best).expect("it is among them");
            self.chord(Spot::at(at), known);
            self.premiums[at] = HOPELESS;
        }
    }
}
