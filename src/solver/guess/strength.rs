//! Guards the strength on Hard.
//!
//! A win rate takes thousands of games to tell a good guesser from a plain one. The chance of
//! surviving a guess and the one after it has no luck in it, so two hundred games suffice.

use super::network::Network;
use super::{Stage, choose_by, safest, usual_start};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening, View};
use crate::solver::budget::Budget;
use crate::solver::deducer::Deducer;
use crate::solver::odds::Survey;
use crate::solver::{Preference, Reason};
use crate::testing::number_from_environment;

/// The positions without a safe cell in one Hard game, in which each guess is the safest.
fn stuck_positions(dice: &mut Dice) -> Vec<View> {
    let cancel = Cancel::default();
    let start = usual_start(Board::HARD, Opening::Safe);
    let field = Field::deal(Board::HARD, start, Opening::Safe, dice);
    let mut view = View::covered(Board::HARD);
    let mut deducer = Deducer::new(&view);
    let mut positions = Vec::new();
    let mut next = start;
    while let Some(number) = field.number(next) {
        view.reveal(next, number);
        deducer.reveal(next, number);
        if let Some(safe) = deducer.safe_cell(&mut Budget::new(usize::MAX, &cancel)) {
            next = safe;
            continue;
        }
        let survey = Survey::new(&view, &cancel).unwrap();
        let Some(guess) = safest(&survey) else { break };
        positions.push(view.clone());
        next = survey.known.cell(guess);
    }
    positions
}

/// The exact chance of surviving the guess at `cell`, and the safest move after it.
fn chance_of_two_moves(survey: &Survey, cell: Cell) -> f64 {
    let cancel = Cancel::default();
    let count = survey.count.as_ref().unwrap();
    let mut chance = 0.0;
    for number in 0..=8 {
        let mut known = survey.known.clone();
        known.reveal(known.spot(cell), number);
        let budget = &mut Budget::new(usize::MAX, &cancel);
        let Some(after) = count.supposing(&mut known, budget).unwrap() else { continue };
        let risks = after.chances(&known).map(|(_, chance)| chance.risk());
        let least = risks.filter(|&risk| risk < 1.0).reduce(f64::min).unwrap_or(0.0);
        let safety = if known.free().is_empty() { 1.0 - least } else { 1.0 };
        chance += safety * after.layouts.over(count.layouts);
    }
    chance
}

/// By how many points a guesser's chance of two moves beats that of the safest cell on average,
/// with the 95% margin. A coin toss is left out, since it is rightly taken before safer guesses.
fn lead(network: &Network, positions: &[View]) -> (f64, f64) {
    let cancel = Cancel::default();
    let mut leads = Vec::new();
    for view in positions {
        let survey = Survey::new(view, &cancel).unwrap();
        let (hint, _) = choose_by(network, &survey, Stage::LAST, &cancel).unwrap();
        if hint.reason != Reason::Guess(Preference::CoinToss) {
            let safest = survey.known.cell(safest(&survey).unwrap());
            let chance = |cell| chance_of_two_moves(&survey, cell);
            leads.push(100.0 * (chance(hint.cell) - chance(safest)));
        }
    }
    let count = leads.len() as f64;
    let mean = leads.iter().sum::<f64>() / count;
    (mean, 1.96 * leads.iter().map(|it| (it - mean).powi(2)).sum::<f64>().sqrt() / count)
}

/// `HARD_SEED` and `HARD_GAMES` make another run, and `--nocapture` prints its figures.
#[test]
fn on_hard_the_engine_survives_more_than_the_safest_cell_does() {
    let dice = &mut Dice::new(number_from_environment("HARD_SEED", 1));
    let games = 0..number_from_environment("HARD_GAMES", 200);
    let positions: Vec<View> = games.flat_map(|_| stuck_positions(dice)).collect();
    let (lead, margin) = lead(Network::fitted(), &positions);
    println!("{} positions: {lead:.2} ±{margin:.2} points", positions.len());
    // An engine with a blank network has no lead.
    assert!(lead > margin);
}
