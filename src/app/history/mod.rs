//! Every game of both kinds, to browse, compare and review.

mod appearance;
mod browser;
mod column;
mod filter;
mod layout;
mod rows;
mod trends;

use super::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

pub(super) fn item(language: Language) -> Item<Command> {
    Item::new(language.history(), Command::open(browser::Browser::new)).keys(&[Key::Char('y')])
}
