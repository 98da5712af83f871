//! Whether boards need a guess, and how much thought they take if they do not.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::command::PlayCommand;
use crate::bot::no_guess::BoardGrade;
use crate::ui::{Control, DialogBox, Key, Panel, Widget};

pub(crate) struct NoGuessChoice;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Off,
    /// `None` is any grade.
    On(Option<BoardGrade>),
    Cancel,
}

fn chosen(context: &Context) -> Part {
    let settings = context.settings();
    if settings.no_guess { Part::On(settings.grade) } else { Part::Off }
}

impl Form for NoGuessChoice {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let choice = |label, part| {
            Control::new(Widget::Tab { label, is_chosen: part == chosen(context) }, part)
        };
        let mut panel = Panel::new()
            .paragraph(language.no_guess_explained())
            .row([choice(language.no_guess_off(), Part::Off)])
            .line([choice(language.any_grade(), Part::On(None))]);
        for grade in BoardGrade::ALL {
            let key = Key::Char(char::from(b'0' + grade.number()));
            panel = panel
                .line([choice(language.board_grade(grade), Part::On(Some(grade))).shortcut(key)]);
        }
        let panel = panel.paragraph(language.no_guess_footnote());
        DialogBox::new(
            language.no_guess_boards(),
            panel.buttons([(language.cancel(), Part::Cancel)]),
        )
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        if part == chosen(context) {
            return Flow::Close;
        }
        match part {
            Part::Off => Flow::Run(PlayCommand::NoGuess.into()),
            Part::On(grade) => Flow::Run(PlayCommand::Grade(grade).into()),
            Part::Cancel => Flow::Close,
        }
    }
}
