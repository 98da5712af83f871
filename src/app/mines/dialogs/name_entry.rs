//! The name for a time that is already on disk.

use crate::app::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::mines::Command;
use crate::store::{Request, Score, Setting};
use crate::ui::{Control, DialogBox, Panel, Widget};

const MAX_LETTERS: usize = 40;

pub(crate) struct NameEntry {
    score: Score,
    name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Action {
    Type,
    Confirm,
}

impl NameEntry {
    pub(crate) fn new(score: Score) -> Self {
        Self { name: score.name.clone(), score }
    }
}

impl Form for NameEntry {
    type Action = Action;

    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Action> {
        let language = context.language();
        let panel = Panel::new()
            .paragraph(language.name_question(&language.seconds(self.score.millis)))
            .row([Control::new(
                Widget::Field { text: self.name.clone(), limit: MAX_LETTERS },
                Action::Type,
            )])
            .buttons([(language.ok(), Action::Confirm)]);
        DialogBox::new(language.new_best_time(), panel)
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Flow<Action> {
        if action == Action::Type {
            return Flow::Stay;
        }
        self.dismiss(context);
        Flow::Run(Command::ShowRankings(Some(self.score.id)).into())
    }

    fn edit(&mut self, _: Action, text: String) {
        self.name = text;
    }

    /// However the dialog closes, what was typed counts.
    fn dismiss(&mut self, context: &mut Context) {
        let name = self.name.trim();
        if !name.is_empty() && name != self.score.name {
            context.store(Request::Rename(self.score.id, name.into()));
            context.remember(Setting::Name(name.into()));
        }
    }
}
