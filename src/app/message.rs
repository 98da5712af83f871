//! A dialog that only tells.

use super::context::Context;
use super::dialog::{Flow, Form};
use crate::language::Language;
use crate::ui::{DialogBox, Panel};

pub(super) struct Message {
    pub(super) caption: String,
    pub(super) text: String,
}

impl Message {
    pub(super) fn about(language: Language) -> Self {
        Self { caption: language.about(), text: language.about_text(env!("CARGO_PKG_VERSION")) }
    }
}

impl Form for Message {
    type Part = ();

    fn content(&self, context: &Context) -> DialogBox<()> {
        let panel =
            Panel::new().paragraph(self.text.clone()).buttons([(context.language().ok(), ())]);
        DialogBox::new(self.caption.clone(), panel)
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow<()> {
        Flow::Close
    }
}
