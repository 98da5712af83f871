//! The dialog that names the winner. It keeps clear of the winning line.

use super::command::PlayCommand;
use super::lessons::Lessons;
use super::players::{Finish, Mode, Seat};
use super::puzzles::Puzzles;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::screen::Command;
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
    Lessons,
    Puzzles,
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
        let has_computer_won =
            self.mode == Mode::SinglePlayer && self.finish == Finish::WonBy(Seat::Two);
        let practice = if has_computer_won {
            (language.four_lessons(), Part::Lessons)
        } else {
            (language.puzzles(), Part::Puzzles)
        };
        let panel = Panel::new().row([Control::inert(headline)]).buttons([
            (language.rematch(), Part::Rematch),
            (language.review(), Part::Review),
            practice,
        ]);
        DialogBox::new(language.game_over(), panel).at_top()
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        Flow::Run(match part {
            Part::Rematch => PlayCommand::Rematch.into(),
            Part::Review => PlayCommand::Review.into(),
            Part::Lessons => Command::open(Lessons::new),
            Part::Puzzles => Command::open(Puzzles::new),
        })
    }
}
