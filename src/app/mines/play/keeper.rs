//! What passes between the game in play and the data folder.

use super::Play;
use super::round::Round;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::message::Message;
use crate::app::mines::command::Purpose;
use crate::app::mines::dialogs::NameEntry;
use crate::app::mines::viewer::Viewer;
use crate::app::request::Request;
use crate::app::screen::Command;
use crate::language::Language;
use crate::mines::{Clicks, Outcome, Recording, Standing};
use crate::store::{
    Ending, Folder, GameId, MinesGame, PastGame, SavedGame, Score, Source, Ticket, Trouble,
};

/// While the clock runs, the game is saved at least this often.
const SAVE_INTERVAL: Millis = 1000;

/// All that tells one saved state of a game from another.
#[derive(Clone, Copy, PartialEq)]
struct SavedState {
    clicks: Clicks,
    moves: usize,
    standing: Standing,
    millis: Millis,
}

/// The last game that was played to its end.
#[derive(Default)]
enum LastGame {
    /// None has been in this run.
    #[default]
    InHistory,
    Recent(Box<Recording>),
    /// Only its replay gets the name that the player then gives.
    Ranked(GameId),
}

#[derive(Default)]
pub(super) struct Keeper {
    /// Of the game in progress, once it has been saved.
    ticket: Option<Ticket>,
    saved: Option<SavedState>,
    saving: Request,
    recording: Request,
    last_game: LastGame,
    fetching: Request,
}

impl Keeper {
    pub(super) fn holding(ticket: Option<Ticket>) -> Self {
        Self { ticket, ..Self::default() }
    }

    /// For a game that is won, lost or given up.
    pub(super) fn record(&mut self, round: &Round, context: &mut Context) {
        let ticket = self.ticket.take().unwrap_or_else(|| Ticket(context.dice.seed()));
        self.saved = None;
        let player = context.settings().name.clone();
        let mut recording = round.labelled_recording();
        recording.metadata.player = player.clone().unwrap_or_default();
        recording.metadata.date = Some(context.date().timestamp().as_second());
        if round.is_over() {
            self.last_game = LastGame::Recent(Box::new(recording.clone()));
        }
        let ending = Ending {
            game: PastGame::Mines(MinesGame { recording, source: Source::Played }),
            name: player.unwrap_or_else(|| context.language().anonymous()),
            day: context.date().date(),
        };
        let copy = ending.clone();
        context.save_before_showing(move |folder| folder.end(ticket, &copy));

        let is_won = round.game().outcome() == Some(Outcome::Won);
        let may_rank = is_won && round.standing() != Standing::Practice;
        self.recording = context.use_folder(
            move |folder| folder.record(ticket, ending),
            move |play: &mut Play, rank, _: &mut Context| match rank {
                Ok(score) => score.map(|score| play.keeper.ask_for_name(score)),
                Err(trouble) => may_rank.then(|| Message::of_unsaved_time(trouble)),
            },
        );
        context.ask_for_grading();
    }

    /// A time that had to wait gets its name too, unless another game has begun meanwhile.
    pub(super) fn ask_for_late_name(&mut self, round: &Round, context: &mut Context) {
        let is_won = round.game().outcome() == Some(Outcome::Won);
        context
            .use_folder(Folder::take_late_score, move |play: &mut Play, score: Option<Score>, _| {
                if !is_won {
                    return None;
                }
                Some(play.keeper.ask_for_name(score?))
            })
            .detach();
    }

    fn ask_for_name(&mut self, score: Score) -> Command {
        self.last_game = LastGame::Ranked(score.id);
        Command::dialog(|_| NameEntry::new(score))
    }

    /// Saves what has changed. While the disk is busy with the last save, only help is noted.
    pub(super) fn autosave(&mut self, round: &Round, context: &mut Context) {
        let standing = round.standing();
        let has_sunk = self.saved.is_some_and(|saved| saved.standing < standing);
        if let Some(ticket) = self.ticket
            && has_sunk
        {
            // Any trouble is told by the save that follows, which tries this again.
            context
                .save_before_showing(move |folder| folder.demote(ticket, standing).unwrap_or(()));
        }
        if has_sunk || !self.saving.is_waiting() {
            self.save(round, context);
        }
    }

    /// A running clock is saved as it will stand at the next save, so no kill wins time.
    pub(super) fn save(&mut self, round: &Round, context: &mut Context) {
        if !round.is_in_progress() {
            self.saved = None;
            if let Some(ticket) = self.ticket.take() {
                context.save(move |folder| folder.discard::<SavedGame>(ticket));
            }
            return;
        }
        let mut millis = round.stopwatch.reading(context.now());
        if round.stopwatch.is_running() {
            millis = (millis + 1).next_multiple_of(SAVE_INTERVAL);
        }
        let state = SavedState {
            clicks: round.recording().clicks(),
            moves: round.moves().len(),
            standing: round.standing(),
            millis,
        };
        if self.saved == Some(state) {
            return;
        }
        self.saved = Some(state);
        let ticket = *self.ticket.get_or_insert_with(|| Ticket(context.dice.seed()));
        let game = SavedGame { recording: round.labelled_recording(), millis, ticket };
        self.saving =
            context.read_folder(move |folder| folder.keep(ticket, game), |_: &mut Play, (), _| {});
    }

    /// `None` is the last game.
    pub(super) fn view(
        &mut self,
        id: Option<GameId>,
        purpose: Purpose,
        context: &mut Context,
    ) -> Option<Command> {
        let id = match (id, &self.last_game) {
            (None, LastGame::Recent(recording)) => {
                return Some(viewer(*recording.clone(), purpose));
            }
            (None, LastGame::InHistory) => None,
            (Some(id), _) | (None, &LastGame::Ranked(id)) => Some(id),
        };
        let fetch = move |folder: &mut Folder| -> Result<_, Trouble> {
            match id {
                Some(id) => folder.recording(id),
                None => folder.last_recording(),
            }
        };
        self.fetching = context.read_folder(fetch, move |_: &mut Play, found, context| {
            if found.is_none() {
                context.say(Language::no_replay);
            }
            found.map(|recording| viewer(recording, purpose))
        });
        None
    }

    pub(super) fn forget_wanted_recording(&mut self) {
        self.fetching.cancel();
    }
}

fn viewer(recording: Recording, purpose: Purpose) -> Command {
    Command::open(move |context| Viewer::new(recording, purpose, context))
}
