//! Minesweeper's menus, and with them its keys.

use super::Command as Mines;
use super::dialogs::{RankingsView, StatisticsView};
use super::play::{Order, Play};
use super::round::Deal;
use super::viewer::{Purpose, Transport};
use crate::app::dialog::Form;
use crate::app::menus::ways_out;
use crate::app::{Command, Context};
use crate::language::Language;
use crate::mines::{Level, Opening};
use crate::store::Setting;
use crate::ui::Key::{self, Char, Function};
use crate::ui::{Item, Menu};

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

fn new_game(language: Language) -> Item<Command> {
    Item::new(language.new_game(), Order::NewGame).keys(&[Function(2), Char('n')])
}

fn levels(ticked: Option<Level>, language: Language) -> [Item<Command>; 4] {
    Level::ALL.map(|level| {
        let name = language.level(level);
        let label = if level == Level::Custom { language.with_dialog(&name) } else { name };
        Item::new(label, level_command(level)).keys(level_keys(level)).ticked(ticked == Some(level))
    })
}

fn records(language: Language) -> [Item<Command>; 2] {
    [
        Item::new(language.rankings(), Mines::ShowRankings(None)).keys(RankingsView::KEYS),
        Item::new(language.statistics(), Mines::ShowStatistics).keys(StatisticsView::KEYS),
    ]
}

pub(super) fn game(play: &Play, context: &Context) -> Menu<Command> {
    let (language, round) = (context.language(), &play.round);
    let no_guess = Item::new(language.no_guess_boards(), Order::NoGuess).keys(&[Char('g')]);
    Menu::new(language.game_menu())
        .group([
            new_game(language),
            Item::new(language.retry(), Order::Retry)
                .keys(&[Char('t')])
                .enabled(round.deal() != Deal::NotYet),
            Item::new(language.pause(), Order::Pause)
                .keys(&[Char('p')])
                .enabled(round.is_in_progress())
                .ticked(play.is_paused),
            Item::new(language.undo(), Order::Undo)
                .keys(&[Char('u')])
                .enabled(!round.steps().is_empty() && !play.is_paused),
        ])
        .group(levels(Some(play.board().level()), language))
        .group([no_guess.ticked(context.settings().no_guess)])
        .group(records(language))
        .group(ways_out(language.connect_four(), language))
}

pub(super) fn coach(play: &Play, language: Language) -> Menu<Command> {
    let (round, coach) = (&play.round, &play.coach);
    let is_live = !round.is_over() && !play.is_paused;
    Menu::new(language.coach_menu())
        .group([
            Item::new(language.show_hint(), Order::Hint).keys(&[Char('h')]).enabled(is_live),
            Item::new(language.probability_map(), Order::Map)
                .keys(&[Char('m')])
                .ticked(coach.shows_map()),
            Item::new(language.auto_play(), Order::AutoPlay).keys(&[Char('a')]).enabled(is_live),
        ])
        .group([
            Item::new(language.open_at_cursor(), Order::OpenAtCursor)
                .keys(&[Key::Enter, Key::SPACE])
                .enabled(!round.is_over()),
            Item::new(language.mark_at_cursor(), Order::MarkAtCursor)
                .keys(&[Char('f')])
                .enabled(is_live),
        ])
        .group([
            Item::new(language.review_last_game(), Mines::View(None, Purpose::Review))
                .keys(&[Char('v')]),
            Item::new(language.watch_last_game(), Mines::View(None, Purpose::Watch))
                .keys(&[Char('w')]),
        ])
        .group([
            Item::new(language.save_position(), Order::ExportPosition).enabled(!play.is_paused),
            Item::new(language.save_board(), Order::ExportField).enabled(round.is_over()),
        ])
}

pub(super) fn options(context: &Context) -> Vec<Item<Command>> {
    let (language, settings) = (context.language(), context.settings());
    let starts_on_zero = settings.opening == Opening::Zero;
    let other_opening = if starts_on_zero { Opening::Safe } else { Opening::Zero };
    vec![
        Item::new(language.question_marks(), Setting::QuestionMarks(!settings.question_marks))
            .keys(&[Char('q')])
            .ticked(settings.question_marks),
        Item::new(language.zero_opening(), Setting::Opening(other_opening)).ticked(starts_on_zero),
    ]
}

pub(super) fn of_viewer(language: Language) -> Vec<Menu<Command>> {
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
