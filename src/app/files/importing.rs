//! Imports a folder's replays, a few at a time, so that it can be watched and stopped.

use std::path::PathBuf;

use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::notices::path_within;
use crate::app::request::Request;
use crate::document::DocumentError;
use crate::language::Phrase;
use crate::store::{ImportCount, Trouble};
use crate::ui::{Control, DialogBox, Panel, Widget};
use crate::user_files::{ReadReplays, ReplayPath};

const FILES_AT_A_TIME: usize = 128;
const OBJECTIONS_SHOWN: usize = 2;
/// In pixels of text.
const PATH_WIDTH: i32 = 150;

#[derive(Default)]
pub(super) struct Importing {
    /// Listing, and then by turns reading and storing.
    work: Request,
    files: Vec<ReplayPath>,
    files_read: usize,
    count: ImportCount,
    refused: usize,
    objections: Vec<Phrase>,
}

impl Importing {
    pub(super) fn new(path: PathBuf, context: &mut Context) -> Self {
        let copy = path.clone();
        let work = context.use_files(
            move |files| files.check_ordinary(&copy).map(|()| files.harvest(&copy).replays),
            |importing: &mut Self, found, context| importing.take_list(path, found, context),
        );
        Self { work, ..Self::default() }
    }

    fn take_list(
        &mut self,
        path: PathBuf,
        found: Result<Vec<ReplayPath>, DocumentError>,
        context: &mut Context,
    ) {
        match found {
            Ok(files) => self.files = files,
            Err(error) => self.objections.push(Phrase::new(move |language| {
                language.unreadable(path_within(&path, PATH_WIDTH), error.describe(language))
            })),
        }
        self.read_next(context);
    }

    fn read_next(&mut self, context: &mut Context) {
        let next: Vec<_> =
            self.files[self.files_read..].iter().take(FILES_AT_A_TIME).cloned().collect();
        if !next.is_empty() {
            self.files_read += next.len();
            self.work = context.use_files(move |files| files.read_replays(&next), Self::store);
        }
    }

    fn store(&mut self, read: ReadReplays, context: &mut Context) {
        self.refused += read.refused.len();
        for (path, error) in read.refused {
            if self.objections.len() < OBJECTIONS_SHOWN {
                self.objections.push(Phrase::new(move |language| {
                    language.unreadable(path_within(&path, PATH_WIDTH), error.describe(language))
                }));
            }
        }
        self.work = context.use_folder(move |folder| folder.import(&read.games), Self::take_count);
        context.ask_for_grading();
    }

    fn take_count(&mut self, count: Result<ImportCount, Trouble>, context: &mut Context) {
        match count {
            Ok(count) => {
                self.count += count;
                self.read_next(context);
            }
            Err(trouble) => self.object(trouble),
        }
    }

    /// Trouble that stops the import matters more than the files that were refused.
    fn object(&mut self, trouble: Trouble) {
        self.objections = vec![Phrase::new(move |language| {
            trouble.describe(language, |path| path_within(path, PATH_WIDTH))
        })];
    }
}

impl Form for Importing {
    type Part = ();

    fn content(&self, context: &Context) -> DialogBox<()> {
        let language = context.language();
        let mut panel = Panel::new()
            .row([Control::inert(Widget::Progress(self.files_read, self.files.len()))])
            .paragraph(language.imported(self.count.added, self.count.known, self.refused));
        if context.games_to_grade > 0 {
            panel = panel.paragraph(language.games_left_to_review(context.games_to_grade));
        }
        for objection in &self.objections {
            panel = panel.row([Control::inert(Widget::Objection(objection.text(language)))]);
        }
        let button = if self.work.is_waiting() { language.cancel() } else { language.close() };
        DialogBox::new(language.import(), panel.buttons([(button, ())]))
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow<()> {
        Flow::Close
    }
}
