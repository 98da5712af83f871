//! What passes between the game in play and the data folder.

use super::round::Round;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::app::message::Message;
use crate::app::mines::command::Purpose;
use crate::app::mines::dialogs::NameEntry;
use crate::app::mines::viewer::Viewer;
use crate::app::screen::Command;
use crate::coach::mistakes::Mistake;
use crate::language::Language;
use crate::mines::{Clicks, Outcome, Recording};
use crate::store::{GameId, SavedGame, Score, Standing, Ticket, Trouble};

/// While the clock runs, the game is saved at least this often.
const SAVE_INTERVAL: Millis = 1000;

/// All that tells one saved state of a game from another.
type Progress = (Clicks, usize, Standing, Millis);

#[derive(Default)]
pub(super) struct Keeper {
    /// Of the game in progress, once it has been saved.
    ticket: Option<Ticket>,
    saved: Option<Progress>,
    saving: Option<Pending<()>>,
    /// The last that was played to its end.
    last_game: Option<Recording>,
    /// The place that the last game has earned.
    rank: Option<Pending<Result<Option<Score>, Trouble>>>,
    wanted: Option<Pending<(Option<Recording>, Purpose)>>,
}

impl Keeper {
    pub(super) fn holding(ticket: Option<Ticket>) -> Self {
        Self { ticket, ..Self::default() }
    }

    /// Whenever the process dies, nobody has seen the mines of a game that can still rank, and the
    /// game is in the history or can be resumed.
    pub(super) fn record(&mut self, round: &Round, context: &mut Context) {
        if let Some(ticket) = self.ticket {
            context.save_before_showing(move |folder| folder.spend(ticket));
        }
        let player = context.settings().name.as_deref();
        let name = player.map_or_else(|| context.language().anonymous(), str::to_owned);
        let ending = round.ending(player, name);
        if round.is_over() {
            self.last_game = Some(ending.recording.clone());
        }
        let graded = (round.standing() != Standing::Practice).then(|| ending.recording.clone());
        let rank = context.store(move |folder| folder.record(&ending));
        if round.game().outcome() == Some(Outcome::Won) {
            self.rank = Some(rank);
        }
        self.discard(context);
        if let Some(recording) = graded {
            context.save(move |folder| {
                folder.add_mistakes(Mistake::all_in(&recording, &Default::default()))
            });
        }
    }

    fn discard(&mut self, context: &mut Context) {
        self.saved = None;
        if let Some(ticket) = self.ticket.take() {
            context.save(move |folder| folder.discard::<SavedGame>(ticket));
        }
    }

    /// Saves what has changed, unless the disk is still busy with the last save.
    pub(super) fn keep_up(&mut self, round: &Round, context: &mut Context) {
        Pending::take(&mut self.saving);
        if self.saving.is_none() {
            self.keep(round, context);
        }
    }

    /// A running clock is saved as it will stand at the next save, so no kill wins time.
    pub(super) fn keep(&mut self, round: &Round, context: &mut Context) {
        if !round.is_in_progress() {
            return self.discard(context);
        }
        let mut millis = round.stopwatch.reading(context.now());
        if round.stopwatch.is_running() {
            millis = (millis + 1).next_multiple_of(SAVE_INTERVAL);
        }
        let progress = (round.recording().clicks(), round.moves().len(), round.standing(), millis);
        if self.saved.replace(progress) != Some(progress) {
            let ticket = *self.ticket.get_or_insert_with(|| Ticket(context.dice.seed()));
            let saved = round.saved(millis, ticket);
            self.saving = Some(context.load(move |folder| folder.keep(ticket, &saved)));
        }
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
        self.wanted = Some(
            context.store(move |folder| (folder.or_report(|folder| folder.recording(id)), purpose)),
        );
        None
    }

    pub(super) fn forget_wanted_recording(&mut self) {
        self.wanted = None;
    }

    /// What an answer from the folder calls for.
    pub(super) fn update(&mut self, context: &mut Context) -> Option<Command> {
        match Pending::take(&mut self.rank) {
            Some(Ok(Some(score))) => return Some(Command::dialog(|_| NameEntry::new(score))),
            Some(Err(trouble)) => return Some(Message::of_unsaved_time(trouble)),
            Some(Ok(None)) | None => {}
        }
        let (found, purpose) = Pending::take(&mut self.wanted)?;
        if found.is_none() {
            context.say(Language::no_replay);
        }
        found.map(|it| Command::open(move |context| Viewer::new(it, purpose, context)))
    }
}
