//! Choosing a cell when none is safe: by a rule that is provably best if one applies, else by
//! looking one move ahead.

mod candidates;
mod coin_toss;
mod endgame;
mod layouts;
mod lookahead;
mod network;
mod outlook;
mod risk_map;

use super::budget::Budget;
use super::count::Count;
use super::odds::Survey;
use super::sheet::{Sheet, Spot};
use super::{Hint, Preference, Reason};
use crate::cancel::Cancel;
use crate::mines::{Board, Cell, Opening};
use network::Network;

/// The work allowed for looking ahead. Only boards much larger than Hard use it up.
const LOOKAHEAD_WORK: usize = 4_000_000;
/// Risks this close differ only by rounding.
const SAME_RISK: f64 = 1e-9;

/// How far the engine goes. All but the last serve to measure what each stage adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Count,
    CoinToss,
    Lookahead,
    Endgame,
}

/// A corner is the likeliest zero. Where a zero is promised, a cell further in opens more.
pub(crate) fn first_move(board: Board, opening: Opening) -> Cell {
    let inset = if board.area() > Board::MEDIUM.area() { 3 } else { 2 };
    let inner = Cell::new(inset.min((board.width() - 1) / 2), inset.min((board.height() - 1) / 2));
    if opening.spared(board, inner).len() > 1 { inner } else { Cell::new(0, 0) }
}

/// The chance of winning with best play, if the endgame can be searched to its end.
pub(super) fn win_probability(survey: &Survey, cancel: &Cancel) -> Option<f64> {
    Some(endgame::solve(&survey.sheet, survey.count.as_ref()?, cancel)?.win_probability)
}

/// The best guess, with the chance of winning if that is known. `None` if only mines are left.
pub(super) fn choose(
    survey: &Survey,
    last_stage: Stage,
    cancel: &Cancel,
) -> Option<(Hint, Option<f64>)> {
    let sheet = &survey.sheet;
    let risk_of = |spot| survey.odds.probability(sheet.cell(spot)).expect("it is covered");
    // Of equally safe cells, the one with the fewest neighbours is the likeliest zero.
    let order = |spot| ((risk_of(spot) / SAME_RISK).round() as u64, sheet[spot].unknowns.len());
    let safest = sheet.unknowns().min_by_key(|&spot| order(spot))?;
    let hint = |spot, preference| Hint {
        cell: sheet.cell(spot),
        risk: risk_of(spot),
        reason: Reason::Guess(preference),
    };
    let Some(count) = &survey.count else {
        return Some((hint(safest, Preference::Estimate), None));
    };

    let endgame = (last_stage >= Stage::Endgame).then(|| endgame::solve(sheet, count, cancel));
    let endgame = endgame.flatten();
    let win_probability = endgame.as_ref().map(|solution| solution.win_probability);
    if let Some(spot) = coin_toss::find(sheet).filter(|_| last_stage >= Stage::CoinToss) {
        return Some((hint(spot, Preference::CoinToss), win_probability));
    }
    let safest_risk = risk_of(safest);
    let (spot, preference) = match endgame {
        Some(solution) => (solution.best, Preference::BestEndgame { safest_risk }),
        None if last_stage < Stage::Lookahead => (None, Preference::Safest),
        None => look_ahead(sheet, count, safest, safest_risk, cancel),
    };
    let spot = spot.unwrap_or(safest);
    let is_safest = risk_of(spot) < safest_risk + SAME_RISK;
    Some((hint(spot, if is_safest { Preference::Safest } else { preference }), win_probability))
}

fn look_ahead(
    sheet: &Sheet,
    count: &Count,
    safest: Spot,
    safest_risk: f64,
    cancel: &Cancel,
) -> (Option<Spot>, Preference) {
    let budget = &mut Budget::new(LOOKAHEAD_WORK, cancel);
    let preference = if outlook::is_dead(sheet, safest) {
        Preference::SaferCellsTeachNothing { safest_risk }
    } else {
        Preference::BetterFollowUp { safest_risk }
    };
    (lookahead::best(sheet, count, Network::fitted(), budget), preference)
}
