//! Which puzzle a player should get next.

use super::difficulty;
use crate::coach::exercise::Ask;
use crate::coach::mastery::Event;
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::solver::Pattern;

/// After so many right answers in a row, a puzzle may need a pattern that is yet to be learnt.
const RUN_FOR_UNKNOWN: usize = 2;
/// After failing such a puzzle, the player is spared the like for so many puzzles.
const REST_FROM_UNKNOWN: usize = 4;
/// Puzzles lie up to this far on either side of the player's level. Each pattern has a narrow range
/// of ratings, so without it a steady player would meet only one or two.
const SPREAD: usize = 250;
/// How much easier than usual the first puzzle of a workout is.
const WARM_UP: f64 = 250.0;
/// Of so many puzzles, one asks for a mine and one whether any tile is safe.
const ASK_CYCLE: usize = 6;

/// What [`super::deal`] is to look for.
#[derive(Clone, Debug)]
pub(crate) struct Wish {
    pub(super) rating: f64,
    pub(super) ask: Ask,
    /// The puzzle has one of these. With [`Ask::SafeTileOrNone`], one is more than counting.
    pub(super) patterns: Vec<Pattern>,
    /// It is worth a rating that is a little further off. Else the common patterns would crowd out
    /// the rare ones.
    pub(super) favourite: Option<Pattern>,
}

impl Wish {
    /// The pattern of a wish that [`Progress::wish_for`] has made.
    pub(in crate::coach) fn drilled_pattern(&self) -> Pattern {
        self.patterns[0]
    }
}

impl Progress {
    /// For a rated puzzle.
    pub(crate) fn wish(&self, dice: &mut Dice) -> Wish {
        let patterns =
            if self.is_ready_for_unknown() { Pattern::ALL.to_vec() } else { self.known_patterns() };
        let offset = dice.below(2 * SPREAD + 1) as f64 - SPREAD as f64;
        let rating = difficulty::within_reach(&patterns, self.rating.next_puzzle() + offset);

        let mut fitting = patterns.clone();
        fitting.retain(|&pattern| difficulty::usual_range(pattern).contains(&rating));
        let is_counting = fitting.contains(&Pattern::Counting);
        // A 1-1 shows no mine by itself, so its mines would be much harder than its safe tiles.
        let has_mines = is_counting || patterns.contains(&Pattern::OneTwo);
        let ask = match dice.below(ASK_CYCLE) {
            0 if has_mines => Ask::Mine,
            1 if !is_counting => Ask::SafeTileOrNone,
            _ => Ask::SafeTile,
        };
        let last_pattern = self.rating.latest.last().and_then(|answer| answer.pattern);
        if fitting.len() > 1 {
            fitting.retain(|&pattern| Some(pattern) != last_pattern);
        }
        let favourite = fitting.get(dice.below(fitting.len())).copied();
        Wish { rating, ask, patterns, favourite }
    }

    /// For a drill of one pattern. It begins with the plainest cases, and gets harder with each
    /// right answer in a row.
    pub(crate) fn wish_for(&self, pattern: Pattern) -> Wish {
        const RUN_TO_HARDEST: usize = 8;
        let latest_first = self.evidence_on(pattern).iter().rev();
        let run = latest_first.take_while(|it| matches!(it.event, Event::RightAnswer { .. }));
        let share = run.take(RUN_TO_HARDEST).count() as f64 / RUN_TO_HARDEST as f64;
        let (easiest, hardest) = difficulty::usual_range(pattern).into_inner();
        let rating = easiest + share * (hardest - easiest);
        Wish { rating, ask: Ask::SafeTile, patterns: vec![pattern], favourite: None }
    }

    /// For a rated puzzle that the player will very likely solve.
    pub(in crate::coach) fn warm_up(&self) -> Wish {
        let patterns = self.known_patterns();
        let rating = difficulty::within_reach(&patterns, self.rating.comfortable() - WARM_UP);
        Wish { rating, ask: Ask::SafeTile, patterns, favourite: None }
    }

    /// Whether the player has had the pattern's lesson, or shown that they need none by getting at
    /// least half of its puzzles right. Everybody starts with counting.
    pub(in crate::coach) fn knows(&self, pattern: Pattern) -> bool {
        let mut right = 0;
        let mut wrong = 0;
        for evidence in self.evidence_on(pattern) {
            match evidence.event {
                Event::RightAnswer { .. } => right += 1,
                Event::WrongAnswer => wrong += 1,
                Event::GameMistake => {}
            }
        }
        pattern == Pattern::Counting || self.has_had_lesson_on(pattern) || right >= wrong.max(1)
    }

    pub(in crate::coach) fn next_to_learn(&self) -> Option<Pattern> {
        Pattern::ALL.into_iter().find(|&pattern| !self.knows(pattern))
    }

    fn known_patterns(&self) -> Vec<Pattern> {
        Pattern::ALL.into_iter().filter(|&pattern| self.knows(pattern)).collect()
    }

    fn is_ready_for_unknown(&self) -> bool {
        let mut lately = self.rating.latest.iter().rev().take(REST_FROM_UNKNOWN);
        let has_failed_unknown = lately
            .any(|answer| !answer.is_right && answer.pattern.is_some_and(|it| !self.knows(it)));
        self.rating.run() >= RUN_FOR_UNKNOWN && !has_failed_unknown
    }
}
