//! The player's puzzle rating. Each first answer to a rated puzzle is a Glicko-2 game against it.
//! The scale is our own: it rests on the model in `puzzle/difficulty.rs`, not on other players.

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::progress::Day;
use crate::solver::Pattern;

/// Low, so that a newcomer begins with counting, and uncertain, so that an expert rises fast.
const START: Glicko2Rating = Glicko2Rating { rating: 900.0, deviation: 500.0, volatility: 0.09 };
const CONFIG: Glicko2Config = Glicko2Config { tau: 0.75, ..Glicko2Config::new() };
/// How far the model may be off for one puzzle.
const PUZZLE_DEVIATION: f64 = 100.0;
const LOWEST: f64 = 100.0;
const HIGHEST: f64 = 3500.0;
/// The rating is provisional until so many puzzles are answered.
pub(crate) const PUZZLES_TO_SETTLE: u32 = 20;
/// A player solves three in four of the puzzles that are rated this much lower.
const COMFORT: f64 = 200.0;
/// What each right answer in a row adds to the next puzzle, and the most that they add.
const STRETCH: f64 = 100.0;
const MAX_STRETCH: f64 = 400.0;
/// Once the rating has settled, a run of this length is no surprise and adds nothing.
const USUAL_RUN: usize = 6;
const MAX_LATEST: usize = 12;
/// About ten years of daily puzzles.
const MAX_DAYS: usize = 4000;

/// The first answer to a rated puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatedAnswer {
    /// `None` if no tile was safe.
    pub(crate) pattern: Option<Pattern>,
    pub(crate) is_right: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Rating {
    pub(crate) glicko: Glicko2Rating,
    pub(crate) puzzles: u32,
    /// The last few answers, oldest first.
    pub(crate) latest: Vec<RatedAnswer>,
    /// One for each day with a rated puzzle, oldest first.
    pub(crate) days: Vec<RatedDay>,
}

/// How things stood at the end of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct RatedDay {
    pub(crate) day: Day,
    pub(crate) rating: i32,
    /// All that were answered up to then.
    pub(crate) puzzles: u32,
}

impl Default for Rating {
    fn default() -> Self {
        Self { glicko: START, puzzles: 0, latest: Vec::new(), days: Vec::new() }
    }
}

impl Rating {
    /// Whether the figures are such as [`Self::count`] leaves. Glicko-2 may not end on others.
    pub(crate) fn is_sound(&self) -> bool {
        let Glicko2Rating { rating, deviation, volatility } = self.glicko;
        (LOWEST..=HIGHEST).contains(&rating)
            && (1.0..=START.deviation).contains(&deviation)
            && (0.01..=1.0).contains(&volatility)
            && self.days.is_sorted_by(|earlier, later| earlier.day < later.day)
    }

    /// `None` before the first puzzle.
    pub(crate) fn value(&self) -> Option<i32> {
        (self.puzzles > 0).then_some(self.glicko.rating.round() as i32)
    }

    pub(crate) fn is_settled(&self) -> bool {
        self.puzzles >= PUZZLES_TO_SETTLE
    }

    /// How many of the last answers in a row were right.
    pub(super) fn run(&self) -> usize {
        self.latest.iter().rev().take_while(|answer| answer.is_right).count()
    }

    /// The rating of the puzzles of which the player solves three in four.
    pub(crate) fn comfortable(&self) -> f64 {
        self.glicko.rating - COMFORT
    }

    /// The rating for the next puzzle. Right answers to easy puzzles tell little, so a run of
    /// them earns harder ones.
    pub(super) fn next_puzzle(&self) -> f64 {
        let usual_run = if self.is_settled() { USUAL_RUN } else { 0 };
        let stretch = STRETCH * self.run().saturating_sub(usual_run) as f64;
        self.comfortable() + stretch.min(MAX_STRETCH)
    }

    pub(super) fn count(&mut self, puzzle_rating: f64, answer: RatedAnswer, today: Day) {
        let puzzle = Glicko2Rating { rating: puzzle_rating, deviation: PUZZLE_DEVIATION, ..START };
        let outcome = if answer.is_right { Outcomes::WIN } else { Outcomes::LOSS };
        let (player, _) = glicko2(&self.glicko, &puzzle, &outcome, &CONFIG);
        self.glicko = Glicko2Rating {
            rating: player.rating.clamp(LOWEST, HIGHEST),
            deviation: player.deviation.clamp(1.0, START.deviation),
            volatility: player.volatility.clamp(0.01, 1.0),
        };
        self.puzzles = self.puzzles.saturating_add(1);
        self.latest.push(answer);
        self.latest.drain(..self.latest.len().saturating_sub(MAX_LATEST));
        self.note_day(today);
    }

    /// If the calendar has been set back, the answer goes to the latest day that is known.
    fn note_day(&mut self, today: Day) {
        let day = self.days.pop_if(|last| last.day >= today).map_or(today, |last| last.day);
        let rating = self.glicko.rating.round() as i32;
        self.days.push(RatedDay { day, rating, puzzles: self.puzzles });
        self.days.drain(..self.days.len().saturating_sub(MAX_DAYS));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answer(is_right: bool) -> RatedAnswer {
        RatedAnswer { pattern: None, is_right }
    }

    #[test]
    fn each_day_keeps_its_last_rating_even_if_the_calendar_goes_back() {
        let mut rating = Rating::default();
        for day in [5, 5, 7, 6] {
            rating.count(1000.0, answer(true), day);
        }
        let days: Vec<_> = rating.days.iter().map(|it| (it.day, it.puzzles)).collect();
        assert_eq!(days, [(5, 2), (7, 4)]);
        assert!(rating.days[0].rating < rating.days[1].rating);
        assert_eq!(rating.value(), Some(rating.days[1].rating));
    }

    #[test]
    fn no_run_of_answers_leaves_a_rating_that_the_store_would_refuse() {
        let mut rating = Rating::default();
        for (puzzle, is_right) in [(400.0, false), (2600.0, true), (400.0, false)] {
            for _ in 0..1000 {
                rating.count(puzzle, answer(is_right), 0);
                assert!(rating.is_sound(), "{rating:?}");
            }
        }
    }
}
