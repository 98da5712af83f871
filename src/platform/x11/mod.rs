//! A second connection to the X server, for what minifb cannot do: see every click, sleep until an
//! event, resize in place, and tell the window manager who we are.

mod events;
mod identity;
mod input_method;
mod monitors;
mod repeats;
pub(super) mod selection;
mod typist;
mod xlib;

use std::ffi::CString;
use std::sync::Arc;
use std::thread::JoinHandle;

use anyhow::anyhow;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    BackPixmap, ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt, Gravity, Window,
};
use x11rb::rust_connection::RustConnection;

use super::desktop::Desktop;
use super::signal::Post;
use crate::app::Monitor;
use crate::render::{Point, Size};
use monitors::Monitors;
use typist::Typist;

const NO_DISPLAY_ADVICE: &str = "\
The game needs a graphical desktop: X11, or Wayland with XWayland. Set DISPLAY, or use `ssh -X`.
The commands that `retromines --help` lists work without one.";

pub(super) struct X11 {
    connection: Arc<RustConnection>,
    root: Window,
    window: Window,
    monitors: Monitors,
    naming: Option<JoinHandle<anyhow::Result<()>>>,
    method_name: Option<CString>,
    /// Only while the player types.
    typist: Option<Typist>,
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
            typist: None,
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

    fn set_typing(&mut self, is_typing: bool, post: &Post) {
        let name = self.method_name.as_ref().filter(|_| is_typing);
        self.typist = name.and_then(|name| Typist::start(name, self.window, post));
    }

    fn reads_keys_itself(&self) -> bool {
        self.typist.as_ref().is_some_and(Typist::is_reading)
    }

    fn announces_keys(&self) -> bool {
        true
    }
}
