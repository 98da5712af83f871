//! The Open dialog, which shows one file or imports a whole folder.

mod importing;
mod open;

use super::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

pub(super) fn item(language: Language) -> Item<Command> {
    Item::new(language.with_dialog(language.open()), Command::dialog(open::Open::new))
        .keys(&[Key::Ctrl('o')])
}
