//! The course, the drills and the progress page.

mod course;
mod drills;
mod exercise;
mod progress;
mod runner;

pub(in crate::app) use course::Course;
pub(in crate::app) use drills::Drills;

use crate::app::screen::Command;
use crate::language::Language;
use crate::ui::Key::Char;
use crate::ui::{Item, Menu};
use drills::Kind;
use progress::ProgressView;

pub(super) fn menu(language: Language) -> Menu<Command> {
    Menu::new(language.learn_menu()).group([
        Item::new(language.course(), Command::open(Course::new)).keys(&[Char('l')]),
        Item::new(language.todays_drills(), Drills::command(Kind::Today)).keys(&[Char('d')]),
        Item::new(language.drill_a_pattern(), Drills::command(Kind::Weakest)),
        Item::new(language.progress(), Command::dialog(ProgressView::new)),
    ])
}
