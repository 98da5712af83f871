//! The first start: which level?

use super::custom_board::CustomBoard;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::command::PlayCommand;
use crate::app::mines::learn;
use crate::app::screen::Command;
use crate::mines::{Board, Level};
use crate::store::Setting;
use crate::ui::Key::{self, Char};
use crate::ui::{Control, DialogBox, Panel};

/// The first key of each level also picks it in the dialogs.
pub(crate) fn level_keys(level: Level) -> &'static [Key] {
    match level {
        Level::Easy => &[Char('1')],
        Level::Medium => &[Char('2')],
        Level::Hard => &[Char('3')],
        Level::Custom => &[Char('4'), Char('c')],
    }
}

pub(in crate::app) fn level_command(level: Level) -> Command {
    level.board().map_or(Command::dialog(CustomBoard::new), |it| PlayCommand::Start(it).into())
}

pub(crate) struct LevelChoice;

impl Form for LevelChoice {
    /// `None` is the course.
    type Part = Option<Level>;

    fn content(&self, context: &Context) -> DialogBox<Option<Level>> {
        let language = context.language();
        let mut panel = Panel::new();
        for level in Level::ALL {
            let size = match level.board() {
                Some(board) => language.board(board),
                None => language.largest_board(*Board::PLAYABLE_SIDES.end()),
            };
            let button =
                Control::button(language.level(level), Some(level)).shortcut(level_keys(level)[0]);
            panel = panel.row([button.width(88), Control::blank().width(0), Control::text(size)]);
        }
        DialogBox::new(
            language.choose_level(),
            panel.row([Control::button(language.learn_to_play(), None).shortcut(Char('l'))]),
        )
    }

    fn act(&mut self, level: Option<Level>, context: &mut Context) -> Flow<Option<Level>> {
        if level.is_none() {
            // A learner is not asked again at the next start.
            context.remember(Setting::Board(Board::EASY));
        }
        Flow::Run(level.map_or(learn::lessons(), level_command))
    }

    /// Whoever plays the board behind the dialog has chosen too.
    fn dismiss(&mut self, context: &mut Context) {
        context.remember(Setting::Board(Board::EASY));
    }
}
