//! Holds a logoff up until the program has saved and ended.
//!
//! Windows may end a process once all its windows have answered `WM_ENDSESSION`. The game's window
//! cannot delay its answer, since its thread has the closing to do. So a hidden window on another
//! thread does.

use std::ptr::{null, null_mut};
use std::thread;
use std::time::Duration;

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, WPARAM};
use windows_sys::Win32::UI::Shell::DefSubclassProc;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::core::w;

use super::procedure::{send, subclass};
use crate::app::Event;
use crate::platform::signal::Post;

/// After five seconds Windows asks the player what to do with us.
const TIME_TO_SAVE: Duration = Duration::from_secs(4);

pub(super) fn watch(post: Post) {
    thread::spawn(|| {
        // SAFETY: the class is one of the system's, and its name is static and ends in a zero. All
        // the null pointers are optional.
        let window = unsafe {
            CreateWindowExW(
                0,
                w!("STATIC"),
                null(),
                0,
                0,
                0,
                0,
                0,
                null_mut(),
                null_mut(),
                null_mut(),
                null(),
            )
        };
        subclass(window, Some(procedure), post);
        let mut message = MSG::default();
        // SAFETY: `message` is a local, and is read only after the system has filled it.
        unsafe {
            while GetMessageW(&raw mut message, null_mut(), 0, 0) > 0 {
                DispatchMessageW(&raw const message);
            }
        }
    });
}

/// # Safety
/// Only the system may call it, so that `first` and `second` are what `message` promises.
unsafe extern "system" fn procedure(
    window: HWND,
    message: u32,
    first: WPARAM,
    second: LPARAM,
    _id: usize,
    _data: usize,
) -> LRESULT {
    if message == WM_ENDSESSION && first != 0 {
        send(Event::Close);
        // The program's end cuts this short.
        thread::sleep(TIME_TO_SAVE);
    }
    // SAFETY: this is a subclass procedure, and it passes the message on just as the system gave it.
    unsafe { DefSubclassProc(window, message, first, second) }
}
