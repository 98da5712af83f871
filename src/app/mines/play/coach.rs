//! What the engine has to say about the position on the board: a hint, the map, the verdict on a
//! loss. All of it is forgotten when a tile opens.

use super::round::{Deal, Round};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::coach::review::{Judgement, review};
use crate::mines::{Cell, Move, Opening, Outcome};
use crate::solver::{self, Advice, Halt, Odds};

/// Slow enough to follow each move, quick enough to sit through a Hard game.
const AUTO_PLAY_PACE: Millis = 200;

#[derive(Default)]
pub(super) struct Coach {
    coming_advice: Option<Pending<Result<Advice, Halt>>>,
    advice: Option<Advice>,
    odds: Option<Pending<Result<Odds, Halt>>>,
    last_move: Option<Pending<Result<Vec<Judgement>, Halt>>>,
    shows_map: bool,
    /// When the next move is due.
    auto_play: Option<Millis>,
}

impl Coach {
    /// To be called whenever the revealed numbers have changed.
    pub(super) fn follow(&mut self, round: &Round, context: &mut Context) {
        *self = Self { shows_map: self.shows_map, auto_play: self.auto_play, ..Self::default() };
        if round.is_over() {
            self.auto_play = None;
        }
        self.renew_map(round, context);
        if round.game().outcome() == Some(Outcome::Lost) {
            let (recording, last) = (round.recording().clone(), round.moves().len() - 1);
            self.last_move = Some(context.think(move |cancel| review(&recording, last, cancel)));
        }
        if self.auto_play.is_some() {
            self.start_auto_play(round, context);
        }
    }

    pub(super) fn ask_for_hint(&mut self, round: &Round, context: &mut Context) {
        if self.advice.is_some() || self.is_thinking() {
            return;
        }
        let settings = context.settings();
        let starts_on_zero = round.deal() == Deal::NotYet && settings.no_guess;
        let opening = if starts_on_zero { Opening::Zero } else { settings.opening };
        let near = round.moves().last().map(|step| step.played).map(Move::cell);
        let view = round.game().view().clone();
        self.coming_advice =
            Some(context.think(move |cancel| solver::advise_near(&view, opening, near, cancel)));
    }

    pub(super) fn toggle_map(&mut self, round: &Round, context: &mut Context) {
        self.shows_map = !self.shows_map;
        self.renew_map(round, context);
    }

    /// No tile has a risk before the mines are laid, or once the game is over.
    fn renew_map(&mut self, round: &Round, context: &mut Context) {
        let is_wanted = self.shows_map && round.deal() != Deal::NotYet && !round.is_over();
        let view = is_wanted.then(|| round.game().view().clone());
        self.odds = view.map(|view| context.think(move |cancel| solver::odds(&view, cancel)));
    }

    pub(super) fn start_auto_play(&mut self, round: &Round, context: &mut Context) {
        self.auto_play = Some(context.now() + AUTO_PLAY_PACE);
        self.ask_for_hint(round, context);
    }

    /// Says whether it was on.
    pub(super) fn stop_auto_play(&mut self) -> bool {
        self.auto_play.take().is_some()
    }

    /// Says whether a hint has arrived.
    pub(super) fn take_in_hint(&mut self) -> bool {
        let Some(answer) = Pending::take(&mut self.coming_advice) else { return false };
        self.advice = answer.ok();
        true
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.coming_advice.is_some()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.as_ref()
    }

    pub(super) fn hinted(&self) -> Option<Cell> {
        self.advice()?.cell()
    }

    pub(super) fn shows_map(&self) -> bool {
        self.shows_map
    }

    pub(super) fn map(&self) -> Option<&Odds> {
        self.odds.as_ref()?.success()
    }

    pub(super) fn fatal_move(&self) -> Option<&Judgement> {
        self.last_move.as_ref()?.success()?.last()
    }

    pub(super) fn is_auto_playing(&self) -> bool {
        self.auto_play.is_some()
    }

    /// When auto-play moves next, once it knows the move.
    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        self.hinted().and(self.auto_play)
    }
}
