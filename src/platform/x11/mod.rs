//! A second connection to the X server, for what minifb cannot do: see every click, sleep until an
//! event, resize in place, and tell the window manager who we are.

mod events;
mod monitors;

use std::sync::Arc;
use std::time::Duration;

use anyhow::anyhow;
use x11rb::connection::Connection;
use x11rb::properties::WmSizeHints;
use x11rb::protocol::xproto::{
    AtomEnum, BackPixmap, ChangeWindowAttributesAux, ConfigureWindowAux, ConnectionExt, Gravity,
    PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::desktop::Desktop;
use super::signal::Post;
use crate::app::Monitor;
use crate::render::{self, Point, Size};
use monitors::Monitors;

/// minifb alone is told that the close button was clicked, so it is asked this often.
const CLOSE_POLL: Duration = Duration::from_millis(125);

const NO_DISPLAY_ADVICE: &str = "\
The game needs a graphical desktop: X11, or Wayland with XWayland. Set DISPLAY, or use `ssh -X`.
The commands that `retromines --help` lists work without one.";

pub(super) struct X11 {
    connection: Arc<RustConnection>,
    root: Window,
    window: Window,
    monitors: Monitors,
}

impl X11 {
    pub(super) fn connect() -> anyhow::Result<Self> {
        let (connection, screen) = x11rb::connect(None)
            .map_err(|cause| anyhow!("found no display ({cause})\n{NO_DISPLAY_ADVICE}"))?;
        let screen = connection.setup().roots[screen].clone();
        let monitors = Monitors::query(&connection, &screen);
        Ok(Self {
            connection: Arc::new(connection),
            root: screen.root,
            window: x11rb::NONE,
            monitors,
        })
    }

    fn introduce(&self) -> anyhow::Result<()> {
        let (connection, window) = (&self.connection, self.window);
        let class = b"retromines\0Retromines\0";
        connection.change_property8(
            PropMode::REPLACE,
            window,
            AtomEnum::WM_CLASS,
            AtomEnum::STRING,
            class,
        )?;
        let icon_atom = connection.intern_atom(false, b"_NET_WM_ICON")?;
        let pid_atom = connection.intern_atom(false, b"_NET_WM_PID")?;
        let mut icons = Vec::new();
        for icon in [1, 2, 3].map(render::icon) {
            icons.extend([icon.size().width as u32, icon.size().height as u32]);
            icons.extend(icon.pixels().iter().map(|rgb| 0xFF00_0000 | rgb));
        }
        let pid = [std::process::id()];
        for (atom, values) in [(icon_atom, &icons[..]), (pid_atom, &pid)] {
            connection.change_property32(
                PropMode::REPLACE,
                window,
                atom.reply()?.atom,
                AtomEnum::CARDINAL,
                values,
            )?;
        }
        Ok(())
    }

    fn reshape(&self, size: Size, least: Size) -> anyhow::Result<()> {
        let (connection, window) = (&*self.connection, self.window);
        // With static gravity a position is the window's own, not its frame's.
        let (min_size, win_gravity) = (Some((least.width, least.height)), Some(Gravity::STATIC));
        WmSizeHints { min_size, win_gravity, ..WmSizeHints::new() }
            .set_normal_hints(connection, window)?;

        let place = connection.translate_coordinates(window, self.root, 0, 0)?.reply()?;
        let corner = Point::new(place.dst_x.into(), place.dst_y.into());
        let kept =
            Some(self.monitors.keep_in_sight(size.at(corner))).filter(|&kept| kept != corner);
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

    fn adopt(&mut self, window: &minifb::Window, post: &Post) -> anyhow::Result<()> {
        self.window = window.get_window_handle() as usize as Window;
        // minifb's black background would flash at every resize.
        let bare = ChangeWindowAttributesAux::new().background_pixmap(u32::from(BackPixmap::NONE));
        self.connection.change_window_attributes(self.window, &bare)?;
        events::forward(Arc::clone(&self.connection), self.window, post.clone())?;
        self.introduce()
    }

    fn poll(&mut self, _: &mut minifb::Window, _: &Post) -> Duration {
        CLOSE_POLL
    }

    fn resize(&mut self, size: Size, least: Size) -> bool {
        // It fails only when the window is gone, which a signal is about to say.
        self.reshape(size, least).ok();
        true
    }

    fn announces_keys(&self) -> bool {
        true
    }
}
