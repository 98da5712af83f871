//! A second connection to the X server, for what minifb cannot do: see every click, sleep until an
//! event, resize in place, and tell the window manager who we are.

mod events;
mod identity;
mod input_method;
mod monitors;
mod repeats;
pub(super) mod selection;
mod xlib;

use std::ffi::CString;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::Duration;

use anyhow::anyhow;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    BackPixmap, ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt, Gravity, Window,
};
use x11rb::rust_connection::RustConnection;

use super::desktop::{Desktop, FOR_GOOD};
use super::signal::{Post, Signal};
use crate::app::{Event, Monitor};
use crate::render::{Point, Size};
use input_method::InputMethod;
use monitors::Monitors;

const NO_DISPLAY_ADVICE: &str = "\
The game needs a graphical desktop: X11, or Wayland with XWayland. Set DISPLAY, or use `ssh -X`.
The commands that `retromines --help` lists work without one.";

/// Nothing wakes the loop for an input method.
const TYPING_POLL: Duration = Duration::from_millis(10);

pub(super) struct X11 {
    connection: Arc<RustConnection>,
    root: Window,
    window: Window,
    monitors: Monitors,
    naming: Option<JoinHandle<anyhow::Result<()>>>,
    method_name: Option<CString>,
    /// Only while the player types.
    method: Option<InputMethod>,
}

impl X11 {
    pub(super) fn connect() -> anyhow::Result<Self> {
        let (connection, screen) = x11rb::connect(None)
            .map_err(|cause| anyhow!("found no display ({cause})\n{NO_DISPLAY_ADVICE}"))?;
        let method_name = xlib::prepare_keyboard(&connection)?;
        let screen = connection.setup().roots[screen].clone();
        let monitors = Monitors::query(&connection, &screen);
        Ok(Self {
            connection: Arc::new(connection),
            root: screen.root,
            window: x11rb::NONE,
            monitors,
            naming: None,
            method_name,
            method: None,
        })
    }

    fn reshape(&self, size: Size, least: Size) -> anyhow::Result<()> {
        let connection = &*self.connection;
        let window = self.window;
        // With static gravity a position is the window's own, not its frame's.
        let min_size = Some((least.width, least.height));
        let win_gravity = Some(Gravity::STATIC);
        // minifb never gives back the memory of the largest size that it has had.
        let most = self.monitors.whole();
        let max_size = Some((most.width.max(size.width), most.height.max(size.height)));
        WmSizeHints { min_size, max_size, win_gravity, ..WmSizeHints::new() }
            .set_normal_hints(connection, window)?;

        let place = connection.translate_coordinates(window, self.root, 0, 0)?.reply()?;
        let corner = Point::new(place.dst_x.into(), place.dst_y.into());
        let kept = Some(self.monitors.keep_in_sight(connection, window, size.at(corner)))
            .filter(|&kept| kept != corner);
        let shape = ConfigureWindowAux::new().width(size.width as u32).height(size.height as u32);
        connection.configure_window(
            window,
            &shape.x(kept.map(|kept| kept.x)).y(kept.map(|kept| kept.y)),
        )?;
        Ok(connection.flush()?)
    }
}

impl Desktop for X11 {
    fn monitor(&self) -> Monitor {
        self.monitors.main()
    }

    fn expect_window(&mut self, size: Size) {
        self.naming = identity::name_when_made(Arc::clone(&self.connection), self.root, size).ok();
    }

    fn adopt(&mut self, window: &minifb::Window, post: &Post) -> anyhow::Result<()> {
        // Should it have failed, the window is named below all the same.
        self.naming.take().map(JoinHandle::join);
        self.window = window.get_window_handle() as usize as Window;
        // minifb's black background would flash at every resize.
        let bare = ChangeWindowAttributesAux::new().background_pixmap(u32::from(BackPixmap::NONE));
        self.connection.change_window_attributes(self.window, &bare)?;
        events::forward(Arc::clone(&self.connection), self.window, post.clone())?;
        xlib::watch(window, post.clone())?;
        identity::introduce(&self.connection, self.window)
    }

    fn resize(&mut self, size: Size, least: Size) -> bool {
        // It fails only when the window is gone, which a signal is about to say.
        self.reshape(size, least).ok();
        true
    }

    fn poll(&mut self, _: &mut minifb::Window, post: &Post) -> Duration {
        let Some(method) = &mut self.method else { return FOR_GOOD };
        for key in method.take_keys() {
            post.send(Signal::Event(Event::Key(key)));
        }
        self.method.take_if(|method| method.is_gone());
        TYPING_POLL
    }

    fn set_typing(&mut self, is_typing: bool) {
        let name = self.method_name.as_ref().filter(|_| is_typing);
        self.method = name.and_then(|name| InputMethod::open(name, self.window.into()));
    }

    fn reads_keys_itself(&self) -> bool {
        self.method.is_some()
    }

    fn announces_keys(&self) -> bool {
        true
    }
}
