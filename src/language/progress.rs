//! The Progress page.

use super::Language;
use crate::coach::improvement::{LossCount, Trend};
use crate::coach::mastery::{Mastery, Stage};
use crate::coach::puzzle::Band;
use crate::coach::rating::{PUZZLES_TO_SETTLE, Rating};
use crate::solver::Pattern;

impl Language {
    pub(crate) fn stage(self, mastery: Mastery) -> String {
        let are_answers_fine = 4 * mastery.right >= 3 * mastery.answers;
        match mastery.stage() {
            Stage::Untried => self.progress_untried(),
            Stage::Weak if are_answers_fine && mastery.game_mistakes > 0 => {
                self.progress_weak_in_games()
            }
            // So few answers are no ground for a verdict.
            Stage::Weak | Stage::Learning if (1..4).contains(&mastery.answers) => {
                self.progress_right(mastery.right, mastery.answers)
            }
            Stage::Weak => self.progress_weak(),
            Stage::Learning => self.progress_learning(),
            Stage::Good => self.progress_good(),
            Stage::Mastered => self.progress_mastered(),
        }
    }

    /// One line.
    pub(crate) fn rating_meaning(self, rating: &Rating) -> String {
        if rating.value().is_none() {
            return self.progress_scale();
        }
        if !rating.is_settled() {
            return self.progress_settles_in(PUZZLES_TO_SETTLE - rating.puzzles);
        }
        match Band::of(rating.comfortable()) {
            Band::Counting => self.progress_at_counting(),
            Band::Patterns => self.progress_at_patterns(),
            Band::HiddenPatterns => self.progress_at_hidden_patterns(),
            Band::Chains => self.progress_at_chains(),
        }
    }

    pub(crate) fn about_mastery(self, pattern: Pattern, mastery: Mastery) -> String {
        let title = self.pattern_title(pattern);
        let mut sentences = vec![if mastery.answers == 0 {
            self.progress_no_answers(title)
        } else {
            self.progress_answers(title, mastery.right, mastery.answers)
        }];
        if let Some(millis) = mastery.millis {
            sentences.push(self.progress_usual_time(millis.div_ceil(1000).max(1)));
        }
        if mastery.game_mistakes > 0 {
            sentences.push(self.progress_missed_in_games());
        }
        sentences.push(self.progress_enter_drills());
        self.sentences(sentences)
    }

    pub(crate) fn about_losses(self, this_week: Option<LossCount>) -> String {
        let mut sentences = vec![self.progress_about_losses()];
        if let Some(week) = this_week.filter(|week| week.games > 0) {
            sentences.push(self.progress_this_week(week.avoidable_losses, week.games));
        }
        self.sentences(sentences)
    }

    /// Games are what the puzzles are for, so their trend is told first.
    pub(crate) fn improvement(self, rating: Trend, losses: Trend, so_far: &Rating) -> String {
        let percent = |share| self.percent(share, 0);
        let points = |rating| self.decimal(rating, 0);
        match (losses, rating) {
            (Trend::Better { .. }, Trend::Worse { .. }) => self.progress_only_games_better(),
            (Trend::Worse { .. }, Trend::Better { .. }) => self.progress_only_puzzles_better(),
            (Trend::Better { from, to }, _) => {
                self.progress_fewer_losses(percent(from), percent(to))
            }
            (Trend::Worse { from, to }, _) => self.progress_more_losses(percent(from), percent(to)),
            (_, Trend::Better { from, to }) => self.progress_rating_rose(points(from), points(to)),
            (_, Trend::Worse { from, to }) => self.progress_rating_fell(points(from), points(to)),
            (Trend::TooEarly, Trend::TooEarly) => match &so_far.days[..] {
                [first, .., last] => self.progress_so_far(first.rating, last.rating),
                _ => self.progress_too_early(),
            },
            (Trend::Steady, _) | (_, Trend::Steady) => self.progress_steady(),
        }
    }
}
