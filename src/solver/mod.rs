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
//! If the count shows a safe cell, `proof` finds the easiest steps to it instead. For a player who
//! counts clicks, `efficiency` chooses among the safe moves.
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
mod efficiency;
mod enclosure;
mod estimate;
mod explain;
mod guess;
mod halt;
mod neighbours;
mod odds;
mod player;
mod proof;
mod sample;
mod shortlist;
mod sketch;
mod square;
#[cfg(test)]
mod testing;
#[cfg(test)]
mod tests;

pub use advice::Advice;
pub use halt::Contradiction;
pub use odds::Odds;

pub(crate) use advice::{Hint, Preference, Reason};
pub(crate) use budget::{Budget, Exhausted};
pub(crate) use deducer::Deducer;
pub(crate) use efficiency::{Chord, Saving};
pub(crate) use enclosure::enclosures;
pub(crate) use explain::{Example, Explanation, explain, explain_on};
pub(crate) use guess::appraisal::Kept;
pub(crate) use guess::{Stage, usual_start};
pub(crate) use halt::Halt;
pub(crate) use odds::SAME_RISK;
pub(crate) use player::Player;
pub(crate) use proof::{Argument, Pattern, Proof, Step, conflict, easiest_proofs};
pub(crate) use sample::sample;
pub(crate) use shortlist::{Candidate, MAX_CANDIDATES, Shortlist, shortlist};
pub(crate) use sketch::conflict_in;

use crate::cancel::Cancel;
use crate::mines::{Cell, Grid, Opening, Position, Sketch, View};
use deductions::{Deductions, State};
use guess::appraisal;
use odds::Survey;

/// The chance of a mine under each covered cell, over all layouts that fit the numbers and the
/// mine total.
pub fn probabilities(view: &View) -> Result<Odds, Contradiction> {
    uncancelled(|cancel| odds(view, cancel))
}

/// The best move that the engine can find. `opening` matters only for the first.
pub fn advise(view: &View, opening: Opening) -> Result<Advice, Contradiction> {
    uncancelled(|cancel| {
        advise_near(&Position::new(view.clone(), |_| false), opening, None, cancel)
    })
}

/// As [`advise`], but of the safe moves it takes the one that is likely to leave the fewest clicks.
/// The `flags` count as clicks that are made already; they never bear on the odds.
///
/// ```
/// use retromines::mines::{Board, Cell, Game, Opening, Outcome};
/// use retromines::{no_guess, solver};
///
/// let start = Cell::new(3, 3);
/// let mut game = Game::new(no_guess::field(Board::EASY, start, 7).expect("one is found"));
/// game.open(start);
/// while game.outcome().is_none() {
///     let flags: Vec<Cell> = game.flagged().collect();
///     let advice = solver::advise_efficiently(game.view(), &flags, Opening::Zero)?;
///     game.apply(advice.click().expect("a cell is free"));
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won));
/// # Ok::<(), solver::Contradiction>(())
/// ```
pub fn advise_efficiently(
    view: &View,
    flags: &[Cell],
    opening: Opening,
) -> Result<Advice, Contradiction> {
    let mut is_flagged = Grid::filled(view.board(), false);
    for &flag in flags.iter().filter(|&&flag| view.board().contains(flag)) {
        is_flagged[flag] = true;
    }
    let position = Position::new(view.clone(), |cell| is_flagged[cell]);
    uncancelled(|cancel| advise_for_few_clicks(&position.into(), opening, cancel))
}

