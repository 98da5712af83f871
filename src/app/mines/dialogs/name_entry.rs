//! The name for a time that is already on disk.

use super::rankings::RankingsView;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::screen::Command;
use crate::store::{Score, Setting};
use crate::ui::{Control, DialogBox, Panel, Widget};

const MAX_LETTERS: usize = 40;

pub(crate) struct NameEntry {
    score: Score,
    name: String,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Type,
    Confirm,
}

impl NameEntry {
    pub(crate) fn new(score: Score) -> Self {
        Self { name: score.name.clone(), score }
    }
}

impl Form for NameEntry {
    type Part = Part;

    const TAKES_TEXT: bool = true;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let panel = Panel::new()
            .paragraph(language.name_question(language.seconds(self.score.millis)))
            .row([Control::new(
                Widget::Field { text: self.name.clone(), limit: MAX_LETTERS },
                Part::Type,
            )])
            .buttons([(language.ok(), Part::Confirm)]);
        DialogBox::new(language.new_best_time(), panel)
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        if part == Part::Type {
            return Flow::Stay;
        }
        self.dismiss(context);
        let score = self.score.clone();
        Flow::Run(Command::dialog(move |context| RankingsView::showing(&score, context)))
    }

    fn edit(&mut self, _: Part, text: String) {
        self.name = text;
    }

    /// However the dialog closes, what was typed counts.
    fn dismiss(&mut self, context: &mut Context) {
        let name = self.name.trim();
        if !name.is_empty() && name != self.score.name {
            let id = self.score.id;
            let new_name = name.to_owned();
            context.save(move |folder| folder.rename_score(id, &new_name));
            context.remember(Setting::Name(name.into()));
        }
    }
}
