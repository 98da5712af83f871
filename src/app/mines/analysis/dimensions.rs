//! The size of the analysis board, and its mine total if that is known.

use super::command::AnalysisCommand;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::mines::{Board, BoardError, Sketch};
use crate::ui::{Control, DialogBox, Panel, Widget};

pub(super) struct Dimensions {
    /// The width, the height and the total, as typed.
    texts: [String; 3],
    fault: Option<BoardError>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Type(usize),
    Confirm,
    Cancel,
}

impl Dimensions {
    pub(super) fn of(sketch: &Sketch) -> Self {
        let board = sketch.board();
        let total = if sketch.knows_total { board.mines().to_string() } else { String::new() };
        Self { texts: [board.width().to_string(), board.height().to_string(), total], fault: None }
    }

    /// What is no number counts as one that is too large for every range.
    fn resizing(&self) -> Result<AnalysisCommand, BoardError> {
        let number = |text: &String| usize::from(text.trim().parse().unwrap_or(u16::MAX));
        let [width, height, total] = self.texts.each_ref().map(number);
        let knows_total = !self.texts[2].trim().is_empty();
        let mines = if knows_total { total } else { Sketch::usual_total(width, height) };
        Ok(AnalysisCommand::Resize { board: Board::new(width, height, mines)?, knows_total })
    }
}

impl Form for Dimensions {
    type Part = Part;
    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let mut panel = Panel::new();
        for (index, label) in
            [language.width(), language.height(), language.mines()].into_iter().enumerate()
        {
            let field = Widget::Field { text: self.texts[index].clone(), limit: 6 };
            panel = panel.row([
                Control::text(label).width(44),
                Control::new(field, Part::Type(index)).width(48),
            ]);
        }
        let remark = match &self.fault {
            Some(fault) => Widget::Objection(language.board_error(fault)),
            None => Widget::Paragraph(language.total_may_be_blank(Board::MAX_SIDE)),
        };
        DialogBox::new(
            language.size_and_total(),
            panel
                .row([Control::inert(remark)])
                .buttons([(language.ok(), Part::Confirm), (language.cancel(), Part::Cancel)])
                .at_least(128),
        )
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        match part {
            Part::Type(_) => Flow::Stay,
            Part::Cancel => Flow::Close,
            Part::Confirm => match self.resizing() {
                Ok(command) => Flow::Run(command.into()),
                Err(fault) => {
                    self.fault = Some(fault);
                    Flow::Stay
                }
            },
        }
    }

    fn edit(&mut self, field: Part, text: String) {
        if let Part::Type(index) = field {
            self.texts[index] = text;
        }
    }
}
