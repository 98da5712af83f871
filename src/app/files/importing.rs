//! Imports a folder's replays, a few at a time, so that it can be watched and stopped.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::FILES_AT_A_TIME;
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::notices::path_within;
use crate::app::request::Request;
use crate::document::DocumentError;
use crate::language::{Language, Phrase};
use crate::store::{Folder, GameToImport, ImportCount, Name, Player, Roster, Trouble};
use crate::ui::{Control, DialogBox, Panel, Widget};
use crate::user_files::{Harvest, ReadReplays};

const OBJECTIONS_SHOWN: usize = 2;
/// In pixels of text.
const PATH_WIDTH: i32 = 150;

#[derive(Default)]
pub(super) struct Importing {
    /// Listing, and then by turns reading and storing.
    work: Request,
    harvest: Harvest,
    files_read: usize,
    count: ImportCount,
    refused: usize,
    objections: Vec<Phrase>,
    /// Of the games; once all are in, only those that are not mine yet.
    names: BTreeSet<Name>,
    is_complete: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Close,
    Claim,
}

impl Importing {
    pub(super) fn new(path: PathBuf, context: &mut Context) -> Self {
        let copy = path.clone();
        let work = context.use_files(
            move |files| files.check_ordinary(&copy).map(|()| files.harvest(&copy)),
            |importing: &mut Self, found, context| importing.take_list(path, found, context),
        );
        Self { work, ..Self::default() }
    }

    fn take_list(
        &mut self,
        path: PathBuf,
        found: Result<Harvest, DocumentError>,
        context: &mut Context,
    ) {
        match found {
            Ok(harvest) => self.harvest = harvest,
            Err(error) => self.objections.push(Phrase::new(move |language| {
                language.unreadable(path_within(&path, PATH_WIDTH), error.describe(language))
            })),
        }
        self.read_next(context);
    }

    fn read_next(&mut self, context: &mut Context) {
        let next: Vec<_> =
            self.harvest.replays[self.files_read..].iter().take(FILES_AT_A_TIME).cloned().collect();
        if !next.is_empty() {
            self.files_read += next.len();
            self.work = context.use_files(move |files| files.read_replays(&next), Self::store);
        } else if !self.names.is_empty() {
            self.work = context.read_folder(Folder::load, Self::finish);
        }
    }

    fn finish(&mut self, roster: Roster, context: &mut Context) {
        self.is_complete = true;
        self.names.retain(|name| roster.player_named(name) != Player::Me);
        for found in self.harvest.folders.clone() {
            context.save(move |folder| folder.remember_folder(&found));
        }
    }

    fn store(&mut self, read: ReadReplays, context: &mut Context) {
        self.names.extend(read.games.iter().map(GameToImport::name));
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
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let mut panel = Panel::new()
            .row([Control::inert(Widget::Progress(self.files_read, self.harvest.replays.len()))])
            .paragraph(language.imported(self.count.added, self.count.known, self.refused));
        if context.games_to_grade > 0 {
            panel = panel.paragraph(language.games_left_to_review(context.games_to_grade));
        }
        for objection in &self.objections {
            panel = panel.row([Control::inert(Widget::Objection(objection.text(language)))]);
        }
        let button = if self.work.is_waiting() { language.cancel() } else { language.close() };
        let mut buttons = vec![(button, Part::Close)];
        if self.is_complete && !self.harvest.folders.is_empty() && self.objections.is_empty() {
            panel = panel.paragraph(language.folder_is_remembered());
        }
        if self.is_complete && !self.names.is_empty() {
            panel = panel.paragraph(language.are_these_yours(self.names.len()));
            buttons =
                vec![(language.not_mine(), Part::Close), (language.they_are_mine(), Part::Claim)];
        }
        DialogBox::new(language.import(), panel.buttons(buttons))
    }

    fn act(&mut self, part: Part, context: &mut Context) -> Flow<Part> {
        if part == Part::Claim {
            let names = Vec::from_iter(std::mem::take(&mut self.names));
            context.save(move |folder| folder.assign(&names, Some(&Player::Me)));
            context.ask_for_grading();
            context.say(Language::games_are_yours);
        }
        Flow::Close
    }
}
