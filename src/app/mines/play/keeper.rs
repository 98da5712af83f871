//! What passes between the game in play and the data folder.

use std::path::{Path, PathBuf};

use super::round::Round;
use crate::app::context::{Context, path_within};
use crate::app::jobs::Pending;
use crate::app::message::Message;
use crate::app::mines::command::Purpose;
use crate::app::mines::dialogs::NameEntry;
use crate::app::mines::viewer::Viewer;
use crate::app::screen::Command;
use crate::mines::Recording;
use crate::store::{GameId, Score, Ticket, Trouble};

#[derive(Default)]
pub(super) struct Keeper {
    last_game: Option<Recording>,
    /// The place that the last game has earned.
    rank: Option<Pending<Result<Option<Score>, Trouble>>>,
    export: Option<Pending<Result<PathBuf, Trouble>>>,
    wanted: Option<Pending<(Option<Recording>, Purpose)>>,
}

impl Keeper {
    pub(super) fn record(&mut self, round: &mut Round, context: &mut Context) {
        // First, so that no kill in between leaves a finished game to be resumed.
        if let Some(ticket) = round.ticket.take() {
            context.save(move |folder| folder.discard(ticket));
        }
        let name = context.settings().name.clone();
        let ending = round.ending(name.unwrap_or_else(|| context.language().anonymous()));
        self.last_game = Some(ending.replay.clone());
        self.rank = Some(context.store(move |folder| folder.record(&ending)));
    }

    pub(super) fn keep(&self, round: &Round, context: &mut Context) {
        if round.is_in_progress() {
            let saved = round.saved(context.now(), Ticket(context.dice.seed()));
            context.save(move |folder| folder.keep(&saved));
        }
    }

    pub(super) fn export(
        &mut self,
        stem: &'static str,
        extension: &'static str,
        bytes: Vec<u8>,
        context: &mut Context,
    ) {
        self.export = Some(context.store(move |folder| folder.export(stem, extension, &bytes)));
    }

    /// `None` is the last game.
    pub(super) fn view(
        &mut self,
        id: Option<GameId>,
        purpose: Purpose,
        context: &mut Context,
    ) -> Option<Command> {
        if let Some(recording) = self.last_game.clone().filter(|_| id.is_none()) {
            return Some(Command::open(move |context| Viewer::new(recording, purpose, context)));
        }
        self.wanted = Some(context.store(move |folder| {
            let found = folder.recording(id).map_err(|trouble| folder.report(trouble));
            (found.unwrap_or_default(), purpose)
        }));
        None
    }

    pub(super) fn forget_wanted_recording(&mut self) {
        self.wanted = None;
    }

    /// What an answer from the folder calls for.
    pub(super) fn update(&mut self, context: &mut Context) -> Option<Command> {
        let (language, shown) = (context.language(), |path: &Path| path_within(path, 1200));
        let tell = |caption, text| Some(Command::dialog(|_| Message { caption, text }));
        match Pending::take(&mut self.rank) {
            Some(Ok(Some(score))) => return Some(Command::dialog(|_| NameEntry::new(score))),
            Some(Err(trouble)) => {
                let text = language.time_not_saved(&trouble.describe(language, shown));
                return tell(language.not_saved(), text);
            }
            Some(Ok(None)) | None => {}
        }
        match Pending::take(&mut self.export) {
            Some(Ok(path)) => return tell(language.saved(), language.saved_as(&shown(&path))),
            Some(Err(trouble)) => {
                return tell(language.not_saved(), trouble.describe(language, shown));
            }
            None => {}
        }
        let (found, purpose) = Pending::take(&mut self.wanted)?;
        if found.is_none() {
            context.say(language.no_replay());
        }
        found.map(|it| Command::open(move |context| Viewer::new(it, purpose, context)))
    }
}
