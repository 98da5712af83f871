//! What a player has learnt, and what is due.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Span;
use jiff::civil::Date;

use super::mastery::{self, Event, Evidence, Mastery, Stage};
use super::mistakes::Mistake;
use super::path::Lesson;
use super::rating::{RatedAnswer, Rating};
use super::workout::Workouts;
use crate::solver::Pattern;

/// The days until a card returns, after each right answer in a row. The right answer after the
/// last interval removes the card.
const INTERVALS: [i32; 4] = [1, 3, 7, 21];
/// Of the player's own, and as many again from imported games. The newest are kept.
const MAX_CARDS: usize = 200;

/// Days since 1970 on the player's calendar.
pub(crate) type Day = i32;

const FIRST_DAY: Date = Date::constant(1970, 1, 1);

pub(crate) fn day_of(date: Date) -> Day {
    (date - FIRST_DAY).get_days()
}

/// `None` beyond the ends of the calendar.
pub(crate) fn date_of(day: Day) -> Option<Date> {
    FIRST_DAY.checked_add(Span::new().try_days(day).ok()?).ok()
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

#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Progress {
    pub(crate) lessons_done: BTreeSet<Lesson>,
    /// Oldest first.
    pub(crate) evidence: BTreeMap<Pattern, Vec<Evidence>>,
    /// The imported ones and then the player's own, each oldest first.
    pub(crate) cards: Vec<Card>,
    pub(crate) rating: Rating,
    pub(crate) workouts: Workouts,
}

impl Progress {
    pub(crate) fn next_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.lessons_done.contains(lesson))
    }

    pub(crate) fn has_had_lesson_on(&self, pattern: Pattern) -> bool {
        self.lessons_done.iter().any(|lesson| lesson.pattern() == Some(pattern))
    }

    /// `None` before the first rated puzzle.
    pub(crate) fn rating(&self) -> Option<i32> {
        self.rating.value()
    }

    pub(crate) fn is_rating_settled(&self) -> bool {
        self.rating.is_settled()
    }

    /// Takes the first answer to a puzzle. `pattern` is `None` if no tile was safe, and
    /// `puzzle_rating` is `None` for an unrated one, such as a drill whose pattern is named.
    pub(crate) fn answer_puzzle(
        &mut self,
        pattern: Option<Pattern>,
        puzzle_rating: Option<f64>,
        Attempt { is_right, millis }: Attempt,
        today: Day,
    ) {
        if let Some(puzzle_rating) = puzzle_rating {
            self.rating.count(puzzle_rating, RatedAnswer { pattern, is_right }, today);
        }
        if let Some(pattern) = pattern {
            self.note_answer(pattern, is_right, Some(millis), today);
        }
    }

    fn note_answer(&mut self, pattern: Pattern, is_right: bool, millis: Option<u32>, day: Day) {
        let event = if is_right { Event::RightAnswer { millis } } else { Event::WrongAnswer };
        self.note(pattern, Evidence { event, day });
    }

    pub(crate) fn note(&mut self, pattern: Pattern, evidence: Evidence) {
        mastery::add(self.evidence.entry(pattern).or_default(), evidence);
    }

    pub(super) fn evidence_on(&self, pattern: Pattern) -> &[Evidence] {
        self.evidence.get(&pattern).map_or(&[], Vec::as_slice)
    }

    pub(crate) fn mastery(&self, pattern: Pattern, today: Day) -> Mastery {
        Mastery::of(self.evidence_on(pattern), today)
    }

    /// The patterns that go wrong too often, the worst first. Those that the player has yet to
    /// learn come after all others.
    pub(super) fn weak_patterns(&self, today: Day) -> Vec<Pattern> {
        let mut weak = Pattern::ALL.to_vec();
        weak.retain(|&pattern| self.mastery(pattern, today).stage() == Stage::Weak);
        let accuracy = |pattern| self.mastery(pattern, today).accuracy;
        weak.sort_by(|&one, &other| accuracy(one).total_cmp(&accuracy(other)));
        weak.sort_by_key(|&pattern| !self.knows(pattern));
        weak
    }

    /// The pattern to work on; `None` if none goes wrong too often.
    pub(crate) fn weakest(&self, today: Day) -> Option<Pattern> {
        self.weak_patterns(today).first().copied()
    }

    /// An imported game may be anybody's, so it gives cards but says nothing of the player.
    pub(crate) fn add_mistakes(
        &mut self,
        mistakes: Vec<Mistake>,
        origin: MistakeOrigin,
        today: Day,
    ) {
        for mistake in mistakes {
            // An imported game is graded again when its name becomes the player's own.
            let is_twin = |card: &Card| card.origin == origin && card.mistake == mistake;
            if origin.is_imported && self.cards.iter().any(is_twin) {
                continue;
            }
            if !origin.is_imported {
                self.note(mistake.pattern, Evidence { event: Event::GameMistake, day: today });
            }
            self.cards.push(Card { mistake, due: today, streak: 0, origin });
        }
        self.cards.sort_by_key(|card| (!card.origin.is_imported, card.origin.date));
        let first_own = self.cards.partition_point(|card| card.origin.is_imported);
        let own_too_many = (self.cards.len() - first_own).saturating_sub(MAX_CARDS);
        self.cards.drain(first_own..first_own + own_too_many);
        self.cards.drain(..first_own.saturating_sub(MAX_CARDS));
    }

    /// The player's own first, and of those the newest.
    pub(crate) fn due(&self, today: Day) -> impl Iterator<Item = &Mistake> {
        self.cards.iter().rev().filter(move |card| card.due <= today).map(|card| &card.mistake)
    }

    pub(crate) fn cards_due(&self, today: Day) -> usize {
        self.due(today).count()
    }

    /// A right answer before the card is due leaves its schedule as it is.
    pub(crate) fn answer_card(&mut self, mistake: &Mistake, is_right: bool, today: Day) {
        self.note_answer(mistake.pattern, is_right, None, today);
        for card in self.cards.iter_mut().filter(|card| card.mistake == *mistake) {
            if !is_right {
                card.streak = 0;
                card.due = today + INTERVALS[0];
            } else if card.due <= today {
                card.due = today + INTERVALS.get(usize::from(card.streak)).unwrap_or(&0);
                card.streak = card.streak.saturating_add(1);
            }
        }
        self.cards.retain(|card| usize::from(card.streak) <= INTERVALS.len());
    }
}

