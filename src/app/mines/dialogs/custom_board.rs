//! A board of the player's own size.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::command::PlayCommand;
use crate::mines::{Board, BoardError};
use crate::ui::{Control, DialogBox, Panel, Widget};

const XP_BEGINNER: Board = Board::known(9, 9, 10);

pub(crate) struct CustomBoard {
    /// As typed, by [`Entry`].
    texts: [String; 3],
    fault: Option<BoardError>,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Entry {
    Width,
    Height,
    Mines,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Type(Entry),
    Preset,
    Start,
    Cancel,
}

impl CustomBoard {
    pub(in crate::app) fn new(context: &mut Context) -> Self {
        let settings = context.settings();
        let board = settings.custom_board.or(settings.board).unwrap_or(Board::EASY);
        let values = [board.width().into(), board.height().into(), board.mines()];
        Self { texts: values.map(|value: usize| value.to_string()), fault: None }
    }

    /// What is no number counts as 0, which is outside every range.
    fn board(&self) -> Result<Board, BoardError> {
        let [width, height, mines] =
            self.texts.each_ref().map(|text| text.trim().parse().unwrap_or(0));
        Board::playable(width, height, mines)
    }
}

impl Form for CustomBoard {
    type Part = Part;

    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let row = |label, entry: Entry| {
            let field = Widget::Field { text: self.texts[entry as usize].clone(), limit: 6 };
            [Control::text(label).width(44), Control::new(field, Part::Type(entry)).width(48)]
        };
        let sides = Board::PLAYABLE_SIDES;
        let remark = match &self.fault {
            Some(fault) => Widget::Objection(language.board_error(fault)),
            None => Widget::Paragraph(language.custom_limits(
                *sides.start(),
                *sides.end(),
                Board::MAX_PLAYABLE_MINES,
            )),
        };
        let panel = Panel::new()
            .row(row(language.width(), Entry::Width))
            .row(row(language.height(), Entry::Height))
            .row(row(language.mines(), Entry::Mines))
            .row([Control::inert(remark)])
            .row([Control::new(Widget::SmallButton(language.classic_beginner()), Part::Preset)])
            .buttons([(language.ok(), Part::Start), (language.cancel(), Part::Cancel)]);
        DialogBox::new(language.custom_board(), panel.at_least(134))
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        match (part, self.board()) {
            (Part::Type(_), _) => Flow::Stay,
            (Part::Preset, _) => Flow::Run(PlayCommand::Start(XP_BEGINNER).into()),
            (Part::Cancel, _) => Flow::Close,
            (Part::Start, Ok(board)) => Flow::Run(PlayCommand::Start(board).into()),
            (Part::Start, Err(fault)) => {
                let entry = match fault {
                    BoardError::Width(_) => Entry::Width,
                    BoardError::Height(_) => Entry::Height,
                    BoardError::Mines(_) => Entry::Mines,
                };
                self.fault = Some(fault);
                Flow::PointAt(Part::Type(entry))
            }
        }
    }

    fn edit(&mut self, field: Part, text: String) {
        if let Part::Type(entry) = field {
            self.texts[entry as usize] = text;
        }
    }
}
