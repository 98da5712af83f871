//! The dialog that names the winner. It keeps clear of the winning line.

use super::command::{SeriesCommand, TitleCommand};
use super::series::Finish;
use super::setup::{Mode, Seat};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::language::Language;
use crate::render::{Align, Weight};
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(super) struct GameOver {
    pub(super) finish: Finish,
    pub(super) mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Rematch,
    ToTitle,
}

pub(super) fn announcement(finish: Finish, mode: Mode, language: Language) -> String {
    match finish {
        Finish::WonBy(Seat::Two) if mode == Mode::SinglePlayer => language.computer_wins(),
        Finish::WonBy(seat) => language.winner(&seat.name(mode, language)),
        Finish::Drawn => language.drawn(),
    }
}

impl Form for GameOver {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let headline = Widget::Text(
            announcement(self.finish, self.mode, language),
            Align::Centre,
            Weight::Bold,
        );
        let panel = Panel::new().row([Control::inert(headline)]).buttons([
            (language.rematch(), Part::Rematch),
            (language.title_screen(), Part::ToTitle),
        ]);
        DialogBox::new(language.game_over(), panel).at_top()
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        Flow::Run(match part {
            Part::Rematch => SeriesCommand::Rematch.into(),
            Part::ToTitle => TitleCommand::Show.into(),
        })
    }
}
