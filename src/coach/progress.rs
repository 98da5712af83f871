//! What a player has learnt, and what is due.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::course::Lesson;
use super::mistakes::Mistake;
use crate::solver::Pattern;

/// The answers that count for each pattern.
pub(crate) const RECENT: usize = 20;
/// With fewer, a pattern counts as untried.
const ENOUGH: usize = 5;
const GOOD_ACCURACY: f64 = 0.8;
/// The days until a mistake returns, after each right answer in a row. After one more it sits.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
/// Of the player's own, and as many again from imported games. The newest are kept.
const MAX_CARDS: usize = 200;
const CARDS_A_DAY: usize = 15;

/// Days since 1970 on the player's calendar.
pub(crate) type Day = i32;

pub(crate) fn day_of(date: Date) -> Day {
    (date - Date::constant(1970, 1, 1)).get_days()
}

/// The game in which a mistake was made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MistakeOrigin {
    pub(crate) is_imported: bool,
    /// In seconds since 1970.
    pub(crate) date: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Attempt {
    pub(crate) is_right: bool,
    pub(crate) millis: u32,
}

/// A mistake that is being drilled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Card {
    pub(crate) mistake: Mistake,
    pub(crate) due: Day,
    pub(crate) streak: u8,
    pub(crate) origin: MistakeOrigin,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Progress {
    pub(crate) lessons_done: BTreeSet<Lesson>,
    /// Oldest first.
    pub(crate) attempts: BTreeMap<Pattern, Vec<Attempt>>,
    /// The imported ones and then the player's own, each oldest first.
    pub(crate) cards: Vec<Card>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Performance {
    pub(crate) right: usize,
    pub(crate) tried: usize,
    /// The median of the right answers.
    pub(crate) millis: Option<u32>,
}

impl Progress {
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.lessons_done.contains(lesson))
    }

    pub(crate) fn note(&mut self, pattern: Pattern, attempt: Attempt) {
        let attempts = self.attempts.entry(pattern).or_default();
        attempts.push(attempt);
        attempts.drain(..attempts.len().saturating_sub(RECENT));
    }

    pub(crate) fn performance(&self, pattern: Pattern) -> Performance {
        let attempts = self.attempts.get(&pattern).map_or(&[][..], Vec::as_slice);
        let mut times: Vec<u32> =
            attempts.iter().filter(|it| it.is_right).map(|it| it.millis).collect();
        times.sort_unstable();
        Performance {
            right: times.len(),
            tried: attempts.len(),
            millis: times.get(times.len() / 2).copied(),
        }
    }

    /// The pattern that goes wrong in drills; else in games; else an untried one; else the slowest.
    pub(crate) fn weakest(&self) -> Pattern {
        let all = || Pattern::ALL.into_iter().map(|pattern| (pattern, self.performance(pattern)));
        let accuracy =
            |performance: &Performance| performance.right as f64 / performance.tried as f64;
        let shaky = all().filter(|(_, performance)| {
            performance.tried >= ENOUGH && accuracy(performance) < GOOD_ACCURACY
        });
        let missed = |pattern| {
            self.cards
                .iter()
                .filter(|card| card.mistake.pattern == pattern && card.streak == 0)
                .count()
        };
        (shaky.min_by(|one, other| accuracy(&one.1).total_cmp(&accuracy(&other.1))))
            .or_else(|| all().filter(|it| missed(it.0) > 0).min_by_key(|it| Reverse(missed(it.0))))
            .or_else(|| all().find(|(_, performance)| performance.tried < ENOUGH))
            .or_else(|| all().max_by_key(|(_, performance)| performance.millis))
            .map_or(Pattern::Counting, |(pattern, _)| pattern)
    }

    pub(crate) fn add_mistakes(
        &mut self,
        mistakes: Vec<Mistake>,
        origin: MistakeOrigin,
        today: Day,
    ) {
        for mistake in mistakes {
            self.cards.push(Card { mistake, due: today, streak: 0, origin });
        }
        self.cards.sort_by_key(|card| (!card.origin.is_imported, card.origin.date));
        let first_own = self.cards.partition_point(|card| card.origin.is_imported);
        let own_too_many = (self.cards.len() - first_own).saturating_sub(MAX_CARDS);
        self.cards.drain(first_own..first_own + own_too_many);
        self.cards.drain(..first_own.saturating_sub(MAX_CARDS));
    }

    /// The newest first.
    pub(crate) fn due(&self, today: Day) -> Vec<Mistake> {
        let due = self.cards.iter().rev().filter(|card| card.due <= today);
        due.take(CARDS_A_DAY).map(|card| card.mistake.clone()).collect()
    }

    pub(crate) fn answer(&mut self, mistake: &Mistake, is_right: bool, today: Day) {
        self.cards.retain_mut(|card| {
            if card.mistake != *mistake {
                return true;
            }
            let interval =
                if is_right { INTERVALS.get(usize::from(card.streak)) } else { INTERVALS.first() };
            card.due = today + interval.unwrap_or(&0);
            card.streak = if is_right { card.streak.saturating_add(1) } else { 0 };
            interval.is_some()
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::{Cell, Position};

    #[test]
    fn a_mistake_returns_at_growing_intervals_until_it_sits() {
        let position = Position::new("4x1x1\n1H1H".parse().unwrap(), |_| false);
        let mistake = Mistake { position, played: Cell::new(1, 0), pattern: Pattern::Hole };
        let mut progress = Progress::default();
        progress.add_mistakes(vec![mistake.clone()], MistakeOrigin::default(), 0);
        assert_eq!(progress.weakest(), Pattern::Hole);
        let asked = |&day: &Day| {
            progress.due(day).pop().inspect(|it| progress.answer(it, day != 1, day)).is_some()
        };
        assert_eq!((0..200).filter(asked).collect::<Vec<_>>(), [0, 1, 2, 3, 6, 13, 34]);
    }

    #[test]
    fn the_pattern_that_goes_wrong_comes_first() {
        let mut progress = Progress::default();
        (0..30).for_each(|count| {
            progress.note(Pattern::Chain, Attempt { is_right: count % 2 == 0, millis: count })
        });
        assert_eq!(
            (progress.weakest(), progress.performance(Pattern::Chain)),
            (Pattern::Chain, Performance { right: 10, tried: 20, millis: Some(20) })
        );
    }
}
