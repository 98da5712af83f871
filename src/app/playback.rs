//! Which moment of a recorded game is shown, and how that moves on. Both games' viewers use it.

use std::ops::RangeInclusive;

use super::context::Context;
use super::event::Millis;
use super::screen::Command;
use super::stopwatch::Stopwatch;
use crate::language::Language;
use crate::render::Canvas;
use crate::ui::{Bar, Layout, Mouse, Timeline, TimelineCommand};

/// From a quarter to eight times the speed.
const DOUBLINGS: RangeInclusive<i8> = -2..=3;

pub(super) struct Playback {
    /// When each move was made, on the game's clock.
    move_times: Vec<Millis>,
    /// What that clock shows after the last move.
    end_time: Millis,
    position: usize,
    stopwatch: Stopwatch,
    /// The speed, as a power of two.
    doublings: i8,
    timeline: Timeline,
}

impl Playback {
    /// It stands still after the last move.
    pub(super) fn new(move_times: Vec<Millis>, end_time: Millis) -> Self {
        Self {
            position: move_times.len(),
            timeline: Timeline::new(move_times.len()),
            move_times,
            end_time,
            stopwatch: Stopwatch::stopped_at(end_time),
            doublings: 0,
        }
    }

    /// How many moves have been played at the moment that is shown.
    pub(super) fn position(&self) -> usize {
        self.position
    }

    pub(super) fn is_at_end(&self) -> bool {
        self.position == self.move_times.len()
    }

    pub(super) fn is_playing(&self) -> bool {
        self.stopwatch.is_running()
    }

    /// The game's clock at the moment that is shown.
    pub(super) fn clock(&self) -> Stopwatch {
        self.stopwatch
    }

    /// Carries out a command of the timeline. `stops` are the positions before the moves of note,
    /// the earliest first; `None` while it is not known whether there are any.
    pub(super) fn steer(
        &mut self,
        command: TimelineCommand,
        stops: Option<&[usize]>,
        if_none: fn(Language) -> String,
        context: &mut Context,
    ) -> Option<Command> {
        match command {
            TimelineCommand::Seek(position) => self.seek(position),
            TimelineCommand::Back => self.seek(self.position.saturating_sub(1)),
            TimelineCommand::Forward => self.seek(self.position + 1),
            TimelineCommand::PlayOrPause if self.is_playing() => {
                self.stopwatch.set_running(false, context.now());
            }
            TimelineCommand::PlayOrPause => self.play(context.now()),
            TimelineCommand::NextMistake => match self.next_among(stops?) {
                Some(position) => self.seek(position),
                None => context.say(if_none),
            },
            TimelineCommand::Close => return Some(Command::Back),
        }
        None
    }

    /// The first of `positions` that lies ahead, or else the first of all.
    pub(super) fn next_among(&self, positions: &[usize]) -> Option<usize> {
        let ahead = positions.iter().find(|&&position| position > self.position);
        ahead.or(positions.first()).copied()
    }

    /// Stands still at `position`, or at the end if that comes first.
    pub(super) fn seek(&mut self, position: usize) {
        self.position = position.min(self.move_times.len());
        self.stop();
    }

    /// Stands still, with the clock at the last move that was played.
    pub(super) fn stop(&mut self) {
        let played = &self.move_times[..self.position];
        let last_time = played.last().copied().unwrap_or(0);
        self.stopwatch =
            Stopwatch::stopped_at(if self.is_at_end() { self.end_time } else { last_time });
    }

    /// Plays on; from the end, it starts again.
    pub(super) fn play(&mut self, now: Millis) {
        if self.is_at_end() {
            self.seek(0);
        }
        self.stopwatch.set_speed(self.doublings, now);
        self.stopwatch.set_running(true, now);
    }

    /// Plays on, faster by so many doublings.
    pub(super) fn speed_up(&mut self, doublings: i8, now: Millis) {
        self.doublings = (self.doublings + doublings).clamp(*DOUBLINGS.start(), *DOUBLINGS.end());
        self.play(now);
    }

    /// Passes the moves whose time has come, and stops after the last.
    pub(super) fn advance(&mut self, now: Millis) {
        if !self.is_playing() {
            return;
        }
        let reading = self.stopwatch.reading(now);
        self.position += self.move_times[self.position..].partition_point(|&time| time <= reading);
        if self.is_at_end() {
            self.stop();
        }
    }

    /// When the next move is due; `None` while it stands still.
    pub(super) fn next_move_due(&self) -> Option<Millis> {
        self.stopwatch.reaches(self.move_times.get(self.position).copied().unwrap_or(0))
    }

    /// `mouse` is in the window's pixels.
    pub(super) fn mouse(&mut self, mouse: Mouse, layout: &Layout) -> Option<TimelineCommand> {
        self.timeline.mouse(mouse.through(layout.chrome), layout.strip)
    }

    pub(super) fn is_dragged(&self) -> bool {
        self.timeline.is_dragged()
    }

    pub(super) fn let_go(&mut self) {
        self.timeline.let_go();
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, layout: &Layout, bars: Vec<Bar>) {
        self.timeline.draw(canvas, layout.strip, bars, self.position, self.is_playing());
    }
}
