//! Hints, nudges and the map.

use super::Language;
use super::steps::Pointing;
use crate::mines::View;
use crate::solver::{Advice, Hint, Preference, Reason, SAME_RISK};

impl Language {
    /// With every step, for a terminal.
    pub(crate) fn whole_advice(self, view: &View, advice: &Advice) -> String {
        let Some(proof) = advice.hint().and_then(Hint::proof) else { return self.advice(advice) };
        let steps: Vec<String> =
            proof.steps().iter().map(|step| self.step(view, step, Pointing::Places)).collect();
        self.safe_because(&steps.join(" "))
    }

    /// Of a proof, only the pattern.
    pub(crate) fn advice(self, advice: &Advice) -> String {
        let Some(hint) = advice.hint() else { return self.nothing_to_open() };
        let preference = match &hint.reason {
            Reason::FirstMove => return self.first_move(),
            Reason::Proven(proof) => return self.safe_by(&self.pattern(proof.pattern())),
            &Reason::Guess(preference) => preference,
        };
        let sentence = self.guess(hint.risk, preference, advice.leads_on);
        advice.win_probability().map_or(sentence.clone(), |chance| {
            self.with_win_chance(&sentence, &self.percent(chance, 1))
        })
    }

    fn guess(self, risk: f64, preference: Preference, leads_on: Option<[f64; 2]>) -> String {
        let (is_even, risk) = ((risk - 0.5).abs() < SAME_RISK, &self.percent(risk, 1));
        let [own, safests] = leads_on.unwrap_or_default();
        let (often, seldom) = (&self.how_often(own), &self.how_often(safests));
        match preference {
            Preference::CoinToss if is_even => self.coin_toss(),
            Preference::CoinToss => self.twin_guess(risk),
            Preference::Estimate => self.estimated_guess(risk),
            Preference::Safest if leads_on.is_none() => self.safest_guess(risk),
            Preference::Safest => self.with_prospect(&self.safest_guess(risk), often),
            Preference::SaferCellsTeachNothing { safest_risk }
            | Preference::BetterFollowUp { safest_risk }
            | Preference::BestEndgame { safest_risk } => {
                let least = &self.percent(safest_risk, 1);
                let sentence = match preference {
                    _ if own > safests && often != seldom => {
                        return self.leading_guess(risk, often, least, seldom);
                    }
                    Preference::SaferCellsTeachNothing { .. } => self.telling_guess(risk, least),
                    Preference::BetterFollowUp { .. } => self.far_sighted_guess(risk, least),
                    _ => self.endgame_guess(risk, least),
                };
                if leads_on.is_some() { self.with_prospect(&sentence, often) } else { sentence }
            }
        }
    }

    /// The nearest fraction with small numbers.
    fn how_often(self, chance: f64) -> String {
        let fractions =
            [2, 3, 4, 5, 10].into_iter().flat_map(|all| (1..all).map(move |times| (times, all)));
        let miss = |&(times, all): &(u8, u8)| (f64::from(times) / f64::from(all) - chance).abs();
        match fractions.min_by(|one, other| miss(one).total_cmp(&miss(other))).unwrap_or((1, 2)) {
            _ if chance < SAME_RISK => self.never(),
            _ if chance < 0.05 => self.hardly_ever(),
            _ if chance > 1.0 - SAME_RISK => self.always(),
            _ if chance > 0.95 => self.nearly_always(),
            (1, all) => self.once_in(all),
            (times, all) => self.times_in(times, all),
        }
    }
}
