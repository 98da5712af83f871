//! The minifb window, kept in line with the app: its size, its pixels and its title.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use minifb::{ScaleMode, Window, WindowOptions};

use super::desktop::Desktop;
use super::keyboard::{KeyPress, Keyboard};
use super::signal::{Post, Signal};
use crate::app::{App, Event};
use crate::render::{Frame, Size};
use crate::ui::Keystroke;

/// A window manager has obeyed or refused a new size after this long.
const RESIZE_PATIENCE: Duration = Duration::from_millis(150);
const ADVICE: &str = "cannot open a window; on Debian and Ubuntu it takes libx11-6 and libxcursor1";

pub(super) struct Surface {
    window: Window,
    desktop: Box<dyn Desktop>,
    pub(super) keyboard: Keyboard,
    post: Post,
    frame: Frame,
    title: String,
    is_typing: bool,
    resized_at: Instant,
    /// The screen does not show `frame`.
    is_stale: bool,
}

impl Surface {
    pub(super) fn open(app: &mut App, mut desktop: Box<dyn Desktop>, post: Post) -> Result<Self> {
        let keyboard = Keyboard::default();
        desktop.expect_window(app.size());
        let window = new_window(app, &keyboard)?;
        desktop.adopt(&window, &post)?;
        if let Some(size) = app.take_resize() {
            desktop.resize(size, app.least_size());
        }
        let frame = Frame::default();
        let title = app.title();
        let resized_at = Instant::now();
        Ok(Self {
            window,
            desktop,
            keyboard,
            post,
            frame,
            title,
            is_typing: false,
            resized_at,
            is_stale: true,
        })
    }

    /// Lets minifb read its events, and posts what it tells only when asked. Returns how soon to
    /// ask again.
    pub(super) fn poll(&mut self) -> Duration {
        self.window.update();
        let interval = self.desktop.poll(&mut self.window, &self.post);
        self.keyboard
            .next_look()
            .into_iter()
            .chain(RESIZE_PATIENCE.checked_sub(self.resized_at.elapsed()))
            .fold(interval, Duration::min)
    }

    pub(super) fn wait(
        &self,
        signals: &Receiver<(Instant, Signal)>,
        timeout: Duration,
    ) -> Option<(Instant, Signal)> {
        if !self.window.is_open() {
            self.post.send(Signal::Event(Event::Close));
        }
        self.desktop.wait(signals, timeout)
    }

    /// `None` while a new size is on its way, or while the window has none.
    pub(super) fn settled_size(&self) -> Option<Size> {
        let (width, height) = self.window.get_size();
        (self.resized_at.elapsed() >= RESIZE_PATIENCE && width * height > 0)
            .then(|| Size::new(width as i32, height as i32))
    }

    pub(super) fn announced_key(&mut self, press: KeyPress) -> Option<Keystroke> {
        self.window.update();
        self.keyboard.announce(press).filter(|_| !self.desktop.reads_keys_itself())
    }

    /// Where keys are announced, those that are left over wait until all is quiet.
    pub(super) fn unannounced_keys(&self, is_quiet: bool) -> Vec<Keystroke> {
        if self.desktop.reads_keys_itself() {
            self.keyboard.take_all();
            Vec::new()
        } else if is_quiet || !self.desktop.announces_keys() {
            self.keyboard.take_all()
        } else {
            Vec::new()
        }
    }

    pub(super) fn expose(&mut self) {
        self.is_stale = true;
    }

    /// Does only what has become necessary.
    pub(super) fn show(&mut self, app: &mut App) -> Result<()> {
        self.follow_size(app)?;
        // The app may hold a picture back, but there must be a first one to show meanwhile.
        if app.take_redraw() || self.frame.pixels().is_empty() {
            app.draw(&mut self.frame);
            self.is_stale = true;
        }
        if std::mem::take(&mut self.is_stale) {
            let Size { width, height } = self.frame.size();
            self.window.update_with_buffer(self.frame.pixels(), width as usize, height as usize)?;
        }
        let title = app.title();
        if title != self.title {
            self.window.set_title(&title);
            self.window.update();
            self.title = title;
        }
        Ok(())
    }

    pub(super) fn follow_typing(&mut self, app: &App) {
        if self.is_typing != app.is_typing() {
            self.is_typing = app.is_typing();
            self.desktop.set_typing(self.is_typing, &self.post);
        }
    }

    pub(super) fn follow_size(&mut self, app: &mut App) -> Result<()> {
        let Some(size) = app.take_resize() else { return Ok(()) };
        self.resized_at = Instant::now();
        if !self.desktop.resize(size, app.least_size()) {
            let (x, y) = self.window.get_position();
            self.window = new_window(app, &self.keyboard)?;
            self.window.set_position(x, y);
            self.keyboard.release_all();
            self.is_stale = true;
            self.desktop.adopt(&self.window, &self.post)?;
        }
        Ok(())
    }
}

fn new_window(app: &App, keyboard: &Keyboard) -> Result<Window> {
    let (width, height) = (app.size().width as usize, app.size().height as usize);
    // minifb's own scaling would blur; the frame is drawn at the window's size.
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    let mut window = Window::new(&app.title(), width, height, options).context(ADVICE)?;
    window.set_target_fps(0);
    window.set_background_color(0xC0, 0xC0, 0xC0);
    window.set_input_callback(Box::new(keyboard.clone()));
    Ok(window)
}
