//! Every game of both kinds, to browse, compare and review.

mod appearance;
mod browser;
mod column;
mod filter;
mod layout;
mod players;
mod records;
mod rows;
mod time;
mod trends;

use super::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

pub(super) use time::item as time_item;

pub(super) fn item(language: Language) -> Item<Command> {
    Item::new(language.history(), Command::open(browser::Browser::new)).keys(&[Key::Char('y')])
}
