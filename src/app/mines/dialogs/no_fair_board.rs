//! No board without guesses was found, and the player decides what follows.

use super::custom_board::CustomBoard;
use super::no_guess_choice::NoGuessChoice;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::command::BoardCommand;
use crate::app::screen::Command;
use crate::bot::no_guess::BoardGrade;
use crate::mines::{Cell, Click};
use crate::ui::{Control, DialogBox, Panel};

pub(crate) struct NoFairBoard {
    pub(crate) start: Cell,
    /// The grade that was looked for, if any.
    pub(crate) grade: Option<BoardGrade>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    ChangeBoard,
    ChangeGrade,
    SearchAgain,
    PlayOrdinary,
}

impl Form for NoFairBoard {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let news = match self.grade {
            Some(grade) => language.no_board_of_grade(grade.number()),
            None => language.no_fair_board(),
        };
        let mut panel = Panel::new().paragraph(news);
        if self.grade.is_some() {
            panel = panel.row([Control::button(language.change_grade(), Part::ChangeGrade)]);
        }
        let panel = panel
            .row([Control::button(language.change_board(), Part::ChangeBoard)])
            .row([Control::button(language.search_again(), Part::SearchAgain)])
            .row([Control::button(language.play_ordinary_board(), Part::PlayOrdinary)]);
        DialogBox::new(language.no_fair_board_title(), panel)
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        Flow::Run(match part {
            Part::ChangeBoard => Command::dialog(CustomBoard::new),
            Part::ChangeGrade => Command::dialog(|_| NoGuessChoice),
            Part::SearchAgain => BoardCommand::Click(Click::Left, self.start).into(),
            Part::PlayOrdinary => BoardCommand::OpenOrdinary(self.start).into(),
        })
    }
}
