//! The event loop. Every source of events sends to one channel, and the loop sleeps on it: the
//! window costs nothing while nothing happens, and answers at once when something does.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::Context;
use minifb::{ScaleMode, Window, WindowOptions};

use super::keyboard::Keyboard;
use super::workers::Workers;
use super::{Desktop, Post, Signal};
use crate::app::{App, Effect, Event, Millis};
use crate::render::{Frame, Size};

/// An answer that comes this soon is drawn with the move that asked for it, without a flicker.
const GRACE: Duration = Duration::from_millis(5);
/// A window manager has obeyed or refused a new size after this long.
const RESIZE_PATIENCE: Duration = Duration::from_millis(150);

pub(super) struct Session {
    app: App,
    desktop: Box<dyn Desktop>,
    window: Window,
    keyboard: Keyboard,
    workers: Workers,
    post: Post,
    frame: Frame,
    title: String,
    epoch: Instant,
    /// Drawing waits until then for an answer that was just asked for.
    grace_ends: Option<Instant>,
    resized_at: Instant,
    is_exposed: bool,
    is_destroyed: bool,
    has_quit: bool,
}

impl Session {
    pub(super) fn open(
        mut app: App,
        mut desktop: Box<dyn Desktop>,
        workers: Workers,
        post: Post,
    ) -> anyhow::Result<Self> {
        let (keyboard, epoch) = (Keyboard::default(), Instant::now());
        app.take_resize();
        let window = open_window(&app, &keyboard)?;
        desktop.adopt(&window, &post)?;
        desktop.resize(app.size(), app.least_size());
        let (frame, title) = (Frame::default(), app.title());
        Ok(Self {
            app,
            desktop,
            window,
            keyboard,
            workers,
            post,
            frame,
            title,
            epoch,
            grace_ends: None,
            resized_at: epoch,
            is_exposed: true,
            is_destroyed: false,
            has_quit: false,
        })
    }

    /// Until the window is closed and everything is saved.
    pub(super) fn run(mut self, signals: &Receiver<(Instant, Signal)>) -> anyhow::Result<()> {
        let result = self.serve(signals);
        self.dispatch(Instant::now(), Event::Close);
        if self.is_destroyed {
            std::mem::forget(self.window);
        } else {
            drop(self.window);
        }
        self.workers.finish();
        result
    }

    fn serve(&mut self, signals: &Receiver<(Instant, Signal)>) -> anyhow::Result<()> {
        self.dispatch(Instant::now(), Event::Tick);
        while !self.has_quit {
            let look_again = self.look();
            if self.grace_ends.is_none_or(|end| end <= Instant::now()) {
                self.grace_ends = None;
                self.present()?;
            }
            let tick = self.app.next_tick().map(|due| self.epoch + Duration::from_millis(due));
            let wake = [tick, self.grace_ends]
                .into_iter()
                .flatten()
                .fold(Instant::now() + look_again, Instant::min);
            let first = signals.recv_timeout(wake.saturating_duration_since(Instant::now()));
            let is_quiet = first.is_err();
            for (time, signal) in first.into_iter().chain(signals.try_iter()) {
                self.receive(time, signal);
            }
            if is_quiet || !self.desktop.announces_keys() {
                self.take_unannounced_keys();
            }
            if tick.is_some_and(|due| due <= Instant::now()) {
                self.dispatch(Instant::now(), Event::Tick);
            }
        }
        Ok(())
    }

    /// Lets minifb read its events, and asks it for what it tells nobody. Returns when to ask again.
    fn look(&mut self) -> Duration {
        self.window.update();
        if !self.window.is_open() {
            self.post.send(Signal::Event(Event::Close));
        }
        let (width, height) = self.window.get_size();
        let size = Size::new(width as i32, height as i32);
        if size != self.app.size() && self.resized_at.elapsed() > RESIZE_PATIENCE {
            self.dispatch(Instant::now(), Event::Resized(size));
        }
        let interval = self.desktop.poll(&mut self.window, &self.post);
        self.keyboard.patience().map_or(interval, |patience| patience.min(interval))
    }

    fn receive(&mut self, time: Instant, signal: Signal) {
        match signal {
            _ if self.has_quit => self.is_destroyed |= matches!(signal, Signal::Destroyed),
            Signal::Event(event) => {
                match event {
                    Event::Answer(_) => self.grace_ends = None,
                    Event::FocusLost => self.keyboard.release_modifiers(),
                    _ => {}
                }
                self.dispatch(time, event);
            }
            Signal::KeyPressed { digit } => {
                self.window.update();
                self.keyboard
                    .announce(digit)
                    .into_iter()
                    .for_each(|key| self.dispatch(time, Event::Key(key)));
            }
            Signal::Exposed => self.is_exposed = true,
            Signal::Destroyed => {
                self.is_destroyed = true;
                self.dispatch(time, Event::Close);
            }
        }
    }

    fn take_unannounced_keys(&mut self) {
        for key in self.keyboard.take_all() {
            self.dispatch(Instant::now(), Event::Key(key));
        }
    }

    fn dispatch(&mut self, time: Instant, event: Event) {
        if self.has_quit {
            return;
        }
        let now = time.saturating_duration_since(self.epoch).as_millis() as Millis;
        for effect in self.app.update(now, event) {
            match effect {
                Effect::Think(job) => {
                    self.workers.think(job);
                    self.grace_ends.get_or_insert(Instant::now() + GRACE);
                }
                Effect::Store(request) => self.workers.store(request),
                Effect::Quit => self.has_quit = true,
            }
        }
    }

    fn present(&mut self) -> anyhow::Result<()> {
        if let Some(size) = self.app.take_resize() {
            self.resize(size)?;
        }
        if self.app.take_redraw() {
            self.app.draw(&mut self.frame);
            self.is_exposed = true;
        }
        if std::mem::take(&mut self.is_exposed) {
            let Size { width, height } = self.frame.size();
            self.window.update_with_buffer(self.frame.pixels(), width as usize, height as usize)?;
        }
        let title = self.app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.window.update();
            self.title = title;
        }
        Ok(())
    }

    fn resize(&mut self, size: Size) -> anyhow::Result<()> {
        self.resized_at = Instant::now();
        if !self.desktop.resize(size, self.app.least_size()) {
            let (x, y) = self.window.get_position();
            self.window = open_window(&self.app, &self.keyboard)?;
            self.window.set_position(x, y);
            self.desktop.adopt(&self.window, &self.post)?;
        }
        Ok(())
    }
}

fn open_window(app: &App, keyboard: &Keyboard) -> anyhow::Result<Window> {
    // minifb's own scaling would blur; the frame is drawn at the window's size.
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window = Window::new(
        &app.title(),
        app.size().width as usize,
        app.size().height as usize,
        options,
    )
    .context(
        "cannot open a window; on Debian and Ubuntu it takes the packages libx11-6 and libxcursor1",
    )?;
    window.set_target_fps(0);
    window.set_background_color(0xC0, 0xC0, 0xC0);
    window.set_input_callback(Box::new(keyboard.clone()));
    Ok(window)
}
