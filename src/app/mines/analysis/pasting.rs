//! From the clipboard to the analysis board.

use std::path::PathBuf;

use super::board::Analysis;
use super::draft::Draft;
use crate::app::clipboard::{Clipboard, PasteError, Pasted};
use crate::app::context::Context;
use crate::app::screen::Command;
use crate::document::Document;
use crate::language::{Language, Phrase};
use crate::mines::formats::shared::SharedBoard;
use crate::picture;
use crate::user_files::Found;

enum Content {
    Document(Box<Document>),
    File(PathBuf),
}

impl Analysis {
    pub(super) fn paste(&mut self, context: &mut Context) {
        self.pasting = context.use_clipboard(read, |analysis: &mut Self, content, context| {
            match content {
                Ok(Content::Document(document)) => return analysis.take(*document, context),
                Ok(Content::File(path)) => analysis.paste_file(path, context),
                Err(cause) => context.say(move |language| cause.text(language)),
            }
            None
        });
    }

    fn paste_file(&mut self, path: PathBuf, context: &mut Context) {
        self.pasting = context.use_files(
            move |files| files.look_at(&path),
            |analysis: &mut Self, found, context| {
                match found {
                    Ok(Found::File(document)) => return analysis.take(*document, context),
                    Ok(Found::Folder(_)) => context.say(Language::nothing_to_paste),
                    Err(error) => context.say(move |language| {
                        language.pasted_file_unreadable(error.describe(language))
                    }),
                }
                None
            },
        );
    }

    /// A layout waits here until the player asks for it, since it would end the game in play.
    fn take(&mut self, document: Document, context: &mut Context) -> Option<Command> {
        let draft: Draft = match document {
            Document::Sketch(sketch) => sketch.into(),
            Document::Picture(reading) => (*reading).into(),
            Document::Shared(shared) => shared.into(),
            Document::Layout(field) => SharedBoard::Layout { field, opened: Vec::new() }.into(),
            replay => return Some(replay.into()),
        };
        self.edit(draft, context);
        self.introduce(context);
        None
    }
}

/// The error is a sentence for the status line.
fn read(clipboard: &mut (dyn Clipboard + 'static)) -> Result<Content, Phrase> {
    let failure = |error: PasteError| Phrase::new(move |language| describe(&error, language));
    let document = match clipboard.paste().map_err(failure)? {
        Pasted::File(path) => return Ok(Content::File(path)),
        Pasted::Picture(picture) => {
            let reading = picture::read(&picture).map_err(|error| failure(error.into()))?;
            Document::Picture(Box::new(reading))
        }
        Pasted::Text(text) => Document::text(text.as_bytes()).map_err(|error| {
            Phrase::new(move |language| language.not_a_position(error.describe(language)))
        })?,
    };
    Ok(Content::Document(Box::new(document)))
}

fn describe(error: &PasteError, language: Language) -> String {
    match error {
        PasteError::Empty => language.nothing_to_paste(),
        PasteError::NoAnswer => language.clipboard_silent(),
        PasteError::Unreachable(cause) => language.clipboard_unreachable(cause),
        PasteError::Picture(error) => language.picture_error(error),
    }
}
