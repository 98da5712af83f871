//! A recorded game, and the moment of it that is shown.

mod appearance;
mod bars;
mod command;
mod menus;
mod screen;

use super::command::Purpose;
use super::scene::BoardLayout;
use super::stopwatch::Stopwatch;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::coach::review::{Judgement, review};
use crate::mines::{Board, Game, Outcome, Recording};
use crate::solver::Halt;
use crate::ui::{Hold, Timeline};

pub(in crate::app) struct Viewer {
    recording: Recording,
    /// How many moves `game` has behind it.
    position: usize,
    game: Game,
    layout: BoardLayout,
    stopwatch: Stopwatch,
    judgements: Pending<Result<Vec<Judgement>, Halt>>,
    timeline: Timeline,
    smiley: Hold<()>,
}

impl Viewer {
    pub(super) fn new(recording: Recording, purpose: Purpose, context: &mut Context) -> Self {
        let (copy, length) = (recording.clone(), recording.moves().len());
        let mut viewer = Self {
            position: length,
            game: recording.game_at_end(),
            layout: BoardLayout::new(recording.field().board(), context.largest_stage),
            stopwatch: Stopwatch::stopped_at(recording.millis),
            judgements: context.think(move |cancel| review(&copy, 0, cancel)),
            timeline: Timeline::new(length),
            smiley: Hold::default(),
            recording,
        };
        match purpose {
            Purpose::Watch => viewer.play_or_pause(context.now()),
            Purpose::Review if viewer.game.outcome() == Some(Outcome::Lost) => {
                viewer.seek(length - 1)
            }
            Purpose::Review => {}
        }
        viewer
    }

    fn play_or_pause(&mut self, now: Millis) {
        let was_playing = self.stopwatch.is_running();
        if !was_playing && self.position == self.recording.moves().len() {
            self.seek(0);
        }
        self.stopwatch.set_running(!was_playing, now);
    }

    /// Stops there, or at the end.
    fn seek(&mut self, position: usize) {
        self.position = position.min(self.recording.moves().len());
        self.game = self.recording.game_after(self.position);
        if let Some(coming) = self.recording.moves().get(self.position) {
            self.layout.show(coming.played.cell());
        }
        self.halt();
    }

    /// Goes on from the first mistake after the last.
    fn seek_mistake(&mut self, context: &mut Context) {
        let Some(judgements) = self.judgements.success() else { return };
        let mistakes = judgements.iter().filter(|it| it.grade.is_mistake()).map(|it| it.step);
        match mistakes.clone().find(|&step| step > self.position).or(mistakes.min()) {
            Some(step) => self.seek(step),
            None => context.say(context.language().no_mistakes()),
        }
    }

    /// Stops with the clock at the last move that was played.
    fn halt(&mut self) {
        let played = &self.recording.moves()[..self.position];
        self.stopwatch = Stopwatch::stopped_at(played.last().map_or(0, |timed| timed.millis));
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
