//! The daily workout: what it holds, in which order, and the streak of days.

use super::mastery::Stage;
use super::mistakes::Mistake;
use super::progress::{Day, Progress};
use super::puzzle::Wish;
use crate::dice::Dice;
use crate::solver::Pattern;

const TASKS: usize = 10;
const MAX_CARDS: usize = TASKS / 2;
const WEAK_TASKS: usize = 2;
/// A pattern whose lesson is done stays new until it has had so many answers.
const ANSWERS_WHILE_NEW: usize = 3;

#[derive(Clone, Debug)]
pub(crate) enum Task {
    /// A mistake from a game, which is due.
    Card(Mistake),
    /// A pattern that goes wrong too often.
    Weak(Wish),
    /// A pattern that was just learnt, or is the next to try.
    New(Wish),
    /// A rated puzzle.
    Mixed(Wish),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Workouts {
    pub(crate) last_day: Option<Day>,
    /// The days in a row with a workout, up to `last_day`.
    pub(crate) streak: u32,
    pub(crate) best_streak: u32,
}

impl Progress {
    /// It opens with an easy puzzle and closes with an ordinary one. Between them the kinds take
    /// turns, so that the hard tasks do not come in a block.
    pub(crate) fn workout(&self, today: Day, dice: &mut Dice) -> Vec<Task> {
        let mut cards = self.workout_cards(today).into_iter();
        let mut drills = self.workout_drills(today).into_iter();
        let mut mixed = TASKS - 2 - cards.len() - drills.len();
        let mut tasks = vec![Task::Mixed(self.warm_up())];
        while tasks.len() < TASKS - 1 {
            tasks.extend(cards.next());
            if mixed > 0 {
                mixed -= 1;
                tasks.push(Task::Mixed(self.wish(dice)));
            }
            tasks.extend(drills.next());
        }
        tasks.push(Task::Mixed(self.wish(dice)));
        tasks
    }

    /// The task as it suits the player now, after the answers given since it was planned.
    pub(crate) fn adapted(&self, task: Task, dice: &mut Dice) -> Task {
        match task {
            Task::Card(_) => task,
            Task::Weak(wish) => Task::Weak(self.wish_for(wish.drilled_pattern())),
            Task::New(wish) => Task::New(self.wish_for(wish.drilled_pattern())),
            Task::Mixed(_) => Task::Mixed(self.wish(dice)),
        }
    }

    /// Only one may need a pattern that the player has yet to learn.
    fn workout_cards(&self, today: Day) -> Vec<Task> {
        let mut cards = Vec::new();
        let mut has_unknown = false;
        for mistake in self.due(today) {
            let is_unknown = !self.knows(mistake.pattern);
            if cards.len() < MAX_CARDS && !(is_unknown && has_unknown) {
                has_unknown |= is_unknown;
                cards.push(Task::Card(mistake.clone()));
            }
        }
        cards
    }

    /// The weak patterns, of which a lone one comes twice, and then the new one.
    fn workout_drills(&self, today: Day) -> Vec<Task> {
        let mut weak = self.weak_patterns(today);
        weak.retain(|&pattern| self.knows(pattern) || Some(pattern) == self.next_to_learn());
        let weak_task = |&pattern| Task::Weak(self.wish_for(pattern));
        let mut drills: Vec<Task> = weak.iter().cycle().take(WEAK_TASKS).map(weak_task).collect();
        if let Some(pattern) = self.new_pattern(today) {
            drills.push(Task::New(self.wish_for(pattern)));
        }
        drills
    }

    /// The latest that was taught and is hardly tried. Failing that, the first untried one, unless
    /// it is beyond the next to learn.
    fn new_pattern(&self, today: Day) -> Option<Pattern> {
        for pattern in Pattern::ALL.into_iter().rev() {
            let mastery = self.mastery(pattern, today);
            let is_fresh = mastery.answers < ANSWERS_WHILE_NEW && mastery.stage() != Stage::Weak;
            if is_fresh && self.has_had_lesson_on(pattern) {
                return Some(pattern);
            }
        }
        let is_untried = |&pattern: &Pattern| self.evidence_on(pattern).is_empty();
        let untried = Pattern::ALL.into_iter().find(is_untried)?;
        self.next_to_learn().is_none_or(|next| untried <= next).then_some(untried)
    }

    /// A second workout on one day changes nothing.
    pub(crate) fn finish_workout(&mut self, today: Day) {
        if self.has_worked_out(today) {
            return;
        }
        let streak = self.workout_streak(today).saturating_add(1);
        let best_streak = self.workouts.best_streak.max(streak);
        self.workouts = Workouts { last_day: Some(today), streak, best_streak };
    }

    pub(crate) fn has_worked_out(&self, today: Day) -> bool {
        self.workouts.last_day == Some(today)
    }

    /// It lives on through today even if today's workout is still to come. A last workout that
    /// lies tomorrow, as after a flight to the west, keeps it too.
    pub(crate) fn workout_streak(&self, today: Day) -> u32 {
        let is_alive = self.workouts.last_day.is_some_and(|last| last.abs_diff(today) <= 1);
        if is_alive { self.workouts.streak } else { 0 }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::path::Lesson;
    use crate::coach::progress::MistakeOrigin;
    use crate::coach::progress::tests::{drill, mistake};

    /// A letter for each task.
    fn plan(progress: &Progress) -> String {
        let letter = |task: &Task| match task {
            Task::Card(_) => 'C',
            Task::Weak(_) => 'W',
            Task::New(_) => 'N',
            Task::Mixed(_) => 'm',
        };
        progress.workout(0, &mut Dice::new(1)).iter().map(letter).collect()
    }

    #[test]
    fn a_full_workout_is_half_cards_with_the_own_and_newest_first() {
        let mut progress = Progress { lessons_done: Lesson::ALL.into(), ..Progress::default() };
        for serial in 0..12 {
            let origin = MistakeOrigin { is_imported: serial > 2, date: serial.into() };
            progress.add_mistakes(vec![mistake(Pattern::OneTwo, serial)], origin, 0);
        }
        assert_eq!(plan(&progress), "mCWCWCNCCm");
        let mut serials = Vec::new();
        for task in progress.workout(0, &mut Dice::new(1)) {
            if let Task::Card(mistake) = task {
                serials.push(mistake.played.x());
            }
        }
        assert_eq!(serials, [2, 1, 0, 11, 10]);
    }

    #[test]
    fn a_newcomer_is_spared_what_is_yet_to_be_learnt() {
        let mut progress = Progress::default();
        assert_eq!(plan(&progress), "mmNmmmmmmm");
        drill(&mut progress, Pattern::Counting, "++++");
        drill(&mut progress, Pattern::OneOne, "-");
        let chains = (0..6).map(|serial| mistake(Pattern::Chain, serial)).collect();
        progress.add_mistakes(chains, MistakeOrigin::default(), 0);
        assert_eq!(plan(&progress), "mCmWmWmmmm");
    }

    #[test]
    fn a_streak_counts_days_and_ends_with_a_day_left_out() {
        let mut progress = Progress::default();
        for day in [10, 11, 11, 12] {
            progress.finish_workout(day);
        }
        assert_eq!([12, 13, 14].map(|day| progress.workout_streak(day)), [3, 3, 0]);
        assert!(progress.has_worked_out(12) && !progress.has_worked_out(13));
        progress.finish_workout(14);
        assert_eq!((progress.workout_streak(14), progress.workouts.best_streak), (1, 3));
    }
}
