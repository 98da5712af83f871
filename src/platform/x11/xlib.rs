//! minifb's own connection, which is Xlib's: what it needs before it opens, and waking when it has
//! news.
#![expect(
    unsafe_code,
    reason = "the environment, the C locale and Xlib's socket have no safe interface"
)]

use std::ffi::CString;
use std::thread;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, RawDisplayHandle};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

use crate::platform::signal::{Post, Signal};

const DEAD_KEYS: std::ops::RangeInclusive<u32> = 0xFE50..=0xFE8F;
/// The loop has read the events by then.
const READING_TIME: Duration = Duration::from_millis(10);

/// To be called before any other thread runs. Returns `XMODIFIERS` if that names an input method,
/// which it hides from minifb.
pub(super) fn prepare_keyboard(connection: &impl Connection) -> anyhow::Result<Option<CString>> {
    let modifiers = std::env::var("XMODIFIERS").unwrap_or_default();
    let mut methods = modifiers.split('@').filter_map(|it| it.trim().strip_prefix("im="));
    let has_method = methods.any(|it| !["", "none", "local"].contains(&it));
    // SAFETY: no other thread runs.
    unsafe { std::env::set_var("XMODIFIERS", "@im=none") };
    let first = connection.setup().min_keycode;
    let last = connection.setup().max_keycode;
    let symbols = connection.get_keyboard_mapping(first, last - first + 1)?.reply()?.keysyms;
    // Without a locale Xlib types Latin-1 only. The full table takes time to load.
    if has_method || symbols.iter().any(|symbol| DEAD_KEYS.contains(symbol)) {
        // SAFETY: no other thread runs, and the name ends in a zero.
        unsafe { libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr()) };
    }
    Ok(CString::new(modifiers).ok().filter(|_| has_method))
}

/// Only minifb is told that the close button was clicked. This spares asking it all the time.
pub(super) fn watch(window: &minifb::Window, post: Post) -> anyhow::Result<()> {
    let RawDisplayHandle::Xlib(handle) = window.display_handle()?.as_raw() else {
        anyhow::bail!("minifb has no X display")
    };
    let display = handle.display.ok_or(raw_window_handle::HandleError::Unavailable)?;
    // SAFETY: the display is open for as long as the window is.
    let fd = unsafe { (x11_dl::xlib::Xlib::open()?.XConnectionNumber)(display.as_ptr().cast()) };
    thread::spawn(move || {
        loop {
            let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            // SAFETY: it is given one valid entry. A socket that has closed is reported, not
            // touched.
            unsafe { libc::poll(&raw mut socket, 1, -1) };
            if socket.revents & !libc::POLLIN != 0 || !post.send(Signal::Stirred) {
                return;
            }
            thread::sleep(READING_TIME);
        }
    });
    Ok(())
}
