//! A dialog that only tells.

use std::path::{Path, PathBuf};

use super::context::Context;
use super::dialog::{Flow, Form};
use super::notices::path_within;
use super::screen::Command;
use crate::language::{Language, Phrase};
use crate::store::Trouble;
use crate::ui::{DialogBox, Panel};

/// The pixels of text that a path may take, over several lines.
const PATH_WIDTH: i32 = 1200;

pub(super) struct Message {
    caption: Phrase,
    text: Phrase,
}

impl Message {
    pub(super) fn about() -> Self {
        let text = Phrase::new(|language| language.about_text(env!("CARGO_PKG_VERSION")));
        Self { caption: Phrase::new(Language::about), text }
    }

    pub(super) fn of_export(result: Result<PathBuf, Trouble>) -> Command {
        match result {
            Ok(path) => Self::show(
                Phrase::new(Language::saved),
                Phrase::new(move |language| language.saved_as(shortened(&path))),
            ),
            Err(trouble) => Self::show(
                Phrase::new(Language::not_saved),
                Phrase::new(move |language| trouble.describe(language, shortened)),
            ),
        }
    }

    pub(super) fn of_unsaved_time(trouble: Trouble) -> Command {
        let text = Phrase::new(move |language| {
            let why = trouble.describe(language, shortened);
            if trouble.may_pass() {
                language.time_not_saved_yet(why)
            } else {
                language.time_not_saved(why)
            }
        });
        Self::show(Phrase::new(Language::not_saved), text)
    }

    pub(super) fn show(caption: Phrase, text: Phrase) -> Command {
        Command::dialog(|_| Self { caption, text })
    }
}

fn shortened(path: &Path) -> String {
    path_within(path, PATH_WIDTH)
}

impl Form for Message {
    type Part = ();

    fn content(&self, context: &Context) -> DialogBox<()> {
        let language = context.language();
        let panel = Panel::new().paragraph(self.text.text(language)).buttons([(language.ok(), ())]);
        DialogBox::new(self.caption.text(language), panel)
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow<()> {
        Flow::Close
    }
}
