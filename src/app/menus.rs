//! The menus that every screen has.

use super::context::Context;
use super::dialog::Form;
use super::help::Help;
use super::look_choice::LookChoice;
use super::message::Message;
use super::screen::{Appearance, Command};
use super::sizing::Sizing;
use crate::language::Language;
use crate::store::Setting;
use crate::ui::{Item, Key, Menu};

/// The first menu ends with the way to the `other_game`, which is the one that waits.
pub(super) fn all(
    screen: &dyn Appearance,
    other_game: String,
    sizing: &Sizing,
    context: &Context,
) -> Vec<Menu<Command>> {
    let language = context.language();
    let help = Menu::new(language.help_menu(), 'h').group([
        Item::new(language.rules_and_keys(), Command::Help).keys(Help::KEYS),
        Item::new(language.about(), Command::dialog(|_| Message::about())),
    ]);
    let mut menus = screen.menus(context);
    let first = menus.remove(0).group([
        Item::new(other_game, Command::SwitchGame).keys(&[Key::Function(4)]),
        Item::new(language.exit(), Command::Exit),
    ]);
    menus.insert(0, first);
    menus.extend([options(screen, sizing, context), help]);
    menus
}

/// The first menu of a screen that lies over another.
pub(super) fn way_back(language: Language) -> Menu<Command> {
    Menu::new(language.game_menu(), 'g')
        .group([Item::new(language.back(), Command::Back).keys(&[Key::Escape])])
}

fn options(screen: &dyn Appearance, sizing: &Sizing, context: &Context) -> Menu<Command> {
    let language = context.language();
    let settings = context.settings();
    let zoom = |label, steps| {
        let zoom = sizing.zoomed(screen.size(), steps);
        Item::new(label, Setting::Zoom(zoom)).enabled(zoom.is_some())
    };
    let look = Command::dialog(|_| LookChoice);
    Menu::new(language.options_menu(), 'o')
        .group(screen.options(context))
        .group([
            zoom(language.zoom_in(), 1).keys(&[Key::Char('+'), Key::Char('=')]),
            zoom(language.zoom_out(), -1).keys(&[Key::Char('-')]),
            Item::new(language.zoom_to_screen(), Setting::Zoom(None))
                .ticked(settings.zoom.is_none() && settings.tile_size.is_none()),
        ])
        .group([Item::new(language.with_dialog(language.look_choice()), look)])
}
