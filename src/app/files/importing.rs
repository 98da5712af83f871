//! Imports a folder's replays, a few at a time, so that it can be watched and stopped.

use std::path::PathBuf;

use crate::app::context::{Context, path_within};
use crate::app::dialog::{Flow, Form};
use crate::app::jobs::Pending;
use crate::store::{Imported, replay_files};
use crate::ui::{Control, DialogBox, Panel, Widget};

const FILES_AT_A_TIME: usize = 256;

pub(super) struct Importing {
    listing: Option<Pending<Vec<PathBuf>>>,
    files: Vec<PathBuf>,
    done: usize,
    working: Option<Pending<Imported>>,
    so_far: Imported,
}

impl Importing {
    pub(super) fn new(path: PathBuf, context: &mut Context) -> Self {
        let listing = Some(context.think_long(move |_| replay_files(&path)));
        Self { listing, files: Vec::new(), done: 0, working: None, so_far: Imported::default() }
    }
}

impl Form for Importing {
    type Part = ();

    fn content(&self, context: &Context) -> DialogBox<()> {
        let (language, Imported { added, known, refused }) = (context.language(), &self.so_far);
        let mut panel = Panel::new()
            .row([Control::inert(Widget::Progress(self.done, self.files.len()))])
            .paragraph(language.imported(*added, *known, refused.len()));
        for (path, error) in refused.iter().take(2) {
            panel = panel.row([Control::inert(Widget::Objection(
                language.unreadable(&path_within(path, 150), error.describe(language)),
            ))]);
        }
        let is_busy = self.listing.is_some() || self.working.is_some();
        DialogBox::new(
            language.import(),
            panel.buttons([(if is_busy { language.cancel() } else { language.close() }, ())]),
        )
    }

    fn act(&mut self, (): (), _: &mut Context) -> Flow<()> {
        Flow::Close
    }

    fn update(&mut self, context: &mut Context) -> Flow<()> {
        if let Some(files) = Pending::take(&mut self.listing) {
            self.files = files;
        }
        if let Some(imported) = Pending::take(&mut self.working) {
            self.done = self.files.len().min(self.done + FILES_AT_A_TIME);
            (self.so_far.added, self.so_far.known) =
                (self.so_far.added + imported.added, self.so_far.known + imported.known);
            self.so_far.refused.extend(imported.refused);
        }
        if self.working.is_none() && self.done < self.files.len() {
            let files: Vec<PathBuf> =
                self.files[self.done..].iter().take(FILES_AT_A_TIME).cloned().collect();
            self.working = Some(context.load(move |folder| folder.import(&files, |_| {})));
        }
        Flow::Stay
    }
}
