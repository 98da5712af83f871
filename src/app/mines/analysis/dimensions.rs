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
}

impl Form for Dimensions {
    type Part = Part;
    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let (language, mut panel) = (context.language(), Panel::new());
        for (index, label) in
            [language.width(), language.height(), language.mines()].into_iter().enumerate()
        {
            let field = Widget::Field { text: self.texts[index].clone(), limit: 6 };
            panel = panel.row([
                Control::text(label).width(44),
                Control::new(field, Part::Type(index)).width(48),
            ]);
        }
        let remark = self
            .fault
            .as_ref()
            .map_or(Widget::Paragraph(language.total_may_be_blank(Board::MAX_SIDE)), |it| {
                Widget::Objection(language.board_error(it))
            });
        DialogBox::new(
            language.size_and_total(),
            panel
                .row([Control::inert(remark)])
                .buttons([(language.ok(), Part::Confirm), (language.cancel(), Part::Cancel)])
                .at_least(128),
        )
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        let [width, height, total] = self
            .texts
            .each_ref()
            .map(|text| text.trim().parse::<u16>().map_or(usize::from(u16::MAX), usize::from));
        let knows_total = !self.texts[2].trim().is_empty();
        match (
            part,
            Board::new(
                width,
                height,
                if knows_total { total } else { Sketch::usual_total(width, height) },
            ),
        ) {
            (Part::Type(_), _) => Flow::Stay,
            (Part::Cancel, _) => Flow::Close,
            (Part::Confirm, Ok(board)) => {
                Flow::Run(AnalysisCommand::Resize { board, knows_total }.into())
            }
            (Part::Confirm, Err(fault)) => {
                self.fault = Some(fault);
                Flow::Stay
            }
        }
    }

    fn edit(&mut self, field: Part, text: String) {
        if let Part::Type(index) = field {
            self.texts[index] = text;
        }
    }
}
