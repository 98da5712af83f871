//! The menus of a replay, and with them its keys.

use super::command::ViewerCommand;
use super::{Topic, Viewer};
use crate::app::dialog::Form;
use crate::app::files;
use crate::app::mines::command::Line;
use crate::app::mines::dialogs::FiguresView;
use crate::app::mines::items::{levels, new_game, records};
use crate::app::screen::Command;
use crate::language::Language;
use crate::store::Category;
use crate::ui::Key::{self, Char};
use crate::ui::{Item, Menu, Timeline};

pub(super) fn all(viewer: &Viewer, language: Language) -> Vec<Menu<Command>> {
    let back = Item::new(language.back_to_game(), Command::Back);
    let category = Category { level: viewer.board().level(), no_guess: false };
    let game = Menu::new(language.game_menu(), 'g')
        .group([back.keys(&[Key::Escape, Char('v'), Char('w')]), new_game(language)])
        .group(levels(None, language))
        .group(records(category, language).into_iter().chain([files::item(language)]));
    let item = |label, command: ViewerCommand, keys| Item::new(label, command).keys(keys);
    let next_stop = match viewer.topic {
        Topic::Clicks => language.next_waste(),
        Topic::Time => language.next_slow_click(),
        Topic::Mistakes | Topic::Line(_) => language.next_mistake(),
    };
    let replay =
        Timeline::menu(language, next_stop, |command| ViewerCommand::Timeline(command).into())
            .group([
                item(language.next_pause(), ViewerCommand::NextPause, &[Char('k')]),
                item(language.faster(), ViewerCommand::Faster(1), &[Key::Up]),
                item(language.slower(), ViewerCommand::Faster(-1), &[Key::Down]),
            ])
            .group([
                item(language.show_hint(), ViewerCommand::Hint, &[Char('h')]),
                item(language.probability_map(), ViewerCommand::Map, &[Char('m')])
                    .ticked(viewer.adviser.shows_map()),
                item(language.try_from_here(), ViewerCommand::TryFromHere, &[Char('t')]),
                item(language.analyse_position(), ViewerCommand::Analyse, &[Char('b')]),
                item(language.figures_caption(), ViewerCommand::Figures, FiguresView::KEYS),
                item(language.save_replay(), ViewerCommand::Export, &[Key::Ctrl('s')]),
            ])
            // The smallest window has no room for more rows.
            .unlisted([
                item(language.why_this_tile(), ViewerCommand::WhyThisTile, &[Char('e')]),
                item(language.drill_mistake(), ViewerCommand::Drill, &[Char('d')])
                    .enabled(viewer.can_drill()),
            ]);
    if let Topic::Line(_) = viewer.topic {
        return vec![game, replay];
    }
    let topic = |label, topic, keys| {
        item(label, ViewerCommand::Show(topic), keys).ticked(viewer.topic == topic)
    };
    let show = Menu::new(language.show_menu(), 's')
        .group([
            topic(language.show_mistakes(), Topic::Mistakes, &[Char('g')]),
            topic(language.show_clicks(), Topic::Clicks, &[Char('z')]),
            topic(language.show_time(), Topic::Time, &[Char('i')]),
        ])
        .group([
            item(language.watch_hinted_line(), ViewerCommand::Watch(Line::Hinted), &[Char('a')])
                .enabled(viewer.has_hinted_line()),
            item(language.watch_best_line(), ViewerCommand::Watch(Line::Best), &[Char('x')]),
            item(language.race_this_game(), ViewerCommand::Race, &[Char('o')])
                .enabled(viewer.can_race()),
        ]);
    vec![game, replay, show]
}
