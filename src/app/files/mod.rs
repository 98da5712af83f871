//! The Open dialog, which shows one file or imports a whole folder, and the folders that are then
//! remembered.

mod collector;
mod folders;
mod importing;
mod open;

pub(super) use collector::Collector;

use super::screen::Command;
use crate::language::Language;
use crate::ui::{Item, Key};

const FILES_AT_A_TIME: usize = 128;

pub(super) fn folders_item(language: Language) -> Item<Command> {
    Item::new(
        language.with_dialog(language.replay_folders()),
        Command::dialog(folders::Folders::new),
    )
}

/// The same dialog, under the name by which it is looked for in the history.
pub(super) fn import_item(language: Language) -> Item<Command> {
    let mut item = item(language);
    item.label = language.with_dialog(language.import_replays());
    item
}

pub(super) fn item(language: Language) -> Item<Command> {
    Item::new(language.with_dialog(language.open()), Command::dialog(open::Open::new))
        .keys(&[Key::Ctrl('o')])
}
