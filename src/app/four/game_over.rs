//! The dialog that names the winner. It keeps clear of the winning line.

use super::command::PlayCommand;
use super::players::{Finish, Mode};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::render::{Align, Weight};
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(super) struct GameOver {
    pub(super) finish: Finish,
    pub(super) mode: Mode,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Rematch,
    Review,
}

impl Form for GameOver {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let headline = Widget::Text(
            self.finish.announcement(self.mode, language),
            Align::Centre,
            Weight::Bold,
        );
        let panel = Panel::new()
            .row([Control::inert(headline)])
            .buttons([(language.rematch(), Part::Rematch), (language.review(), Part::Review)]);
        DialogBox::new(language.game_over(), panel).at_top()
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        Flow::Run(match part {
            Part::Rematch => PlayCommand::Rematch.into(),
            Part::Review => PlayCommand::Review.into(),
        })
    }
}
