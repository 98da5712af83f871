//! The course, the drills and the progress page.

mod course;
mod drills;
mod exercise;
mod progress;
mod runner;

pub(in crate::app) use course::Course;
pub(in crate::app) use drills::Drills;

use crate::app::context::Context;
use crate::app::screen::Command;
use crate::ui::Key::Char;
use crate::ui::{Item, Menu};
use drills::Kind;

pub(super) fn menu(context: &Context) -> Menu<Command> {
    let language = context.language();
    Menu::new(language.learn_menu()).group([
        Item::new(language.course(), Command::open(Course::new)).keys(&[Char('l')]),
        Item::new(language.todays_drills(), Drills::command(Kind::Today)).keys(&[Char('d')]),
        Item::new(language.drill_a_pattern(), Drills::command(Kind::Weakest)),
        Item::new(language.progress(), progress::command()),
    ])
}

pub(super) fn next_step(context: &Context) -> Option<Item<Command>> {
    let is_new = context.progress().lessons_done.is_empty() && context.progress().cards.is_empty();
    (!is_new).then(|| Item::new(context.language().drills(), workout()))
}

pub(super) fn invitation(context: &Context) -> String {
    context.language().learn_to_play()
}

pub(super) fn drill_last_loss(_: crate::mines::Recording) -> Command {
    workout()
}

pub(super) fn drill(pattern: crate::solver::Pattern) -> Command {
    Drills::command(Kind::Pattern(pattern))
}

pub(super) fn workout() -> Command {
    Drills::command(Kind::Today)
}

pub(super) fn puzzles() -> Command {
    Drills::command(Kind::Weakest)
}
