//! Menu items that several screens share.

use super::lessons::Lessons;
use super::puzzles::Puzzles;
use crate::app::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

pub(super) fn puzzles(language: Language) -> Item<Command> {
    Item::new(language.puzzles(), Command::open(Puzzles::new)).keys(&[Key::Char('d')])
}

pub(super) fn lessons(language: Language) -> Item<Command> {
    Item::new(language.four_lessons(), Command::open(Lessons::new)).keys(&[Key::Char('l')])
}
