//! A dialog that only tells.

use std::path::{Path, PathBuf};

use super::context::{Context, path_within};
use super::dialog::{Flow, Form};
use super::screen::Command;
use crate::language::Language;
use crate::store::Trouble;
use crate::ui::{DialogBox, Panel};

pub(super) struct Message {
    pub(super) caption: String,
    pub(super) text: String,
}

impl Message {
    pub(super) fn of_export(result: Result<PathBuf, Trouble>, language: Language) -> Command {
        let shown = |path: &Path| path_within(path, 1200);
        let (caption, text) = match result {
            Ok(path) => (language.saved(), language.saved_as(&shown(&path))),
            Err(trouble) => (language.not_saved(), trouble.describe(language, shown)),
        };
        Command::dialog(|_| Self { caption, text })
    }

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
