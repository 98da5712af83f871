//! What is left to do when the exact count is too costly.
//!
//! Small patches of numbers can still be counted, and what a patch forces holds for the whole
//! board. The other cells get estimates by belief propagation: each number tells each of its cells
//! how it would bet, given what the other numbers say about the rest, until the bets stop changing.

use super::budget::Budget;
use super::count::{Chance, Failure, Frontier};
use super::deductions::{Deductions, Spot};
use super::halt::Contradiction;

/// Patches overlap by half, so any numbers within a 4x4 block share one.
const PATCH_SIDE: u8 = 6;
const ROUNDS: usize = 40;
/// No single number may be surer than this many to one, which keeps the products finite.
const MAX_BET: f64 = 1e6;

/// Settles `known`, and adds what small patches of numbers force, as far as the budget goes.
pub(super) fn decide_patches(
    known: &mut Deductions,
    budget: &mut Budget,
) -> Result<(), Contradiction> {
    known.settle()?;
    let is_on_lattice = |offset: u8| offset.is_multiple_of(PATCH_SIDE / 2);
    let cells = known.board().cells();
    for corner in cells.filter(|cell| is_on_lattice(cell.x()) && is_on_lattice(cell.y())) {
        let mut patch = known.heeding(|clue| {
            let cell = known.cell(clue);
            cell.x().wrapping_sub(corner.x()).max(cell.y().wrapping_sub(corner.y())) < PATCH_SIDE
        });
        let frontier = match Frontier::default().updated(&mut patch, budget) {
            Ok(frontier) => frontier,
            Err(Failure::Impossible(contradiction)) => return Err(contradiction),
            Err(Failure::Exhausted) => break,
        };
        for (spot, content) in frontier.certainties(&patch) {
            known.decide(spot, content);
        }
        known.settle()?;
    }
    match known.hidden_mines() {
        Some(mines) if mines <= known.unknown_cells() => Ok(()),
        _ => Err(Contradiction::Total),
    }
}

/// An estimate for every unknown cell of a settled position.
pub(super) fn chances(known: &Deductions) -> Vec<(Spot, Chance)> {
    // A bet is the odds of a mine. A cell's odds are the density's times those of its numbers.
    let mut bets = vec![[1.0; 8]; known.clues().len()];
    let mut product = vec![1.0; known.spot_count()];
    let mines = known.hidden_mines().unwrap_or(0) as f64;
    let mut density = 1.0;
    let risk = |odds: f64| odds / (1.0 + odds);
    for _ in 0..ROUNDS {
        let expected: f64 = known.unknowns().map(|it| risk(density * product[it.index()])).sum();
        density = (density * (mines + 0.5) / (expected + 0.5)).clamp(1.0 / MAX_BET, MAX_BET);
        for (&clue, bets) in known.clues().iter().zip(&mut bets) {
            let cells = || known.unknowns_around(clue).map(Spot::index).enumerate();
            let heard: Vec<f64> = cells().map(|(i, at)| density * product[at] / bets[i]).collect();
            for (i, at) in cells() {
                // Going only half the way stops the bets from swinging.
                let change = (bet(&heard, i, known[clue].owed as usize) / bets[i]).sqrt();
                bets[i] *= change;
                product[at] *= change;
            }
        }
    }
    let chance = |spot: Spot| Chance::uncertain(tempered(risk(density * product[spot.index()])));
    known.unknowns().map(|spot| (spot, chance(spot))).collect()
}

/// Near certainty comes from numbers that hear their own bets back around a loop. On tangled boards
/// of several kinds, one such cell in six turned out otherwise.
fn tempered(risk: f64) -> f64 {
    const RUNAWAY: f64 = 0.002;
    if risk < RUNAWAY {
        1.0 / 6.0
    } else if risk > 1.0 - RUNAWAY {
        5.0 / 6.0
    } else {
        risk
    }
}

/// The bet on cell `on` of a number that is `owed` mines, given the `odds` of its other cells.
fn bet(odds: &[f64], on: usize, owed: usize) -> f64 {
    let mut by_mines = [0.0; 9];
    by_mines[0] = 1.0;
    for (_, odds) in odds.iter().enumerate().filter(|&(other, _)| other != on) {
        for mines in (1..=owed).rev() {
            by_mines[mines] += by_mines[mines - 1] * odds;
        }
    }
    (by_mines[owed - 1] / by_mines[owed]).clamp(1.0 / MAX_BET, MAX_BET)
}
