//! How well a player knows one pattern, judged from their answers and from their games.

use super::progress::Day;

/// So many pieces of evidence are kept for each pattern.
const MAX_EVIDENCE: usize = 24;
/// Games only ever tell of mistakes, never of the many right moves between them. So few of them
/// are kept, and each counts less than an answer.
const MAX_GAME_MISTAKES: usize = 4;
const GAME_MISTAKE_WEIGHT: f64 = 0.5;
/// Each piece of evidence counts this share of the one after it.
const FADE: f64 = 0.88;
/// Evidence older than this counts half.
const FRESH_DAYS: Day = 14;
/// Before any evidence, the player is taken to have given one answer that was this right.
const ASSUMED_ACCURACY: f64 = 0.75;
const WEAK_BELOW: f64 = 0.7;
/// The accuracy and the count of right answers that each of the two top stages takes.
const GOOD: (f64, usize) = (0.8, 4);
const MASTERED: (f64, usize) = (0.9, 10);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// To a puzzle or a drill; to a card, which is not timed, with `None`.
    RightAnswer {
        millis: Option<u32>,
    },
    WrongAnswer,
    GameMistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Evidence {
    pub(crate) event: Event,
    pub(crate) day: Day,
}

/// Appends to one pattern's evidence, which is oldest first, and forgets what is too much.
pub(super) fn add(all: &mut Vec<Evidence>, evidence: Evidence) {
    all.push(evidence);
    let is_from_game = |it: &Evidence| it.event == Event::GameMistake;
    if all.iter().filter(|it| is_from_game(it)).count() > MAX_GAME_MISTAKES
        && let Some(oldest) = all.iter().position(is_from_game)
    {
        all.remove(oldest);
    }
    all.drain(..all.len().saturating_sub(MAX_EVIDENCE));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Stage {
    Untried,
    Weak,
    Learning,
    Good,
    Mastered,
}

/// The counts are of the evidence that is kept.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Mastery {
    pub(crate) right: usize,
    pub(crate) answers: usize,
    pub(crate) game_mistakes: usize,
    /// The median time of the right answers.
    pub(crate) millis: Option<u32>,
    /// From 0 to 1. Recent evidence counts most.
    pub(super) accuracy: f64,
}

impl Mastery {
    /// Of evidence that comes oldest first.
    pub(super) fn of(all: &[Evidence], today: Day) -> Self {
        let mut mastery =
            Self { right: 0, answers: 0, game_mistakes: 0, millis: None, accuracy: 0.0 };
        let mut times = Vec::new();
        let mut right_weight = ASSUMED_ACCURACY;
        let mut all_weight = 1.0;
        for (later_ones, evidence) in (0..).zip(all.iter().rev()) {
            let mut weight = FADE.powi(later_ones);
            if today.saturating_sub(evidence.day) > FRESH_DAYS {
                weight /= 2.0;
            }
            match evidence.event {
                Event::RightAnswer { millis } => {
                    mastery.right += 1;
                    mastery.answers += 1;
                    times.extend(millis);
                    right_weight += weight;
                }
                Event::WrongAnswer => mastery.answers += 1,
                Event::GameMistake => {
                    mastery.game_mistakes += 1;
                    weight *= GAME_MISTAKE_WEIGHT;
                }
            }
            all_weight += weight;
        }
        times.sort_unstable();
        mastery.millis = times.get(times.len() / 2).copied();
        mastery.accuracy = right_weight / all_weight;
        mastery
    }

    pub(crate) fn stage(self) -> Stage {
        let reaches = |(accuracy, right)| self.accuracy >= accuracy && self.right >= right;
        if self.answers + self.game_mistakes == 0 {
            Stage::Untried
        } else if self.accuracy < WEAK_BELOW {
            Stage::Weak
        } else if reaches(MASTERED) {
            Stage::Mastered
        } else if reaches(GOOD) {
            Stage::Good
        } else {
            Stage::Learning
        }
    }

    /// How much of the way to [`Stage::Mastered`] is done, from 0 to 1.
    pub(crate) fn share(self) -> f64 {
        let (accuracy, right) = MASTERED;
        (self.accuracy / accuracy).min(1.0) * (self.right as f64 / right as f64).min(1.0)
    }
}
