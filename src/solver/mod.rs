//! The hint engine: from what a player can see to the move that wins most often, and why.
//!
//! Each stage runs only where the cheaper ones before it find no answer.
//!
//! | stage | file | finds |
//! |---|---|---|
//! | 1 | `deductions` | what each number says by itself |
//! | 2 | `count` | every cell's exact risk; `estimate` steps in where that costs too much |
//! | 3 | `guess/coin_toss` | a 50/50 that nothing can settle |
//! | 4 | `guess/endgame` | the best move, once few layouts are left |
//! | 5 | `guess/lookahead` | the guesses that lead on best |
//! | 6 | `guess/playout` | which of those wins most often, late in the game |
//!
//! If the count shows a safe cell, `proof` finds the simplest reason for it instead.
//!
//! ```
//! use retromines::mines::{Cell, Opening, View};
//! use retromines::solver;
//!
//! let view: View = "4x3x2\n01HH\n01HH\n01HH\n".parse()?;
//! let advice = solver::advise(&view, Opening::Safe)?;
//! assert_eq!(advice.cell(), Some(Cell::new(2, 0)));
//! assert_eq!(advice.odds().probability(Cell::new(2, 1)), Some(1.0));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod advice;
mod budget;
mod count;
mod deducer;
mod deductions;
mod estimate;
mod guess;
mod neighbours;
mod odds;
mod player;
mod proof;
mod square;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use advice::{Advice, Contradiction};
pub use odds::Odds;

pub(crate) use advice::{Halt, Hint, Preference, Reason};
pub(crate) use budget::{Budget, Exhausted};
pub(crate) use deducer::Deducer;
pub(crate) use guess::{Stage, first_move};
pub(crate) use odds::SAME_RISK;
pub(crate) use player::Player;
pub(crate) use proof::{Logic, Proof, prove};

use crate::cancel::Cancel;
use crate::mines::{Cell, Opening, View};
use odds::Survey;

/// The chance of a mine under each covered cell, over all layouts that fit the numbers and the
/// mine total.
pub fn probabilities(view: &View) -> Result<Odds, Contradiction> {
    uncancelled(|cancel| odds(view, cancel))
}

/// The best move that the engine can find. `opening` matters only for the first.
pub fn advise(view: &View, opening: Opening) -> Result<Advice, Contradiction> {
    uncancelled(|cancel| advise_near(view, opening, None, cancel))
}

fn uncancelled<T>(solve: impl FnOnce(&Cancel) -> Result<T, Halt>) -> Result<T, Contradiction> {
    solve(&Cancel::default()).map_err(|halt| match halt {
        Halt::Impossible(contradiction) => contradiction,
        Halt::Cancelled => unreachable!("nobody else holds the flag"),
    })
}

pub(crate) fn odds(view: &View, cancel: &Cancel) -> Result<Odds, Halt> {
    Ok(Survey::new(view, cancel)?.odds)
}

/// Of the safe cells with the simplest proof, takes the one nearest to `near`. A guess does not
/// depend on `near`.
pub(crate) fn advise_near(
    view: &View,
    opening: Opening,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Result<Advice, Halt> {
    let survey = Survey::new(view, cancel)?;
    let mut safe: Vec<Cell> = survey.known.free().iter().map(|&it| survey.known.cell(it)).collect();
    safe.sort_by_key(|&cell| (near.map(|near| near.distance(cell)), cell));
    let (hint, win_probability) = if view.is_untouched() {
        let cell = guess::first_move(view.board(), opening);
        (Some(Hint { cell, risk: 0.0, reason: Reason::FirstMove }), None)
    } else if safe.is_empty() {
        let only_mines_are_left = (None, Some(1.0));
        let guess = guess::choose(&survey, Stage::LAST, cancel);
        guess.map_or(only_mines_are_left, |(hint, chance)| (Some(hint), chance))
    } else {
        let proof = proof::simplest(view, &survey.odds, &safe, cancel);
        let hint = proof.map(|it| Hint { cell: it.cell, risk: 0.0, reason: Reason::Proven(it) });
        (hint, guess::win_probability(&survey, cancel))
    };
    Halt::if_cancelled(cancel)?;
    Ok(Advice { odds: survey.odds, hint, win_probability })
}
