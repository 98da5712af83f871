//! The menus of the game in play, and with them its keys.

use super::Play;
use super::round::Deal;
use crate::app::context::Context;
use crate::app::mines::command::{BoardCommand, PlayCommand, Purpose};
use crate::app::mines::dialogs::{ControlsChoice, NoGuessChoice, PositionTransfer};
use crate::app::mines::items::{levels, live_figures, new_game, records};
use crate::app::screen::Command;
use crate::app::{files, history};
use crate::mines::Opening;
use crate::store::Setting;
use crate::ui::Key::{self, Char};
use crate::ui::{Item, Menu};

pub(super) fn game(play: &Play, context: &Context) -> Menu<Command> {
    let language = context.language();
    let round = &play.round;
    let no_guess =
        Item::new(language.no_guess_on_or_off(), PlayCommand::NoGuess).keys(&[Char('g')]);
    Menu::new(language.game_menu(), 'g')
        .group([
            new_game(language),
            Item::new(language.retry(), PlayCommand::Retry)
                .keys(&[Char('t')])
                .enabled(round.deal() != Deal::NotYet),
            Item::new(language.pause(), PlayCommand::Pause)
                .keys(&[Char('p')])
                .enabled(round.is_in_progress())
                .ticked(play.is_paused),
            Item::new(language.undo(), BoardCommand::Undo)
                .keys(&[Char('u')])
                .enabled(!round.moves().is_empty() && !play.is_paused),
        ])
        .group(levels(Some(play.board().level()), language))
        .unlisted([no_guess])
        .unlisted(play.restarts_quickly(context).then(|| new_game(language).keys(&[Key::SPACE])))
        .group(
            records(play.category(context), language)
                .into_iter()
                .chain([history::item(language), files::item(language)]),
        )
}

pub(super) fn coach(play: &Play, context: &Context) -> Menu<Command> {
    let language = context.language();
    let round = &play.round;
    let is_live = play.is_live();
    let transfer = PositionTransfer {
        board: play.board(),
        is_paused: play.is_paused,
        is_over: round.is_over(),
    };
    Menu::new(language.coach_menu(), 'c')
        .group([
            Item::new(language.show_hint(), BoardCommand::Hint).keys(&[Char('h')]).enabled(is_live),
            Item::new(language.nudge(), BoardCommand::Nudge).keys(&[Char('i')]).enabled(is_live),
            Item::new(language.why_this_tile(), BoardCommand::WhyThisTile)
                .keys(&[Char('e')])
                .enabled(is_live && round.game().has_begun()),
            Item::new(language.probability_map(), PlayCommand::Map)
                .keys(&[Char('m')])
                .ticked(play.coach.adviser.shows_map()),
            Item::new(language.auto_play(), BoardCommand::AutoPlay)
                .keys(&[Char('a')])
                .enabled(is_live),
            Item::new(language.save_clicks(), PlayCommand::SaveClicks)
                .keys(&[Char('z')])
                .ticked(context.settings().saves_clicks),
        ])
        .unlisted([
            Item::new(language.open_at_cursor(), BoardCommand::OpenAtCursor)
                .keys(&[Key::Enter, Key::SPACE])
                .enabled(!round.is_over()),
            Item::new(language.mark_at_cursor(), BoardCommand::MarkAtCursor)
                .keys(&[Char('f')])
                .enabled(is_live),
        ])
        .group([
            Item::new(language.review_last_game(), PlayCommand::View(None, Purpose::Review))
                .keys(&[Char('v')]),
            Item::new(language.watch_last_game(), PlayCommand::View(None, Purpose::Watch))
                .keys(&[Char('w')]),
        ])
        .group([
            Item::new(language.analyse_position(), PlayCommand::Analyse)
                .keys(&[Char('b')])
                .enabled(!play.is_paused),
            Item::new(
                language.with_dialog(language.position_transfer()),
                Command::dialog(move |_| transfer),
            ),
        ])
        .unlisted(transfer.items(language))
}

pub(super) fn options(context: &Context) -> Vec<Item<Command>> {
    let language = context.language();
    let settings = context.settings();
    let starts_on_zero = settings.opening == Opening::Zero;
    let other_opening = if starts_on_zero { Opening::Safe } else { Opening::Zero };
    vec![
        Item::new(
            language.with_dialog(language.no_guess_boards()),
            Command::dialog(|_| NoGuessChoice),
        )
        .ticked(settings.no_guess),
        Item::new(language.question_marks(), Setting::QuestionMarks(!settings.question_marks))
            .keys(&[Char('q')])
            .ticked(settings.question_marks),
        Item::new(language.zero_opening(), Setting::Opening(other_opening)).ticked(starts_on_zero),
        live_figures(context),
        Item::new(language.with_dialog(language.controls()), Command::dialog(|_| ControlsChoice)),
    ]
}
