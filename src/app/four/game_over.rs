//! The dialog that names the winner. It keeps clear of the winning line.

use super::Command;
use super::series::{Finish, Order};
use super::setup::{Mode, Seat};
use crate::app::Context;
use crate::app::dialog::{Flow, Form};
use crate::language::Language;
use crate::render::{Align, Weight};
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(super) struct GameOver {
    pub(super) finish: Finish,
    pub(super) mode: Mode,
}

pub(super) fn announcement(finish: Finish, mode: Mode, language: Language) -> String {
    match finish {
        Finish::WonBy(Seat::Two) if mode == Mode::SinglePlayer => language.computer_wins(),
        Finish::WonBy(seat) => language.winner(&seat.name(mode, language)),
        Finish::Drawn => language.drawn(),
    }
}

impl Form for GameOver {
    type Action = Command;

    fn content(&self, context: &Context) -> DialogBox<Command> {
        let language = context.language();
        let headline = Widget::Text(
            announcement(self.finish, self.mode, language),
            Align::Centre,
            Weight::Bold,
        );
        let panel = Panel::new().row([Control::inert(headline)]).buttons([
            (language.rematch(), Command::Play(Order::Rematch)),
            (language.title_screen(), Command::ToTitle),
        ]);
        DialogBox::new(language.game_over(), panel).at_top()
    }

    fn act(&mut self, command: Command, _: &mut Context) -> Flow<Command> {
        Flow::Run(command.into())
    }
}
