//! Tells the window manager who we are.

use std::sync::Arc;
use std::thread::{self, JoinHandle};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, PropMode, Window,
};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use crate::render::{self, Size};

fn name(connection: &RustConnection, window: Window) -> anyhow::Result<()> {
    connection.change_property8(
        PropMode::REPLACE,
        window,
        AtomEnum::WM_CLASS,
        AtomEnum::STRING,
        b"retromines\0Retromines\0",
    )?;
    Ok(connection.flush()?)
}

/// Window rules go by the class that a window has when it is mapped, and minifb maps its own at
/// once. So this waits for a window of that size to be made, and names it while minifb is still
/// busy.
pub(super) fn name_when_made(
    connection: Arc<RustConnection>,
    root: Window,
    size: Size,
) -> anyhow::Result<JoinHandle<anyhow::Result<()>>> {
    let listen = |mask| ChangeWindowAttributesAux::new().event_mask(mask);
    connection.change_window_attributes(root, &listen(EventMask::SUBSTRUCTURE_NOTIFY))?.check()?;
    Ok(thread::spawn(move || {
        loop {
            if let Event::CreateNotify(made) = connection.wait_for_event()?
                && Size::new(made.width.into(), made.height.into()) == size
            {
                connection.change_window_attributes(root, &listen(EventMask::NO_EVENT))?;
                return name(&connection, made.window);
            }
        }
    }))
}

pub(super) fn introduce(connection: &RustConnection, window: Window) -> anyhow::Result<()> {
    let icon_atom = connection.intern_atom(false, b"_NET_WM_ICON")?;
    let pid_atom = connection.intern_atom(false, b"_NET_WM_PID")?;
    let mut icons = Vec::new();
    for icon in [1, 2, 3].map(render::icon) {
        icons.extend([icon.size().width as u32, icon.size().height as u32]);
        icons.extend(icon.pixels().iter().map(|rgb| 0xFF00_0000 | rgb));
    }
    for (atom, values) in [(icon_atom, &icons[..]), (pid_atom, &[std::process::id()])] {
        connection.change_property32(
            PropMode::REPLACE,
            window,
            atom.reply()?.atom,
            AtomEnum::CARDINAL,
            values,
        )?;
    }
    let machine = gethostname::gethostname();
    connection.change_property8(
        PropMode::REPLACE,
        window,
        AtomEnum::WM_CLIENT_MACHINE,
        AtomEnum::STRING,
        machine.as_encoded_bytes(),
    )?;
    name(connection, window)
}
