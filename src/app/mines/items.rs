//! Menu items that the game and its replays share.

use super::Command as Mines;
use super::dialogs::{RankingsView, StatisticsView};
use super::play::Order;
use crate::app::Command;
use crate::app::dialog::Form;
use crate::language::Language;
use crate::mines::Level;
use crate::ui::Item;
use crate::ui::Key::{self, Char, Function};

/// The first key of each level also picks it in the dialogs.
pub(super) fn level_keys(level: Level) -> &'static [Key] {
    match level {
        Level::Easy => &[Char('1')],
        Level::Medium => &[Char('2')],
        Level::Hard => &[Char('3')],
        Level::Custom => &[Char('4'), Char('c')],
    }
}

pub(super) fn level_command(level: Level) -> Command {
    level.board().map_or(Mines::ChooseCustom.into(), |board| Order::Start(board).into())
}

pub(super) fn new_game(language: Language) -> Item<Command> {
    Item::new(language.new_game(), Order::NewGame).keys(&[Function(2), Char('n')])
}

pub(super) fn levels(ticked: Option<Level>, language: Language) -> [Item<Command>; 4] {
    Level::ALL.map(|level| {
        let name = language.level(level);
        let label = if level == Level::Custom { language.with_dialog(&name) } else { name };
        Item::new(label, level_command(level)).keys(level_keys(level)).ticked(ticked == Some(level))
    })
}

pub(super) fn records(language: Language) -> [Item<Command>; 2] {
    [
        Item::new(language.rankings(), Mines::ShowRankings(None)).keys(RankingsView::KEYS),
        Item::new(language.statistics(), Mines::ShowStatistics).keys(StatisticsView::KEYS),
    ]
}
