//! Menu items that Minesweeper's screens share.

use super::command::PlayCommand;
use super::dialogs::{RankingsView, StatisticsView, level_command, level_keys};
use crate::app::context::Context;
use crate::app::dialog::Form;
use crate::app::screen::Command;
use crate::language::Language;
use crate::mines::Level;
use crate::store::{Category, Setting};
use crate::ui::Item;
use crate::ui::Key::{Char, Function};

pub(super) fn new_game(language: Language) -> Item<Command> {
    Item::new(language.new_game(), PlayCommand::NewGame).keys(&[Function(2), Char('n')])
}

pub(super) fn levels(ticked: Option<Level>, language: Language) -> [Item<Command>; 4] {
    Level::ALL.map(|level| {
        let name = language.level(level);
        let label = if level == Level::Custom { language.with_dialog(&name) } else { name };
        Item::new(label, level_command(level)).keys(level_keys(level)).ticked(ticked == Some(level))
    })
}

pub(super) fn records(category: Category, language: Language) -> [Item<Command>; 2] {
    let rankings = Command::dialog(move |context| RankingsView::new(category, context));
    let statistics = Command::dialog(move |context| StatisticsView::new(category, context));
    [
        Item::new(language.rankings(), rankings).keys(RankingsView::KEYS),
        Item::new(language.statistics(), statistics).keys(StatisticsView::KEYS),
    ]
}

pub(super) fn live_figures(context: &Context) -> Item<Command> {
    let is_on = context.settings().live_figures;
    Item::new(context.language().show_live_figures(), Setting::LiveFigures(!is_on)).ticked(is_on)
}

pub(super) fn days_board(context: &Context) -> Item<Command> {
    Item::new(context.language().days_board(), PlayCommand::DaysBoard)
        .keys(&[Char('o')])
        .ticked(context.has_cleared_days_board())
}

pub(super) fn coached_play(context: &Context) -> Item<Command> {
    let is_on = context.settings().coached_play;
    Item::new(context.language().coached_play(), PlayCommand::Coached)
        .keys(&[Char('k')])
        .ticked(is_on)
}
