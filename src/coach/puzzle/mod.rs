//! Rated puzzles: positions from real play, chosen to suit the player.
//!
//! `wish` says what the player should get, `moments` plays games, `difficulty` rates their
//! positions, and [`deal`] takes the one that comes closest.

mod difficulty;
mod moments;
#[cfg(test)]
mod tests;
mod wish;

pub(crate) use difficulty::Band;
pub(crate) use wish::Wish;

use super::drill::BOARD;
use super::exercise::{Ask, Exercise};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Cell, Field, Position};
use crate::solver::{self, Pattern};
use difficulty::{Question, border_tiles};
use moments::Moment;

/// A puzzle that misses the wish by no more than this is taken at once.
const CLOSE_ENOUGH: f64 = 50.0;
/// Each game that is played in vain allows this much more, which bounds the work: after 50 games,
/// a miss of 250 will do. Games are counted and not time, so that a seed fixes the puzzle.
const LENIENCE_PER_GAME: f64 = 4.0;
/// After so many games, the best so far is taken whatever its miss.
const MAX_GAMES: u32 = 60;
/// By how much a puzzle misses the wish just for not having its favourite pattern.
const NOT_THE_FAVOURITE: f64 = 120.0;
/// With fewer tiles to choose from, a blind click is right too often.
const LEAST_CHOICE: usize = 5;

pub(crate) struct Puzzle {
    pub(crate) exercise: Exercise,
    /// Of the easiest answer; `None` if no tile is safe.
    pub(crate) pattern: Option<Pattern>,
    pub(crate) rating: f64,
}

/// A puzzle with the wished question and one of the wished patterns, as near to the wished rating
/// as a limited search finds one. `None` when cancelled.
pub(crate) fn deal(wish: Wish, dice: &mut Dice, cancel: &Cancel) -> Option<Puzzle> {
    let Candidate { position, field, pattern, rating } = choose(&wish, dice, cancel)?;
    let exercise = Exercise::new(&position, field, wish.ask, None, cancel)?;
    Some(Puzzle { exercise, pattern, rating })
}

struct Candidate {
    position: Position,
    field: Field,
    pattern: Option<Pattern>,
    rating: f64,
}

fn choose(wish: &Wish, dice: &mut Dice, cancel: &Cancel) -> Option<Candidate> {
    let candidate = search(dice, cancel, |moment, best_miss, dice| {
        consider(moment, wish, best_miss, dice, cancel)
    })?;
    if wish.ask == Ask::SafeTileOrNone && dice.below(2) == 0 {
        return twin_of(&candidate, dice, cancel);
    }
    Some(candidate)
}

/// A position that looks like `model`, but in which no tile is safe.
fn twin_of(model: &Candidate, dice: &mut Dice, cancel: &Cancel) -> Option<Candidate> {
    search(dice, cancel, |moment, _, _| consider_as_twin(moment, model))
}

/// A candidate with a small miss. `judge` is told the least so far, and may pass over a moment
/// that does no better. The search goes past its budget only while it has no candidate at all.
fn search(
    dice: &mut Dice,
    cancel: &Cancel,
    judge: impl Fn(&Moment, f64, &mut Dice) -> Option<(Candidate, f64)>,
) -> Option<Candidate> {
    let mut best = None;
    let mut best_miss = f64::INFINITY;
    let mut games = 0;
    loop {
        for moment in moments::of_a_game(dice, cancel)? {
            if let Some((candidate, miss)) = judge(&moment, best_miss, dice)
                && miss < best_miss
            {
                best = Some(candidate);
                best_miss = miss;
            }
            if best_miss <= CLOSE_ENOUGH + LENIENCE_PER_GAME * f64::from(games) {
                return best;
            }
        }
        games += 1;
        if games >= MAX_GAMES && best.is_some() {
            return best;
        }
    }
}

/// The moment as a puzzle that has an answer, and by how much it misses the wish.
fn consider(
    moment: &Moment,
    wish: &Wish,
    best_miss: f64,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<(Candidate, f64)> {
    let is_stuck = moment.odds_if_stuck.is_some();
    let is_wanted =
        if is_stuck { wish.patterns != [Pattern::Counting] } else { wish.may_be_counting() };
    if !is_wanted {
        return None;
    }
    // Where no tile may be safe, every position is fully flagged, lest the flags tell.
    let hides_mines = wish.ask != Ask::SafeTileOrNone && dice.below(3) == 0;
    let position = if hides_mines { moment.partly_flagged() } else { moment.flagged() };
    if border_tiles(&position) < LEAST_CHOICE {
        return None;
    }
    let odds = match &moment.odds_if_stuck {
        Some(odds) => odds,
        None => &solver::odds(position.view(), cancel).ok()?,
    };
    let is_answer = |&cell: &Cell| match wish.ask {
        Ask::Mine => odds.is_mine(cell) && !position.is_flagged(cell),
        _ => odds.is_safe(cell),
    };
    let answers: Vec<Cell> = BOARD.cells().filter(is_answer).collect();
    // Where most tiles are answers, a blind click would do.
    if answers.is_empty()
        || 2 * answers.len() > position.view().covered_count() - position.flags().count()
    {
        return None;
    }
    let question = Question { position: &position, odds, answers: &answers };

    // One proof is enough to rule out most moments, and all of them cost many times as much.
    let hinted = question.proof(&answers, cancel)?;
    let pattern = hinted.pattern();
    let is_promising = wish.miss(pattern, question.rating(&hinted)) < best_miss;
    if !wish.patterns.contains(&pattern) || !is_promising || !difficulty::is_fair(&hinted) {
        return None;
    }
    let easiest = question.easiest_proof(cancel)?;
    if easiest.pattern() != pattern {
        return None;
    }
    let rating = question.rating(&easiest);
    let field = moment.game.field().clone();
    Some((
        Candidate { position, field, pattern: Some(pattern), rating },
        wish.miss(pattern, rating),
    ))
}

/// The moment as a puzzle in which no tile is safe, and how much its looks differ from `model`'s.
///
/// Left to chance, such positions would mostly be tiny openings and final 50/50s, and known at a
/// glance. It gets the model's rating: to be sure, one has to rule out answers as hard as that.
fn consider_as_twin(moment: &Moment, model: &Candidate) -> Option<(Candidate, f64)> {
    const MISS_PER_TILE: f64 = 10.0;
    let odds = moment.odds_if_stuck.as_ref()?;
    if BOARD.cells().any(|cell| odds.is_safe(cell)) {
        return None;
    }
    let position = moment.flagged();
    let difference =
        |figure: fn(&Position) -> usize| figure(&position).abs_diff(figure(&model.position));
    let tiles = difference(|it| it.view().covered_count())
        + 2 * difference(border_tiles)
        + difference(|it| it.flags().count());
    let field = moment.game.field().clone();
    let twin = Candidate { position, field, pattern: None, rating: model.rating };
    Some((twin, MISS_PER_TILE * tiles as f64))
}

impl Wish {
    fn miss(&self, pattern: Pattern, rating: f64) -> f64 {
        let is_other = self.favourite.is_some_and(|favourite| favourite != pattern);
        (rating - self.rating).abs() + if is_other { NOT_THE_FAVOURITE } else { 0.0 }
    }

    /// Whether positions in which counting goes on are worth rating.
    fn may_be_counting(&self) -> bool {
        self.ask != Ask::SafeTileOrNone
            && self.patterns.contains(&Pattern::Counting)
            && self.rating <= *difficulty::usual_range(Pattern::Counting).end()
    }
}
