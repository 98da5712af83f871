//! No board without guesses was found, and the player decides what follows.

use crate::app::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::Command;
use crate::app::mines::play::{Act, Order};
use crate::mines::Cell;
use crate::ui::{Control, DialogBox, Panel};

pub(crate) struct NoFairBoard {
    pub(crate) start: Cell,
}

impl Form for NoFairBoard {
    type Action = Command;

    fn content(&self, context: &Context) -> DialogBox<Command> {
        let language = context.language();
        let panel = Panel::new()
            .paragraph(language.no_fair_board())
            .row([Control::button(language.change_board(), Command::ChooseCustom)])
            .row([Control::button(
                language.search_again(),
                Command::Play(Order::Act(Act::Open(self.start))),
            )])
            .row([Control::button(
                language.play_ordinary_board(),
                Command::Play(Order::Act(Act::OpenOrdinary(self.start))),
            )]);
        DialogBox::new(language.no_fair_board_title(), panel)
    }

    fn act(&mut self, command: Command, _: &mut Context) -> Flow<Command> {
        Flow::Run(command.into())
    }
}
