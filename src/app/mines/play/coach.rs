//! What the engine has to say about the position on the board: a hint, the map, the verdict on a
//! loss. All of it is forgotten when a tile opens.

use super::Play;
use super::round::{Deal, Round};
use super::slips::Slips;
use super::supervisor::Supervisor;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::adviser::{Adviser, Question};
use crate::app::request::Request;
use crate::coach::review::{Judgement, review};
use crate::mines::{Cell, Move, Opening, Outcome, Position};

/// Slow enough to follow each move, quick enough to sit through a Hard game.
const AUTO_PLAY_PACE: Millis = 200;

#[derive(Default)]
pub(super) struct Coach {
    pub(super) adviser: Adviser,
    pub(super) supervisor: Supervisor,
    pub(super) slips: Slips,
    /// A hint has been asked for, and the cursor is still to go there.
    owes_cursor: bool,
    fatal_move: Option<Judgement>,
    judging: Request,
    /// While auto-play is on: when its next move is due.
    auto_play: Option<Millis>,
}

fn question(round: &Round, context: &Context) -> Question {
    let settings = context.settings();
    let starts_on_zero = round.deal() == Deal::NotYet && settings.no_guess;
    Question {
        sketch: Position::of(round.game()).into(),
        opening: if starts_on_zero { Opening::Zero } else { settings.opening },
        near: round.moves().last().map(|timed| timed.played.cell()),
        saves_clicks: context.settings().saves_clicks,
    }
}

impl Coach {
    /// To be called whenever the revealed numbers have changed.
    pub(super) fn follow(&mut self, round: &Round, context: &mut Context) {
        self.adviser.forget();
        self.supervisor.forget();
        self.fatal_move = None;
        self.judging.cancel();
        self.ask_for_map(round, context);
        if round.game().outcome() == Some(Outcome::Lost) {
            self.judge_last_move(round, context);
        }
        if round.is_over() {
            self.auto_play = None;
        } else if self.is_auto_playing() {
            self.start_auto_play(round, context);
        }
    }

    fn judge_last_move(&mut self, round: &Round, context: &mut Context) {
        let recording = round.recording().clone();
        let last = round.moves().len() - 1;
        self.judging = context.compute(
            move |cancel| review(&recording, last, cancel).ok()?.pop(),
            |play: &mut Play, judgement, _| play.coach.fatal_move = judgement,
        );
    }

    pub(super) fn hint(&mut self, round: &Round, context: &mut Context) {
        self.adviser.hint::<Play>(question(round, context), context);
        self.owes_cursor = true;
    }

    pub(super) fn nudge(&mut self, round: &Round, context: &mut Context) {
        self.adviser.nudge::<Play>(question(round, context), context);
    }

    pub(super) fn toggle_map(&mut self, round: &Round, context: &mut Context) {
        self.adviser.toggle_map();
        self.ask_for_map(round, context);
    }

    /// No tile has a risk before the mines are laid, or once the game is over.
    fn ask_for_map(&mut self, round: &Round, context: &mut Context) {
        if self.adviser.shows_map() && round.deal() != Deal::NotYet && !round.is_over() {
            self.adviser.ask_for_map::<Play>(Position::of(round.game()).into(), context);
        }
    }

    pub(super) fn start_auto_play(&mut self, round: &Round, context: &mut Context) {
        self.auto_play = Some(context.now() + AUTO_PLAY_PACE);
        self.hint(round, context);
    }

    /// Says whether it was on.
    pub(super) fn stop_auto_play(&mut self) -> bool {
        self.auto_play.take().is_some()
    }

    /// To be called when a flag of the hint's chord has been set. The hint stands.
    pub(super) fn follow_flag(&mut self, context: &Context) {
        self.owes_cursor = true;
        if self.is_auto_playing() {
            self.auto_play = Some(context.now() + AUTO_PLAY_PACE);
        }
    }

    /// The cell that the hint would click next, once for each time that it was asked for.
    pub(super) fn take_hinted(&mut self, position: &Position) -> Option<Cell> {
        if !self.owes_cursor {
            return None;
        }
        let cell = self.adviser.click_of_chord(position).map(Move::cell).or(self.hinted())?;
        self.owes_cursor = false;
        Some(cell)
    }

    pub(super) fn hinted(&self) -> Option<Cell> {
        Some(self.adviser.hinted()?.cell)
    }

    pub(super) fn fatal_move(&self) -> Option<&Judgement> {
        self.fatal_move.as_ref()
    }

    pub(super) fn is_auto_playing(&self) -> bool {
        self.auto_play.is_some()
    }

    /// When auto-play moves next, once it knows the move.
    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        self.hinted().and(self.auto_play)
    }
}
