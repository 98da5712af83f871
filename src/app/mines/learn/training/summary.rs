//! The page at the end of a workout or a drill.

use super::{Kind, Training};
use crate::app::context::Context;
use crate::app::mines::learn::sheet;
use crate::render::{Canvas, Rect, Weight};
use crate::solver::Pattern;
use crate::ui::Control;

/// More would not fit, and would be no advice.
const MAX_PATTERNS_NAMED: usize = 3;

pub(super) fn draw(canvas: &mut Canvas, area: Rect, training: &Training, context: &Context) {
    let language = context.language();
    let progress = context.progress();
    let today = context.today();
    let line = |label, figure| [Control::text(label), Control::figure(figure, Weight::Bold).snug()];
    let right = training.answers.iter().filter(|answer| answer.is_right).count();
    let mut panel = sheet::panel()
        .row(line(language.summary_right(), language.task_place(right, training.answers.len())));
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
    let missed = missed_patterns(training);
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

/// The most often missed first.
fn missed_patterns(training: &Training) -> Vec<Pattern> {
    let misses = |pattern: Pattern| {
        let wrong = training.answers.iter().filter(|answer| !answer.is_right);
        wrong.filter(|answer| answer.pattern == Some(pattern)).count()
    };
    let mut patterns: Vec<_> =
        Pattern::ALL.into_iter().filter(|&pattern| misses(pattern) > 0).collect();
    patterns.sort_by_key(|&pattern| std::cmp::Reverse(misses(pattern)));
    patterns.truncate(MAX_PATTERNS_NAMED);
    patterns
}
