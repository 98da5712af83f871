//! The menus of a replay, and with them its keys.

use super::Transport;
use crate::app::Command;
use crate::app::menus::ways_out;
use crate::app::mines::Command as Mines;
use crate::app::mines::items::{levels, new_game, records};
use crate::language::Language;
use crate::ui::Key::{self, Char};
use crate::ui::{Item, Menu};

pub(super) fn all(language: Language) -> Vec<Menu<Command>> {
    let back = Item::new(language.back_to_game(), Mines::LeaveViewer).keys(&[
        Key::Escape,
        Char('v'),
        Char('w'),
    ]);
    let game = Menu::new(language.game_menu())
        .group([back, new_game(language)])
        .group(levels(None, language))
        .group(records(language))
        .group(ways_out(language.connect_four(), language));
    let replay = Menu::new(language.replay_menu())
        .group([
            Item::new(language.play_or_pause(), Transport::PlayOrPause)
                .keys(&[Key::SPACE, Char('p')]),
            Item::new(language.step_back(), Transport::Back).keys(&[Key::Left]),
            Item::new(language.step_forward(), Transport::Forward).keys(&[Key::Right]),
            Item::new(language.to_start(), Transport::ToStart).keys(&[Key::Home]),
            Item::new(language.to_end(), Transport::ToEnd).keys(&[Key::End]),
        ])
        .group([Item::new(language.next_mistake(), Transport::NextMistake).keys(&[Char('j')])]);
    vec![game, replay]
}
