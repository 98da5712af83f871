//! The ways to take a position out of the game, or to bring one in.

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::analysis::Analysis;
use crate::app::mines::command::PlayCommand;
use crate::app::screen::Command;
use crate::language::Language;
use crate::mines::Board;
use crate::ui::{Control, DialogBox, Item, Key, Panel};

#[derive(Clone, Copy)]
pub(crate) struct PositionTransfer {
    pub(crate) board: Board,
    /// A paused game does not give its position away.
    pub(crate) is_paused: bool,
    /// Only a game that is over gives its mines away.
    pub(crate) is_over: bool,
}

impl PositionTransfer {
    /// Their keys work without the dialog too.
    pub(in crate::app) fn items(self, language: Language) -> Vec<Item<Command>> {
        let board = self.board;
        let paste = Command::open(move |context| Analysis::pasting(board, context));
        let empty = Command::open(move |context| Analysis::empty(board, context));
        vec![
            Item::new(language.copy_position(), PlayCommand::Copy)
                .keys(&[Key::Ctrl('c')])
                .enabled(!self.is_paused),
            Item::new(language.paste_position(), paste).keys(&[Key::Ctrl('v')]),
            Item::new(language.empty_analysis_board(), empty),
            Item::new(language.save_position(), PlayCommand::ExportPosition)
                .enabled(!self.is_paused),
            Item::new(language.save_board(), PlayCommand::ExportField).enabled(self.is_over),
            Item::new(language.copy_link(), PlayCommand::CopyLink).enabled(self.is_over),
        ]
    }
}

impl Form for PositionTransfer {
    /// An index into the items; `None` closes.
    type Part = Option<usize>;

    fn content(&self, context: &Context) -> DialogBox<Option<usize>> {
        let language = context.language();
        let mut panel = Panel::new();
        for (index, item) in self.items(language).into_iter().enumerate() {
            let label = match item.keys.first() {
                Some(key) => language.with_key(item.label, key.name(language)),
                None => item.label,
            };
            if item.is_enabled {
                panel = panel.row([Control::button(label, Some(index))]);
            }
        }
        if !self.is_over {
            panel = panel.paragraph(language.mines_saved_later());
        }
        DialogBox::new(language.position_transfer(), panel.buttons([(language.close(), None)]))
    }

    fn act(&mut self, index: Option<usize>, context: &mut Context) -> Flow<Option<usize>> {
        match index {
            Some(index) => Flow::Run(self.items(context.language()).swap_remove(index).command),
            None => Flow::Close,
        }
    }
}
