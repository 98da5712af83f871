//! A recorded game, and the moment of it that is shown.

mod appearance;
mod bars;
mod command;
mod menus;
mod screen;

use std::path::PathBuf;

use super::adviser::Adviser;
use super::command::Purpose;
use super::scene::BoardLayout;
use super::stopwatch::Stopwatch;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::coach::pauses::{Pause, long_pauses};
use crate::coach::review::{Judgement, review};
use crate::mines::{Board, Cell, Game, Recording};
use crate::solver::{Halt, Proof};
use crate::store::Trouble;
use crate::ui::{Hold, Timeline};

pub(in crate::app) struct Viewer {
    recording: Recording,
    /// How many moves `game` has behind it.
    position: usize,
    game: Game,
    layout: BoardLayout,
    stopwatch: Stopwatch,
    judgements: Pending<Result<Vec<Judgement>, Halt>>,
    pauses: Pending<Vec<Pause>>,
    /// Where a pause ends in a mistake: whether the pause is what is told.
    tells_pause: bool,
    /// The page of the proof that is shown, once its steps have been asked for.
    page: Option<usize>,
    adviser: Adviser,
    pointed: Option<Cell>,
    /// The speed, as a power of two.
    doublings: i8,
    export: Option<Pending<Result<PathBuf, Trouble>>>,
    timeline: Timeline,
    smiley: Hold<()>,
}

impl Viewer {
    pub(in crate::app) fn new(
        recording: Recording,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        let (copy, other_copy, length) =
            (recording.clone(), recording.clone(), recording.moves().len());
        let mut viewer = Self {
            position: length,
            game: recording.game_at_end(),
            layout: BoardLayout::new(recording.field().board(), context.largest_stage),
            stopwatch: Stopwatch::stopped_at(recording.millis),
            judgements: context.think(move |cancel| review(&copy, 0, cancel)),
            pauses: context.think(move |cancel| long_pauses(&other_copy, cancel)),
            tells_pause: false,
            page: None,
            adviser: Adviser::default(),
            pointed: None,
            doublings: 0,
            export: None,
            timeline: Timeline::new(length),
            smiley: Hold::default(),
            recording,
        };
        if purpose == Purpose::Watch {
            viewer.play_or_pause(context.now());
        }
        viewer
    }

    fn play_or_pause(&mut self, now: Millis) {
        let was_playing = self.stopwatch.is_running();
        if !was_playing && self.position == self.recording.moves().len() {
            self.seek(0);
        }
        self.stopwatch.set_speed(self.doublings, now);
        self.stopwatch.set_running(!was_playing, now);
        self.forget_advice();
    }

    /// Stops there, or at the end.
    fn seek(&mut self, position: usize) {
        self.position = position.min(self.recording.moves().len());
        self.game = self.recording.game_after(self.position);
        if let Some(coming) = self.recording.moves().get(self.position) {
            self.layout.show(coming.played.cell());
        }
        self.halt();
        self.forget_advice();
    }

    fn forget_advice(&mut self) {
        self.adviser.forget();
        (self.page, self.tells_pause, self.pointed) = (None, false, None);
    }

    /// To the first of `indices` that lies ahead, or else the first of all. Says whether there is
    /// any.
    fn seek_next(&mut self, indices: &[usize]) -> bool {
        indices
            .iter()
            .find(|&&index| index > self.position)
            .or(indices.first())
            .map(|&index| self.seek(index))
            .is_some()
    }

    /// While the replay stands still.
    fn coming_move(&self) -> Option<&Judgement> {
        let judgements = self.judgements.success().filter(|_| !self.stopwatch.is_running())?;
        judgements.iter().find(|judgement| judgement.index == self.position)
    }

    /// The pause before the coming move, unless there is a mistake to tell.
    fn pause(&self) -> Option<&Pause> {
        let is_told =
            self.tells_pause || !self.coming_move().is_some_and(|it| it.grade.is_mistake());
        self.pauses
            .ready()?
            .iter()
            .find(|pause| pause.index == self.position && is_told && !self.stopwatch.is_running())
    }

    /// The one that the message speaks of.
    fn proof(&self) -> Option<&Proof> {
        self.pause().map_or_else(|| self.coming_move()?.proof(), |pause| pause.hint.proof())
    }

    /// Stops with the clock at the last move that was played.
    fn halt(&mut self) {
        let played = &self.recording.moves()[..self.position];
        let is_over = played.len() == self.recording.moves().len();
        self.stopwatch = Stopwatch::stopped_at(if is_over {
            self.recording.millis
        } else {
            played.last().map_or(0, |timed| timed.millis)
        });
    }

    fn tick(&mut self, now: Millis) {
        if !self.stopwatch.is_running() {
            return;
        }
        let reading = self.stopwatch.reading(now);
        for timed in self.recording.moves()[self.position..]
            .iter()
            .take_while(|timed| timed.millis <= reading)
        {
            self.game.apply(timed.played);
            self.layout.show(timed.played.cell());
            self.position += 1;
        }
        if self.position == self.recording.moves().len() {
            self.halt();
        }
    }

    #[cfg(test)]
    pub(in crate::app) fn game(&self) -> &Game {
        &self.game
    }

    fn board(&self) -> Board {
        self.game.board()
    }
}
