//! Hints, nudges and the map.

use super::Language;
use crate::mines::{Cell, View};
use crate::solver::{Advice, Hint, Odds, Preference, Reason, SAME_RISK};

/// A chance this near to 0 or 1 is told in words, not as a fraction.
const NEARLY_CERTAIN: f64 = 0.05;
/// Those of the fractions that people picture at once.
const DENOMINATORS: [u8; 5] = [2, 3, 4, 5, 10];

impl Language {
    /// With every step, for a terminal.
    pub(crate) fn whole_advice(self, view: &View, advice: &Advice) -> String {
        let Some(proof) = advice.hint().and_then(Hint::proof) else { return self.advice(advice) };
        let steps = proof.steps().iter().map(|step| self.step(view, step));
        self.safe_because(self.sentences(steps))
    }

    /// Of a proof, only the pattern.
    pub(crate) fn advice(self, advice: &Advice) -> String {
        let Some(hint) = advice.hint() else { return self.nothing_to_open() };
        let preference = match &hint.reason {
            Reason::FirstMove => return self.first_move(),
            Reason::Proven(proof) => return self.safe_by(self.pattern(proof.pattern())),
            &Reason::Guess(preference) => preference,
        };
        let guess = self.guess(hint.risk, preference, advice.leads_on);
        match advice.win_probability() {
            Some(chance) => self.with_win_chance(guess, self.percent(chance, 1)),
            None => guess,
        }
    }

    /// What the odds say of one tile; `None` for an open tile.
    pub(crate) fn tile_figure(self, odds: &Odds, cell: Cell) -> Option<String> {
        let risk = odds.probability(cell)?;
        let place = self.place(cell);
        Some(if odds.is_safe(cell) {
            self.tile_is_safe(&place)
        } else if odds.is_mine(cell) {
            self.tile_is_mine(&place)
        } else if odds.is_exact() {
            self.tile_risk(&place, self.percent(risk, 4))
        } else {
            self.tile_estimate(&place, self.percent(risk, 0))
        })
    }

    /// `leads_on` has the chances that a safe move follows this tile, and the safest.
    pub(super) fn guess(
        self,
        risk: f64,
        preference: Preference,
        leads_on: Option<[f64; 2]>,
    ) -> String {
        let is_even = (risk - 0.5).abs() < SAME_RISK;
        let risk = &self.percent(risk, 1);
        let percent = |risk| self.percent(risk, 1);
        let (reason, safest_risk) = match preference {
            Preference::CoinToss if is_even => return self.coin_toss(),
            Preference::CoinToss => return self.twin_guess(risk),
            Preference::Estimate => return self.estimated_guess(risk),
            Preference::Safest => (self.safest_guess(risk), None),
            Preference::SaferCellsTeachNothing { safest_risk } => {
                (self.telling_guess(risk, percent(safest_risk)), Some(safest_risk))
            }
            Preference::BetterFollowUp { safest_risk } => {
                (self.far_sighted_guess(risk, percent(safest_risk)), Some(safest_risk))
            }
            Preference::BestEndgame { safest_risk } => {
                (self.endgame_guess(risk, percent(safest_risk)), Some(safest_risk))
            }
        };
        let Some([own_chance, safest_chance]) = leads_on else { return reason };
        let own = Frequency::of(own_chance);
        let safest = Frequency::of(safest_chance);
        // Where the tile leads on visibly more often than the safest, that is the plainest reason.
        if let Some(safest_risk) = safest_risk
            && own_chance > safest_chance
            && own != safest
        {
            return self.two_sentences(
                self.leading_guess(risk, own.often, own.times, own.all),
                self.safest_prospect(percent(safest_risk), safest.often, safest.times, safest.all),
            );
        }
        self.two_sentences(reason, self.guess_prospect(own.often, own.times, own.all))
    }
}

/// A chance as people say it. The fields are the variables of `hints.ftl`.
#[derive(PartialEq)]
struct Frequency {
    often: &'static str,
    times: u8,
    all: u8,
}

impl Frequency {
    fn of(chance: f64) -> Self {
        let often = if chance < SAME_RISK {
            "never"
        } else if chance < NEARLY_CERTAIN {
            "hardly-ever"
        } else if chance > 1.0 - SAME_RISK {
            "always"
        } else if chance > 1.0 - NEARLY_CERTAIN {
            "nearly-always"
        } else {
            return Self::nearest_fraction(chance);
        };
        Self { often, times: 0, all: 0 }
    }

    /// Of equally near ones, that with the smallest numbers.
    fn nearest_fraction(chance: f64) -> Self {
        let miss = |times, all| (f64::from(times) / f64::from(all) - chance).abs();
        let mut nearest = Self { often: "fraction", times: 1, all: 2 };
        for all in DENOMINATORS {
            for times in 1..all {
                if miss(times, all) < miss(nearest.times, nearest.all) {
                    nearest = Self { times, all, ..nearest };
                }
            }
        }
        nearest
    }
}
