//! Learning: the path of lessons, the training, the progress page, and the step that is next.

mod fewer_clicks;
mod lessons;
mod next_step;
mod progress;
mod runner;
mod sheet;
mod sprints;
mod training;

pub(super) use next_step::{invitation, next_step};

use super::items::{coached_play, days_board};
use crate::app::context::Context;
use crate::app::history;
use crate::app::screen::Command;
use crate::coach::path::Lesson;
use crate::mines::Recording;
use crate::solver::Pattern;
use crate::ui::Key::Char;
use crate::ui::{Item, Menu};
pub(in crate::app) use fewer_clicks::FewerClicks;
use lessons::Lessons;
#[cfg(test)]
pub(in crate::app) use sprints::Sprints;
pub(in crate::app) use sprints::item as sprints_item;
use training::{Kind, Training, TrainingCommand};

pub(super) fn menu(context: &Context) -> Menu<Command> {
    let language = context.language();
    Menu::new(language.learn_menu(), 'l')
        .group([
            Item::new(language.lessons(), lessons()).keys(&[Char('l')]),
            Item::new(language.todays_workout(), workout()).keys(&[Char('d')]),
            Item::new(language.rated_puzzles(), puzzles()).keys(&[Char('x')]),
            days_board(context),
            Item::new(language.fewer_clicks(), Command::open(FewerClicks::new)).keys(&[Char('j')]),
            sprints_item(language),
        ])
        .group([
            coached_play(context),
            history::time_item(language),
            Item::new(language.progress(), progress::command()),
        ])
}

pub(super) fn lessons() -> Command {
    Command::open(Lessons::new)
}

fn lesson_on(pattern: Pattern) -> Command {
    Command::open(move |context| Lessons::at(Lesson::on(pattern), context))
}

fn workout() -> Command {
    Training::opening(TrainingCommand::Begin(Kind::Workout))
}

fn puzzles() -> Command {
    Training::opening(TrainingCommand::Begin(Kind::Puzzles))
}

fn drill(pattern: Pattern) -> Command {
    Training::opening(TrainingCommand::Begin(Kind::Drill(pattern)))
}

/// The last mistake in `recording`, and then more of its pattern.
pub(in crate::app) fn drill_last_loss(recording: Recording) -> Command {
    Training::opening(TrainingCommand::DrillMistakeIn(Box::new(recording)))
}

/// The exercise that a screen shows, and where on the stage each of its tiles lies.
#[cfg(test)]
pub(in crate::app) fn exercise_on(
    screen: &dyn std::any::Any,
) -> Option<(&crate::coach::exercise::Exercise, impl Fn(crate::mines::Cell) -> crate::render::Rect)>
{
    let runner = match screen.downcast_ref::<Lessons>() {
        Some(lessons) => &lessons.runner,
        None => &screen.downcast_ref::<Training>()?.runner,
    };
    Some((runner.exercise()?, |cell| runner.place_of(cell)))
}
