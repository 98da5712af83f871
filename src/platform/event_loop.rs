//! Every source of events sends to one channel, and this loop sleeps on it: the window costs
//! nothing while nothing happens, and answers at once when something does.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Result;
use jiff::{Timestamp, Zoned};

use super::signal::Signal;
use super::surface::Surface;
use super::workers::Workers;
use crate::app::{App, Effect, Event, Millis};

/// An answer that comes this soon is drawn with the move that asked for it, without a flicker.
const GRACE: Duration = Duration::from_millis(5);

pub(super) struct EventLoop {
    app: App,
    surface: Surface,
    workers: Workers,
    epoch: Instant,
    /// The wall clock's second that the app was last told.
    told_second: Option<i64>,
    grace_ends: Option<Instant>,
    is_window_gone: bool,
}

impl EventLoop {
    pub(super) fn new(app: App, surface: Surface, workers: Workers) -> Self {
        Self {
            app,
            surface,
            workers,
            epoch: Instant::now(),
            told_second: None,
            grace_ends: None,
            is_window_gone: false,
        }
    }

    /// Until the window is closed and everything is saved.
    pub(super) fn run(mut self, signals: &Receiver<(Instant, Signal)>) -> Result<()> {
        self.dispatch(Instant::now(), Event::Tick);
        let mut result = Ok(());
        while !self.app.has_quit() && result.is_ok() {
            result = self.turn(signals);
        }
        self.dispatch(Instant::now(), Event::Close);
        // The disk comes first: closing a window on a display that is going away ends the process.
        self.workers.finish();
        if self.is_window_gone {
            std::mem::forget(self.surface);
        }
        result
    }

    fn turn(&mut self, signals: &Receiver<(Instant, Signal)>) -> Result<()> {
        // Before the size is looked at, or the old one would be taken for the player's choice.
        self.surface.follow_size(&mut self.app)?;
        self.surface.follow_typing(&self.app);
        let next_poll = Instant::now() + self.surface.poll();
        if let Some(size) = self.surface.settled_size().filter(|&size| size != self.app.size()) {
            self.dispatch(Instant::now(), Event::Resized(size));
        }
        self.grace_ends.take_if(|end| *end <= Instant::now());
        if self.grace_ends.is_none() {
            self.surface.show(&mut self.app)?;
        }

        let tick = self.app.next_tick().map(|due| self.epoch + Duration::from_millis(due));
        let wake = tick.into_iter().chain(self.grace_ends).fold(next_poll, Instant::min);
        let first = self.surface.wait(signals, wake.saturating_duration_since(Instant::now()));
        self.tell_date();
        let is_quiet = first.is_none();
        for (time, signal) in first.into_iter().chain(signals.try_iter()) {
            self.receive(time, signal);
        }
        for key in self.surface.unannounced_keys(is_quiet) {
            self.dispatch(Instant::now(), Event::Key(key));
        }
        if tick.is_some_and(|due| due <= Instant::now()) {
            self.dispatch(Instant::now(), Event::Tick);
        }
        Ok(())
    }

    /// The clock of the events stands while the computer sleeps, so the date cannot follow from it.
    fn tell_date(&mut self) {
        let second = Some(Timestamp::now().as_second());
        if second != self.told_second {
            self.told_second = second;
            self.dispatch(self.epoch, Event::Date(Zoned::now()));
        }
    }

    fn receive(&mut self, time: Instant, signal: Signal) {
        match signal {
            Signal::Event(event) => self.dispatch(time, event),
            Signal::KeyPressed(press) => {
                if let Some(key) = self.surface.announced_key(press) {
                    self.dispatch(time, Event::Key(key));
                }
            }
            Signal::Stirred => {}
            Signal::Exposed => self.surface.expose(),
            Signal::Destroyed => {
                self.is_window_gone = true;
                self.dispatch(time, Event::Close);
            }
        }
    }

    fn dispatch(&mut self, time: Instant, event: Event) {
        if self.app.has_quit() {
            return;
        }
        match event {
            Event::Answer(_) => self.grace_ends = None,
            Event::FocusLost => self.surface.keyboard.release_all(),
            _ => {}
        }
        let now = time.saturating_duration_since(self.epoch).as_millis() as Millis;
        for effect in self.app.update(now, event) {
            if matches!(effect, Effect::Compute(_)) {
                self.grace_ends.get_or_insert(Instant::now() + GRACE);
            }
            self.workers.send(effect);
        }
    }
}
