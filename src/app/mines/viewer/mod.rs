//! A recorded game, and the moment of it that is shown.

mod appearance;
mod bars;
mod buttons;
mod clicks;
mod command;
mod menus;
mod screen;
mod time;

use super::adviser::{Advised, Adviser};
use super::board_view::BoardView;
use super::command::{Line, Purpose};
use crate::app::context::Context;
use crate::app::playback::Playback;
use crate::app::request::Request;
use crate::coach::review::{Judgement, review};
use crate::coach::speed::Pause;
use crate::mines::{Board, Cell, Game, Move, Outcome, Position, Recording};
use crate::solver::Proof;
use clicks::ClickReview;
use time::TimeReview;

/// What the timeline, the marks and the message speak of.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Topic {
    Mistakes,
    Clicks,
    Time,
    /// The recording is no game, so there is nothing to judge.
    Line(Line),
}

pub(in crate::app) struct Viewer {
    recording: Recording,
    /// Of the whole recording. The menus ask for it in every frame.
    outcome: Option<Outcome>,
    purpose: Purpose,
    topic: Topic,
    clicks: ClickReview,
    playback: Playback,
    /// At the playback's position.
    game: Game,
    board_view: BoardView,
    /// These two are `None` until they are worked out.
    judgements: Option<Vec<Judgement>>,
    time: Option<TimeReview>,
    /// Closing the viewer cancels them.
    requests: Vec<Request>,
    /// Where a pause ends in a mistake: whether the pause is what is told.
    tells_pause: bool,
    adviser: Adviser,
}

impl Advised for Viewer {
    fn adviser(&mut self) -> &mut Adviser {
        &mut self.adviser
    }
}

fn ask_for_judgements(recording: Recording, context: &mut Context) -> Request {
    context.compute(
        move |cancel| review(&recording, 0, cancel).ok(),
        |viewer: &mut Viewer, judgements, _| viewer.judgements = judgements,
    )
}

impl Viewer {
    pub(in crate::app) fn new(
        recording: Recording,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        let move_times = recording.moves().iter().map(|timed| timed.millis).collect();
        let game = recording.game_at_end();
        let mut viewer = Self {
            outcome: game.outcome(),
            purpose,
            topic: match purpose {
                Purpose::Line(line) => Topic::Line(line),
                Purpose::Example(_) => Topic::Time,
                Purpose::Watch | Purpose::Review | Purpose::FatalMove => Topic::Mistakes,
            },
            clicks: ClickReview::default(),
            playback: Playback::new(move_times, recording.millis),
            game,
            board_view: BoardView::new(recording.field().board(), context),
            judgements: None,
            time: None,
            requests: Vec::new(),
            tells_pause: false,
            adviser: Adviser::default(),
            recording,
        };
        if !matches!(purpose, Purpose::Line(_)) {
            let part = if let Purpose::Example(part) = purpose { Some(part) } else { None };
            viewer.requests.push(viewer.ask_for_time(part, context));
            viewer.requests.push(ask_for_judgements(viewer.recording.clone(), context));
        }
        if matches!(purpose, Purpose::Watch | Purpose::Line(_)) {
            viewer.playback.play(context.now());
            viewer.follow_playback(context);
        } else if purpose == Purpose::FatalMove && viewer.outcome == Some(Outcome::Lost) {
            viewer.seek(viewer.playback.position() - 1, context);
        }
        viewer
    }

    fn seek(&mut self, position: usize, context: &mut Context) {
        self.playback.seek(position);
        self.follow_playback(context);
    }

    /// To be called when the playback has jumped, started or stopped.
    fn follow_playback(&mut self, context: &mut Context) {
        self.game = self.recording.game_after(self.playback.position());
        if let Some(cell) = self.coming_cell() {
            self.board_view.scroll_to(cell);
        }
        if self.playback.is_playing() {
            self.purpose = Purpose::Watch;
        }
        self.tells_pause = false;
        self.board_view.forget_pointed();
        self.adviser.forget();
        self.ask_for_map(context);
    }

    /// The map is shown only while the replay stands still before a move.
    fn ask_for_map(&mut self, context: &mut Context) {
        if !self.playback.is_playing() && self.game.outcome().is_none() {
            self.adviser.ask_for_map::<Self>(Position::of(&self.game).into(), context);
        }
    }

    /// Makes the moves whose time has come.
    fn advance(&mut self, context: &mut Context) {
        if !self.playback.is_playing() {
            return;
        }
        let first = self.playback.position();
        self.playback.advance(context.now());
        for timed in &self.recording.moves()[first..self.playback.position()] {
            self.game.apply(timed.played);
            self.board_view.scroll_to(timed.played.cell());
        }
        self.ask_for_map(context);
    }

    fn coming_click(&self) -> Option<Move> {
        Some(self.recording.moves().get(self.playback.position())?.played)
    }

    fn coming_cell(&self) -> Option<Cell> {
        self.coming_click().map(Move::cell)
    }

    /// The verdict on the coming move, while the replay stands still.
    fn coming_move(&self) -> Option<&Judgement> {
        if self.playback.is_playing() || self.topic != Topic::Mistakes {
            return None;
        }
        let judgements = self.judgements.as_ref()?;
        judgements.iter().find(|judgement| judgement.index == self.playback.position())
    }

    /// The pause before the coming move, unless there is a mistake to tell.
    fn pause(&self) -> Option<&Pause> {
        let time = self.time.as_ref().filter(|_| !self.playback.is_playing())?;
        let is_mistake = self.coming_move().is_some_and(|coming| coming.grade.is_mistake());
        let pauses = match self.topic {
            Topic::Time => time.slow_clicks(),
            Topic::Mistakes if !is_mistake || self.tells_pause => &time.pauses,
            Topic::Mistakes | Topic::Clicks | Topic::Line(_) => return None,
        };
        pauses.iter().find(|pause| pause.lap.index == self.playback.position())
    }

    /// The one that the message speaks of.
    fn proof(&self) -> Option<&Proof> {
        match self.pause() {
            Some(pause) => pause.proof(),
            None => self.coming_move()?.proof(),
        }
    }

    /// The positions before the mistakes; `None` until the game is graded.
    fn mistakes(&self) -> Option<Vec<usize>> {
        let judgements = self.judgements.as_ref()?.iter();
        let mistakes = judgements.filter(|judgement| judgement.grade.is_mistake());
        Some(mistakes.map(|mistake| mistake.index).collect())
    }

    /// A game that was over with its first click has no time to beat.
    fn can_race(&self) -> bool {
        self.recording.millis > 0
    }

    #[cfg(test)]
    pub(in crate::app) fn game(&self) -> &Game {
        &self.game
    }

    fn board(&self) -> Board {
        self.game.board()
    }
}
