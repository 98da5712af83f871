//! What the engine has to say about the position on the board: a hint, the map, the verdict on a
//! loss. All of it is forgotten when a tile opens.

use super::round::{Deal, Round};
use crate::app::jobs::{JobId, MinesFinding, Task, Thought};
use crate::app::{Context, Millis};
use crate::coach::review::Judgement;
use crate::mines::{Cell, Move, Opening, Outcome};
use crate::solver::{Advice, Odds};

/// Slow enough to follow each move, quick enough to sit through a Hard game.
const AUTO_PLAY_PACE: Millis = 200;

#[derive(Default)]
pub(super) struct Coach {
    advice: Thought<Advice>,
    odds: Thought<Odds>,
    last_move: Thought<Vec<Judgement>>,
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
            let task = Task::Review { replay: round.replay(), first_step: round.moves().len() - 1 };
            self.last_move = Thought::Pending(context.think(task));
        }
        if self.auto_play.is_some() {
            self.start_auto_play(round, context);
        }
    }

    pub(super) fn ask_for_hint(&mut self, round: &Round, context: &mut Context) {
        if !matches!(self.advice, Thought::Unasked) {
            return;
        }
        let settings = context.settings();
        let starts_on_zero = round.deal() == Deal::NotYet && settings.no_guess;
        let opening = if starts_on_zero { Opening::Zero } else { settings.opening };
        let near = round.moves().last().map(|step| step.played).map(Move::cell);
        let task = Task::Advise { view: round.game().view().clone(), opening, near };
        self.advice = Thought::Pending(context.think(task));
    }

    pub(super) fn toggle_map(&mut self, round: &Round, context: &mut Context) {
        self.shows_map = !self.shows_map;
        self.renew_map(round, context);
    }

    /// No tile has a risk before the mines are laid, or once the game is over.
    fn renew_map(&mut self, round: &Round, context: &mut Context) {
        self.odds = match self.shows_map && round.deal() != Deal::NotYet && !round.is_over() {
            true => Thought::Pending(context.think(Task::Count(round.game().view().clone()))),
            false => Thought::Unasked,
        };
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
    pub(super) fn hear(&mut self, job: JobId, finding: MinesFinding) -> bool {
        match finding {
            MinesFinding::Advice(advice) => return self.advice.offer(job, advice),
            MinesFinding::Odds(odds) => self.odds.offer(job, odds),
            MinesFinding::Judgements(judgements) => self.last_move.offer(job, judgements),
            MinesFinding::Field(_) => false,
        };
        false
    }

    pub(super) fn is_thinking(&self) -> bool {
        self.advice.is_pending()
    }

    pub(super) fn advice(&self) -> Option<&Advice> {
        self.advice.ready()
    }

    pub(super) fn hinted(&self) -> Option<Cell> {
        self.advice()?.cell()
    }

    pub(super) fn shows_map(&self) -> bool {
        self.shows_map
    }

    pub(super) fn map(&self) -> Option<&Odds> {
        self.odds.ready()
    }

    pub(super) fn fatal_move(&self) -> Option<&Judgement> {
        self.last_move.ready()?.last()
    }

    pub(super) fn is_auto_playing(&self) -> bool {
        self.auto_play.is_some()
    }

    /// When auto-play moves next, once it knows the move.
    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        self.hinted().and(self.auto_play)
    }
}
