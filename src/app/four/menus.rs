//! Connect Four's menus, and with them its keys.

use super::command::{SeriesCommand, TitleCommand};
use super::number;
use super::series::Series;
use super::setup::Mode;
use crate::app::menus::ways_out;
use crate::app::screen::Command;
use crate::four::{COLUMNS, Column};
use crate::language::Language;
use crate::ui::Key::{self, Char, Function};
use crate::ui::{Item, Menu};

static COLUMN_KEYS: [Key; COLUMNS] =
    [Char('1'), Char('2'), Char('3'), Char('4'), Char('5'), Char('6'), Char('7')];

pub(super) fn mode_name(mode: Mode, language: Language) -> String {
    match mode {
        Mode::TwoPlayers => language.two_players(),
        Mode::SinglePlayer => language.single_player(),
    }
}

fn set_up<C: Into<Command>>(
    mode: Mode,
    command: fn(Mode) -> C,
    language: Language,
) -> Item<Command> {
    Item::new(language.with_dialog(&mode_name(mode, language)), command(mode))
}

pub(super) fn of_title(language: Language) -> Vec<Menu<Command>> {
    let modes = [
        set_up(Mode::TwoPlayers, TitleCommand::SetUp, language).keys(&[Char('2')]),
        set_up(Mode::SinglePlayer, TitleCommand::SetUp, language).keys(&[Char('1')]),
    ];
    vec![
        Menu::new(language.game_menu())
            .group(modes)
            .group(ways_out(language.minesweeper(), language)),
    ]
}

pub(super) fn of_series(series: &Series, language: Language) -> Vec<Menu<Command>> {
    let is_live = series.finish().is_none();
    let is_rating = series.ratings.as_ref().is_some_and(|ratings| ratings.search.is_some());
    let game = Menu::new(language.game_menu())
        .group([
            Item::new(language.rematch(), SeriesCommand::Rematch).keys(&[Function(2), Char('n')]),
            Item::new(language.undo(), SeriesCommand::Undo)
                .keys(&[Char('u')])
                .enabled(series.can_undo()),
        ])
        .group([
            set_up(Mode::TwoPlayers, SeriesCommand::SetUp, language),
            set_up(Mode::SinglePlayer, SeriesCommand::SetUp, language),
            Item::new(language.title_screen(), TitleCommand::Show).keys(&[Char('t')]),
        ])
        .group(ways_out(language.minesweeper(), language));
    let column = |column: Column| {
        let key = std::slice::from_ref(&COLUMN_KEYS[column.index()]);
        Item::new(language.column(number(column)), SeriesCommand::Drop(column))
            .keys(key)
            .enabled(is_live)
    };
    let moves = Menu::new(language.move_menu())
        .group([Item::new(language.drop_disc(), SeriesCommand::DropAimed)
            .keys(&[Key::Enter, Key::SPACE])
            .enabled(is_live)])
        .group(Column::all().map(column))
        .group([
            Item::new(language.rate_columns(), SeriesCommand::Rate)
                .keys(&[Char('h')])
                .enabled(is_live && !series.is_computer_thinking()),
            Item::new(language.stop_rating(), SeriesCommand::StopRating)
                .keys(&[Key::Escape])
                .enabled(is_rating),
        ]);
    vec![game, moves]
}