#[cfg(test)]
pub(super) mod tests {
    use super::*;
    use crate::mines::{Cell, Position};

    /// Mistakes with different `serial`s differ.
    pub(in crate::coach) fn mistake(pattern: Pattern, serial: u8) -> Mistake {
        let position = Position::new("4x1x1\n1H1H".parse().unwrap(), |_| false);
        Mistake { position, played: Cell::new(serial, 0), wrong_flag: None, pattern }
    }

    pub(in crate::coach) fn drill(progress: &mut Progress, pattern: Pattern, answers: &str) {
        for answer in answers.chars() {
            let attempt = Attempt { is_right: answer == '+', millis: 1000 };
            progress.answer_puzzle(Some(pattern), None, attempt, 0);
        }
    }

    #[test]
    fn a_card_returns_at_growing_intervals_until_it_is_learnt() {
        let mistake = mistake(Pattern::Hole, 1);
        let mut progress = Progress::default();
        progress.add_mistakes(vec![mistake.clone()], MistakeOrigin::default(), 0);
        let mut asked = Vec::new();
        for day in 0..200 {
            if progress.cards_due(day) > 0 {
                asked.push(day);
                progress.answer_card(&mistake, day != 1, day);
                progress.answer_card(&mistake, true, day);
            }
        }
        assert_eq!(asked, [0, 1, 2, 3, 6, 13, 34]);
    }

    #[test]
    fn one_failed_chain_outweighs_one_slip_in_sixteen_counts() {
        let mut progress = Progress::default();
        drill(&mut progress, Pattern::Counting, "+++++++++++++++-");
        assert_eq!(progress.weakest(0), None);
        drill(&mut progress, Pattern::Chain, "-");
        assert_eq!(progress.weakest(0), Some(Pattern::Chain));
        assert_eq!(progress.rating(), None);
    }

    #[test]
    fn recent_answers_count_more() {
        let mut progress = Progress::default();
        drill(&mut progress, Pattern::OneOne, "-----++++++++");
        drill(&mut progress, Pattern::OneTwo, "++++++++-----");
        assert_eq!(progress.weak_patterns(0), [Pattern::OneTwo]);
    }

    #[test]
    fn own_games_and_cards_count_and_imported_games_do_not() {
        let mut progress = Progress::default();
        let imported = MistakeOrigin { is_imported: true, date: 0 };
        progress.add_mistakes(vec![mistake(Pattern::Chain, 1)], imported, 0);
        assert_eq!(progress.weakest(0), None);
        progress.add_mistakes(vec![mistake(Pattern::Hole, 1)], MistakeOrigin::default(), 0);
        assert_eq!(progress.weakest(0), Some(Pattern::Hole));
        progress.answer_card(&mistake(Pattern::Hole, 1), true, 0);
        progress.answer_card(&mistake(Pattern::Hole, 1), true, 1);
        assert_eq!(progress.weakest(1), None);
    }

    #[test]
    fn many_games_do_not_wipe_out_the_answers() {
        let mut progress = Progress::default();
        drill(&mut progress, Pattern::Counting, &"+".repeat(12));
        assert_eq!(progress.mastery(Pattern::Counting, 0).stage(), Stage::Mastered);
        progress.add_mistakes(vec![mistake(Pattern::Counting, 1); 50], MistakeOrigin::default(), 0);
        let mastery = progress.mastery(Pattern::Counting, 0);
        assert_eq!(mastery.right, 12);
        assert!(mastery.stage() < Stage::Good);
    }
}