/// A sketch that is not whole gets the plain advice.
pub(crate) fn advise_for_few_clicks(
    sketch: &Sketch,
    opening: Opening,
    cancel: &Cancel,
) -> Result<Advice, Halt> {
    if !sketch.is_whole() {
        return sketch::advise(sketch, cancel);
    }
    let position = &sketch.position;
    let survey = Survey::new(position.view(), cancel)?;
    let Some((cell, saving)) = efficiency::choose(&survey, position, cancel) else {
        return advise_by(survey, position, opening, None, cancel);
    };
    let proof = easiest_proofs(position, &survey.odds, &[cell], cancel).next();
    Halt::if_cancelled(cancel)?;
    let hint = proof.map(|proof| Hint { cell, risk: 0.0, reason: Reason::Proven(proof) });
    Ok(Advice::new(position, survey.odds, hint, Some(saving)))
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

/// With the work of counting them, for a caller that has a budget for many positions.
pub(crate) fn odds_and_work(view: &View, cancel: &Cancel) -> Result<(Odds, usize), Halt> {
    let survey = Survey::new(view, cancel)?;
    Ok((survey.odds, survey.work))
}

/// The safe cells and the mines that follow from one number at a time.
pub(crate) fn counted(view: &View) -> (Vec<Cell>, Vec<Cell>) {
    let mut known = Deductions::new(view);
    let is_sound = known.settle().is_ok();
    let all = |state| {
        view.board()
            .cells()
            .filter(|&cell| is_sound && known[known.spot(cell)].state == state)
            .collect()
    };
    (all(State::Free), all(State::Mine))
}

/// Of the safe cells with the easiest proof, takes the one nearest to `near`. Flags that are
/// certainly right shorten that proof. Neither they nor `near` bear on the odds or on a guess.
pub(crate) fn advise_near(
    position: &Position,
    opening: Opening,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Result<Advice, Halt> {
    advise_by(Survey::new(position.view(), cancel)?, position, opening, near, cancel)
}

fn advise_by(
    survey: Survey,
    position: &Position,
    opening: Opening,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Result<Advice, Halt> {
    let view = position.view();
    let known = &survey.known;
    let mut leads_on = None;
    let (hint, win_probability) = if view.is_untouched() {
        let (cell, chance) = guess::best_start(view.board(), opening, cancel);
        (Some(Hint { cell, risk: 0.0, reason: Reason::FirstMove }), chance)
    } else if !known.free().is_empty() {
        (safe_move(position, &survey.odds, near, cancel), guess::win_probability(&survey, cancel))
    } else if let Some((hint, chance)) = guess::choose(&survey, Stage::LAST, cancel) {
        let chance_of =
            |spot| appraisal::chance_to_lead_on(known, survey.count.as_ref()?, spot, cancel);
        leads_on = chance_of(known.spot(hint.cell))
            .zip(guess::safest(&survey).and_then(chance_of))
            .map(Into::into);
        let is_toss = hint.reason == Reason::Guess(Preference::CoinToss);
        (Some(hint), if is_toss { guess::win_probability(&survey, cancel) } else { chance })
    } else {
        (None, Some(1.0))
    };
    Halt::if_cancelled(cancel)?;
    Ok(Advice { win_probability, leads_on, ..Advice::new(position, survey.odds, hint, None) })
}

/// As [`advise_near`], and for a sketch that is not whole with estimates.
pub(crate) fn advise_on(
    sketch: &Sketch,
    opening: Opening,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Result<Advice, Halt> {
    if sketch.is_whole() {
        advise_near(&sketch.position, opening, near, cancel)
    } else {
        sketch::advise(sketch, cancel)
    }
}

/// As [`advise_near`] chooses it; `None` if no cell is safe.
pub(crate) fn safe_move(
    position: &Position,
    odds: &Odds,
    near: Option<Cell>,
    cancel: &Cancel,
) -> Option<Hint> {
    let mut safe: Vec<Cell> = position.board().cells().filter(|&cell| odds.is_safe(cell)).collect();
    safe.sort_by_key(|&cell| near.map(|near| near.distance(cell)));
    let proof = easiest_proofs(position, odds, &safe, cancel).next()?;
    Some(Hint { cell: proof.cell, risk: 0.0, reason: Reason::Proven(proof) })
}

/// Where no cell is safe: the engine's guess, and how `played` compares with it.
pub(crate) fn compare_guess(view: &View, played: Cell, cancel: &Cancel) -> Option<(Hint, Kept)> {
    let survey = Survey::new(view, cancel).ok()?;
    let (known, (hint, _)) = (&survey.known, guess::choose(&survey, Stage::LAST, cancel)?);
    let kept = appraisal::kept(
        known,
        survey.count.as_ref()?,
        known.spot(played),
        known.spot(hint.cell),
        cancel,
    )?;
    Some((hint, kept))
}
