//! What a guess buys, and how it compares with the engine's. Only explanations ask: no move depends
//! on this.

use super::lookahead::{LOOKAHEAD_WORK, Lookahead};
use super::network::Network;
use super::{coin_toss, endgame, outlook};
use crate::cancel::Cancel;
use crate::solver::budget::{Budget, Exhausted};
use crate::solver::count::Count;
use crate::solver::deductions::{Deductions, Spot};

pub(in crate::solver) use super::coin_toss::tosses;
pub(in crate::solver) use super::endgame::win_probabilities;

/// Enough for the cells beside the numbers of a Hard board.
const DEAD_CELLS_WORK: usize = 400_000;

/// The guesses that lead on best, the best first.
pub(in crate::solver) fn favourites(
    known: &Deductions,
    count: &Count,
    cancel: &Cancel,
) -> Vec<Spot> {
    let budget = &mut Budget::new(LOOKAHEAD_WORK, cancel);
    let ranking = Lookahead::new(known, count).ranking(Network::fitted(), budget);
    ranking.into_iter().map(|(spot, _)| spot).collect()
}

/// The unknown cells that can show only one number. Once the budget is spent, only the plain cases.
pub(in crate::solver) fn dead(known: &Deductions, count: &Count, cancel: &Cancel) -> Vec<Spot> {
    let budget = &mut Budget::new(DEAD_CELLS_WORK, cancel);
    // Those beside a number go first, since the others are hardly ever dead.
    let mut spots: Vec<Spot> = known.unknowns().collect();
    spots.sort_by_key(|&spot| outlook::interior_neighbours(known, spot));
    spots.retain(|&spot| {
        outlook::is_dead(known, spot) || has_one_number(known, count, spot, budget).unwrap_or(false)
    });
    spots
}

fn has_one_number(
    known: &Deductions,
    count: &Count,
    spot: Spot,
    budget: &mut Budget,
) -> Result<bool, Exhausted> {
    let known_mines = known[spot].owed.unsigned_abs();
    let mut numbers = 0;
    for number in known_mines..=known_mines + known[spot].unknowns.len() {
        budget.spend(known.spot_count())?;
        let mut after = known.clone();
        after.reveal(spot, number);
        numbers += usize::from(count.supposing(&mut after, budget)?.is_some());
        if numbers > 1 {
            break;
        }
    }
    Ok(numbers == 1)
}

/// The chance that a guess which is survived leaves a safe cell to open, or wins.
pub(in crate::solver) fn chance_to_lead_on(
    known: &Deductions,
    count: &Count,
    spot: Spot,
    cancel: &Cancel,
) -> Option<f64> {
    let budget = &mut Budget::new(LOOKAHEAD_WORK, cancel);
    let mut survived = 0.0;
    let mut leads_on = 0.0;
    let known_mines = known[spot].owed.unsigned_abs();
    for number in known_mines..=known_mines + known[spot].unknowns.len() {
        let mut after = known.clone();
        after.reveal(spot, number);
        let Some(sequel) = count.supposing(&mut after, budget).ok()? else { continue };
        sequel.decide(&mut after);
        let chance = sequel.layouts.over(count.layouts);
        survived += chance;
        if !after.free().is_empty() || after.unknown_cells() == 0 {
            leads_on += chance;
        }
    }
    (survived > 0.0).then_some(leads_on / survived)
}

/// The share of the winning chance of the engine's guess that another keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Kept {
    pub(crate) share: f64,
    /// Otherwise the look-ahead has estimated it.
    pub(crate) is_exact: bool,
}

pub(in crate::solver) fn kept(
    known: &Deductions,
    count: &Count,
    played: Spot,
    engines: Spot,
    cancel: &Cancel,
) -> Option<Kept> {
    let tosses = coin_toss::all(known);
    if played == engines || tosses.contains(&played) {
        return Some(Kept { share: 1.0, is_exact: true });
    }
    if let Some(share) = endgame::share_of_best(known, count, played, cancel) {
        return Some(Kept { share, is_exact: true });
    }
    let lookahead = Lookahead::new(known, count);
    let budget = &mut Budget::new(LOOKAHEAD_WORK, cancel);
    // A toss can wait at little cost, and the network was fitted on positions without one.
    let mut engines = engines;
    if tosses.contains(&engines) {
        let ranking = lookahead.ranking(Network::fitted(), budget);
        if let Some(&(spot, _)) = ranking.iter().find(|(spot, _)| !tosses.contains(spot)) {
            engines = spot;
        }
    }
    let mut worth = |spot| {
        let rating: f32 = lookahead
            .sequels(spot, budget)
            .ok()?
            .iter()
            .map(|it| it.worth(Network::fitted()))
            .sum();
        Some(f64::from((1.0 - lookahead.map.risk(spot)) * rating))
    };
    Some(Kept { share: (worth(played)? / worth(engines)?).min(1.0), is_exact: false })
}
