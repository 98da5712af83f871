//! Choosing a cell when none is safe: by a rule that is provably best if one applies, else by
//! looking one move ahead.

pub(super) mod appraisal;
mod candidates;
mod coin_toss;
mod endgame;
mod first;
mod layouts;
mod lookahead;
mod network;
mod outlook;
mod playout;
mod risk_map;
mod search;
#[cfg(test)]
mod strength;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod training;

use super::advice::{Hint, Preference, Reason};
use super::budget::Budget;
use super::count::Count;
use super::deductions::{Deductions, Spot};
use super::odds::{SAME_RISK, Survey};
use crate::cancel::Cancel;
pub(crate) use first::{best_start, usual_start};
use lookahead::{LOOKAHEAD_WORK, Lookahead};
use network::Network;

/// How far the engine goes. All but the last serve to measure what each stage adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Count,
    CoinToss,
    Endgame,
    Lookahead,
    Playout,
}

impl Stage {
    pub(crate) const LAST: Self = Self::Playout;
}

/// The chance of winning with best play, if the endgame can be searched to its end.
pub(super) fn win_probability(survey: &Survey, cancel: &Cancel) -> Option<f64> {
    Some(endgame::solve(&survey.known, survey.count.as_ref()?, cancel)?.win_probability)
}

/// Of equally safe cells, the one with the fewest neighbours, which is the likeliest zero.
pub(super) fn safest(survey: &Survey) -> Option<Spot> {
    let known = &survey.known;
    let risk = |spot| survey.odds.probability(known.cell(spot)).expect("it is covered");
    known
        .unknowns()
        .min_by_key(|&spot| ((risk(spot) / SAME_RISK).round() as u64, known[spot].unknowns.len()))
}

/// The best guess, with the chance of winning if choosing it has shown that. `None` if only mines
/// are left.
pub(super) fn choose(
    survey: &Survey,
    last_stage: Stage,
    cancel: &Cancel,
) -> Option<(Hint, Option<f64>)> {
    choose_by(Network::fitted(), survey, last_stage, cancel)
}

fn choose_by(
    network: &Network,
    survey: &Survey,
    last_stage: Stage,
    cancel: &Cancel,
) -> Option<(Hint, Option<f64>)> {
    let known = &survey.known;
    let risk_of = |spot| survey.odds.probability(known.cell(spot)).expect("it is covered");
    let safest = safest(survey)?;
    let hint = |(spot, preference)| Hint {
        cell: known.cell(spot),
        risk: risk_of(spot),
        reason: Reason::Guess(preference),
    };
    let Some(count) = &survey.count else {
        return Some((hint((safest, Preference::Estimate)), None));
    };

    let safest_risk = risk_of(safest);
    let unless_safest = |spot: Option<Spot>, preference| match spot.unwrap_or(safest) {
        spot if risk_of(spot) < safest_risk + SAME_RISK => (spot, Preference::Safest),
        spot => (spot, preference),
    };
    let stages = Stages { network, known, count, last: last_stage, cancel };
    let toss = stages.run(Stage::CoinToss, || coin_toss::find(known));
    let endgame = match toss {
        Some(_) => None,
        None => stages.run(Stage::Endgame, || endgame::solve(known, count, cancel)),
    };
    let choice = if let Some(spot) = toss {
        (spot, Preference::CoinToss)
    } else if let Some(solution) = &endgame {
        unless_safest(solution.best, Preference::BestEndgame { safest_risk })
    } else if outlook::is_dead(known, safest) {
        unless_safest(stages.look_ahead(), Preference::SaferCellsTeachNothing { safest_risk })
    } else {
        unless_safest(stages.look_ahead(), Preference::BetterFollowUp { safest_risk })
    };
    Some((hint(choice), endgame.map(|solution| solution.win_probability)))
}

/// A counted position, and the stages that may work on it.
struct Stages<'a> {
    network: &'a Network,
    known: &'a Deductions,
    count: &'a Count,
    last: Stage,
    cancel: &'a Cancel,
}

impl Stages<'_> {
    fn run<T>(&self, stage: Stage, work: impl FnOnce() -> Option<T>) -> Option<T> {
        if stage <= self.last { work() } else { None }
    }

    fn look_ahead(&self) -> Option<Spot> {
        let Self { known, count, cancel, .. } = *self;
        let favourites: Vec<Spot> = self.run(Stage::Lookahead, || {
            let budget = &mut Budget::new(LOOKAHEAD_WORK, cancel);
            let ranking = Lookahead::new(known, count).ranking(self.network, budget);
            Some(ranking.into_iter().map(|(spot, _)| spot).collect())
        })?;
        let played_out =
            self.run(Stage::Playout, || playout::best(known, count, &favourites, cancel));
        played_out.or(favourites.first().copied())
    }
}
