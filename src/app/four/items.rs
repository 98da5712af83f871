//! Menu items that the title and the game share.

use super::puzzles::Puzzles;
use crate::app::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

pub(super) fn puzzles(language: Language) -> Item<Command> {
    Item::new(language.puzzles(), Command::open(Puzzles::new)).keys(&[Key::Char('d')])
}
