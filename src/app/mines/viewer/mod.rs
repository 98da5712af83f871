//! A recorded game, and the moment of it that is shown.

mod menus;
mod screen;
mod timeline;

use super::Command;
use super::play::Order;
use super::scene::Frame;
use super::stopwatch::Stopwatch;
use crate::app::jobs::{JobId, Task, Thought};
use crate::app::{Context, Millis};
use crate::coach::review::Judgement;
use crate::mines::{Board, Game, Outcome, Recording};
use crate::ui::{Button, Gesture, Layout, Mouse};
use timeline::{Controls, Part};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Purpose {
    /// From the start, in its own time.
    Watch,
    /// At the move that lost, or else at the end.
    Review,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Transport {
    ToStart,
    Back,
    PlayOrPause,
    Forward,
    ToEnd,
    NextMistake,
}

pub(super) struct Viewer {
    replay: Recording,
    /// How many steps `game` has behind it.
    position: usize,
    game: Game,
    stopwatch: Stopwatch,
    judgements: Thought<Vec<Judgement>>,
    held: Option<Part>,
}

impl Viewer {
    pub(super) fn new(replay: Recording, purpose: Purpose, context: &mut Context) -> Self {
        let judgements =
            Thought::Pending(context.think(Task::Review { replay: replay.clone(), first_step: 0 }));
        let (position, stopwatch) = (replay.moves().len(), Stopwatch::stopped_at(replay.millis));
        let mut viewer = Self {
            game: replay.game_after(position),
            replay,
            position,
            stopwatch,
            judgements,
            held: None,
        };
        match purpose {
            Purpose::Watch => viewer.steer(Transport::PlayOrPause, context),
            Purpose::Review if viewer.game.outcome() == Some(Outcome::Lost) => {
                viewer.steer(Transport::Back, context)
            }
            Purpose::Review => {}
        }
        viewer
    }

    pub(super) fn steer(&mut self, transport: Transport, context: &mut Context) {
        let end = self.replay.moves().len();
        match transport {
            Transport::ToStart => self.seek(0),
            Transport::Back => self.seek(self.position.saturating_sub(1)),
            Transport::Forward => self.seek(end.min(self.position + 1)),
            Transport::ToEnd => self.seek(end),
            Transport::PlayOrPause if self.stopwatch.is_running() => {
                self.stopwatch.set_running(false, context.now())
            }
            Transport::PlayOrPause => {
                if self.position == end {
                    self.seek(0);
                }
                self.stopwatch.set_running(true, context.now());
            }
            Transport::NextMistake => self.seek_mistake(context),
        }
    }

    /// Stops there.
    fn seek(&mut self, position: usize) {
        (self.position, self.game) = (position, self.replay.game_after(position));
        self.halt();
    }

    /// Goes on from the first mistake after the last.
    fn seek_mistake(&mut self, context: &mut Context) {
        let Some(judgements) = self.judgements.ready() else { return };
        let mistakes = judgements.iter().filter(|it| it.grade.is_mistake()).map(|it| it.step);
        match mistakes.clone().find(|&step| step > self.position).or(mistakes.min()) {
            Some(step) => self.seek(step),
            None => context.say(context.language().no_mistakes()),
        }
    }

    /// Stops with the clock at the last step that was played.
    pub(super) fn halt(&mut self) {
        let played = &self.replay.moves()[..self.position];
        self.stopwatch = Stopwatch::stopped_at(played.last().map_or(0, |step| step.millis));
    }

    pub(super) fn tick(&mut self, now: Millis) {
        if !self.stopwatch.is_running() {
            return;
        }
        let reading = self.stopwatch.reading(now);
        for step in
            self.replay.moves()[self.position..].iter().take_while(|step| step.millis <= reading)
        {
            self.game.apply(step.played);
            self.position += 1;
        }
        if self.position == self.replay.moves().len() {
            self.halt();
        }
    }

    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<Command> {
        let (controls, point) = (Controls::new(layout.strip), mouse.through(layout.chrome).at);
        let is_on_smiley =
            Frame::new(self.board()).smiley().contains(mouse.through(layout.stage).at);
        let pointed = controls.part_at(point).or(is_on_smiley.then_some(Part::Smiley));
        if mouse.gesture == Gesture::Press(Button::Left) {
            self.held = pointed;
        }
        if self.held == Some(Part::Timeline) {
            self.seek(controls.position_at(point.x, self.replay.moves().len()));
            context.redraw();
        }
        if mouse.gesture != Gesture::Release(Button::Left) {
            return None;
        }
        match self.held.take().filter(|&held| pointed == Some(held))? {
            Part::Button(transport) => Some(Command::Steer(transport)),
            Part::Close => Some(Command::LeaveViewer),
            Part::Smiley => Some(Command::Play(Order::NewGame)),
            Part::Timeline => None,
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    pub(super) fn awaits(&self, job: JobId) -> bool {
        matches!(&self.judgements, Thought::Pending(pending) if pending.awaits(job))
    }

    pub(super) fn learn(&mut self, job: JobId, judgements: Vec<Judgement>) {
        self.judgements.offer(job, judgements);
    }

    pub(super) fn game(&self) -> &Game {
        &self.game
    }

    fn board(&self) -> Board {
        self.game.board()
    }
}
