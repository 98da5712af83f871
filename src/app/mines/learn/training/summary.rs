//! The page at the end of a workout or a drill.

use super::{Kind, Training};
use crate::app::context::Context;
use crate::app::mines::learn::sheet;
use crate::render::{Canvas, Rect, Weight};
use crate::solver::Pattern;
use crate::ui::Control;

/// More would not fit, and would be no advice.
const MAX_PATTERNS_NAMED: usize = 3;
/// Fewer may be slips. So many show that the idea is missing, which more puzzles will not mend.
const MISSES_FOR_A_LESSON: usize = 2;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, training: &Training, context: &Context) {
    let language = context.language();
    let progress = context.progress();
    let today = context.today();
    let line = |label, figure| [Control::text(label), Control::figure(figure, Weight::Bold).snug()];
    let right = training.answers.iter().filter(|answer| answer.is_right).count();
    let mut panel = sheet::panel()
        .row(line(language.summary_right(), language.task_place(right, training.answers.len())));
    let sprints = &training.sprint_results;
    if !sprints.is_empty() {
        let faster = sprints.iter().filter(|&&is_faster| is_faster).count();
        panel =
            panel.row(line(language.summary_sprints(), language.task_place(faster, sprints.len())));
    }
    if training.kind == Kind::Workout {
        if let Some(rating) = progress.rating() {
            let figure = match training.rating_at_start {
                Some(before) => language.rating_from_to(before, rating),
                None => rating.to_string(),
            };
            panel = panel.row(line(language.summary_rating(), figure));
        }
        let streak = progress.workout_streak(today);
        panel = panel.row(line(language.summary_streak(), streak.to_string()));
    }
    let mut missed = training.missed_patterns();
    missed.truncate(MAX_PATTERNS_NAMED);
    panel = panel.row([]).paragraph(if missed.is_empty() {
        language.summary_no_pattern_missed()
    } else {
        language.summary_missed(
            language.list(missed.into_iter().map(|it| language.pattern_title(it)).collect()),
        )
    });
    if training.kind == Kind::Workout {
        panel = panel.row([]).paragraph(language.summary_tomorrow(progress.cards_due(today + 1)));
    }
    sheet::draw(canvas, area, panel);
}

impl Training {
    fn misses(&self, pattern: Pattern) -> usize {
        let wrong = self.answers.iter().filter(|answer| !answer.is_right);
        wrong.filter(|answer| answer.pattern == Some(pattern)).count()
    }

    /// The most often missed first.
    fn missed_patterns(&self) -> Vec<Pattern> {
        let mut patterns = Pattern::ALL.to_vec();
        patterns.retain(|&pattern| self.misses(pattern) > 0);
        patterns.sort_by_key(|&pattern| std::cmp::Reverse(self.misses(pattern)));
        patterns
    }

    /// Of several, the simplest: the others build on it.
    pub(super) fn pattern_to_relearn(&self) -> Option<Pattern> {
        Pattern::ALL.into_iter().find(|&pattern| self.misses(pattern) >= MISSES_FOR_A_LESSON)
    }
}
