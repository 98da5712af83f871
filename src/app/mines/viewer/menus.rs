//! The menus of a replay, and with them its keys.

use super::Viewer;
use super::command::ViewerCommand;
use crate::app::menus::ways_out;
use crate::app::mines::items::{levels, new_game, records};
use crate::app::screen::Command;
use crate::language::Language;
use crate::store::Category;
use crate::ui::Key::{self, Char};
use crate::ui::{Item, Menu, Timeline};

pub(super) fn all(viewer: &Viewer, language: Language) -> Vec<Menu<Command>> {
    let back = Item::new(language.back_to_game(), Command::Back);
    let category = Category { level: viewer.board().level(), no_guess: false };
    let game = Menu::new(language.game_menu())
        .group([back.keys(&[Key::Escape, Char('v'), Char('w')]), new_game(language)])
        .group(levels(None, language))
        .group(records(category, language))
        .group(ways_out(language.connect_four(), language));
    vec![game, Timeline::menu(language, |command| ViewerCommand::Timeline(command).into())]
}
