//! What a learner should do next, as a sentence and as a button.

use super::{lessons, puzzles, workout};
use crate::app::context::Context;
use crate::app::mines::command::PlayCommand;
use crate::app::screen::Command;
use crate::bot::days_board::DaysBoard;
use crate::bot::no_guess::BoardGrade;
use crate::coach::path::{Chapter, Lesson};
use crate::coach::progress::Day;
use crate::coach::puzzle::Band;
use crate::ui::Item;

enum NextStep {
    Lesson(Lesson),
    Workout,
    DaysBoard,
    Puzzles,
}

/// `None` for somebody who has shown no wish to learn, and has no mistake to learn from.
fn choose(context: &Context) -> Option<NextStep> {
    let progress = context.progress();
    let today = context.today();
    let is_on_path = !progress.lessons_done.is_empty();
    let level = progress.rating().map(|_| Band::of(progress.rating.comfortable()));
    let needs_lessons = progress.is_rating_settled() && level == Some(Band::Counting);
    let lesson = if is_on_path || needs_lessons { progress.next_lesson() } else { None };
    let has_material = progress.rating().is_some() || progress.cards_due(today) > 0;
    if !is_on_path && !has_material {
        return None;
    }
    // The basics come before all else. After them, a workout opens each day that has material.
    let wants_workout = match lesson {
        Some(lesson) => has_material && lesson.chapter() != Chapter::Basics,
        None => true,
    };
    Some(if wants_workout && !progress.has_worked_out(today) {
        NextStep::Workout
    } else if let Some(lesson) = lesson {
        NextStep::Lesson(lesson)
    } else if !context.has_cleared_days_board() && is_days_board_in_reach(level, today) {
        NextStep::DaysBoard
    } else {
        NextStep::Puzzles
    })
}

/// A board with stalls needs more than the plain patterns.
fn is_days_board_in_reach(level: Option<Band>, today: Day) -> bool {
    DaysBoard::of(today).grade <= BoardGrade::TwoNumbers
        || !matches!(level, Some(Band::Counting | Band::Patterns))
}

pub(in crate::app::mines) fn next_step(context: &Context) -> Option<Item<Command>> {
    let language = context.language();
    Some(match choose(context)? {
        NextStep::Lesson(_) => Item::new(language.next_lesson_button(), lessons()),
        NextStep::Workout => Item::new(language.workout_button(), workout()),
        NextStep::DaysBoard => Item::new(language.days_board_button(), PlayCommand::DaysBoard),
        NextStep::Puzzles => Item::new(language.puzzles_button(), puzzles()),
    })
}

pub(in crate::app::mines) fn invitation(context: &Context) -> String {
    let language = context.language();
    match choose(context) {
        None => language.invite_newcomer(),
        Some(NextStep::Lesson(lesson)) => {
            language.invite_to_lesson(language.lesson_title(lesson.name()))
        }
        Some(NextStep::Workout) => {
            language.invite_to_workout(context.progress().cards_due(context.today()))
        }
        Some(NextStep::DaysBoard) => language.invite_to_days_board(),
        Some(NextStep::Puzzles) => language.invite_to_puzzles(),
    }
}
