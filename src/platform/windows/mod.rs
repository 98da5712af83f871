//! Windows: a procedure of our own stands before minifb's, and sees every message as it comes.
#![expect(unsafe_code, reason = "the Windows API is C")]

pub(super) mod console;
mod input;
mod logoff;
mod monitors;
mod procedure;

use std::ptr::{null, null_mut};
use std::sync::Arc;
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::System::LibraryLoader::GetModuleHandleW;
use windows_sys::Win32::System::Threading::{CreateEventW, SetEvent};
use windows_sys::Win32::UI::Input::Ime::{IACE_DEFAULT, ImmAssociateContextEx};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::desktop::Desktop;
use super::signal::{Post, Signal, Waker};
use crate::app::Monitor;
use crate::render::Size;

/// The number that the build gives the program's icon.
const ICON: usize = 1;

pub(super) struct Windows {
    window: HWND,
    /// The handle of an event that other threads set. It is never closed.
    wake: usize,
}

impl Windows {
    pub(super) fn new() -> std::io::Result<Self> {
        // SAFETY: null stands for the default rights and for no name.
        match unsafe { CreateEventW(null(), 0, 0, null()) } as usize {
            0 => Err(std::io::Error::last_os_error()),
            wake => Ok(Self { window: null_mut(), wake }),
        }
    }
}

impl Desktop for Windows {
    fn monitor(&self) -> Monitor {
        monitors::of(self.window)
    }

    fn adopt(&mut self, window: &minifb::Window, post: &Post) -> anyhow::Result<()> {
        self.window = window.get_window_handle();
        procedure::install(self.window, post.clone());
        logoff::watch(post.clone());
        self.set_typing(false, post);
        // SAFETY: null names this program. A name below 65,536 is taken as the number of a
        // resource, and never read through.
        let icon =
            unsafe { LoadIconW(GetModuleHandleW(null()), std::ptr::without_provenance(ICON)) };
        for size in [ICON_SMALL, ICON_BIG] {
            // SAFETY: the icon is null, or a resource that lasts as long as the program.
            unsafe { SendMessageW(self.window, WM_SETICON, size as usize, icon as isize) };
        }
        Ok(())
    }

    fn resize(&mut self, size: Size, least: Size) -> bool {
        procedure::set_least_size(monitors::framed(self.window, least));
        // A maximised window keeps the size that the player gave it.
        // SAFETY: both take only a handle, which the system checks.
        if unsafe { IsZoomed(self.window) == 0 && IsIconic(self.window) == 0 } {
            let place = monitors::in_sight(self.window, monitors::framed(self.window, size));
            // SAFETY: the system checks the handle, and `SWP_NOZORDER` makes it ignore the null
            // one.
            unsafe {
                SetWindowPos(
                    self.window,
                    null_mut(),
                    place.x,
                    place.y,
                    place.width,
                    place.height,
                    SWP_NOZORDER | SWP_NOACTIVATE,
                )
            };
        }
        true
    }

    fn set_typing(&mut self, is_typing: bool, _: &Post) {
        let method = if is_typing { IACE_DEFAULT } else { 0 };
        // SAFETY: the system checks the handle. A null context stands for no input method.
        unsafe { ImmAssociateContextEx(self.window, null_mut(), method) };
    }

    fn wait(
        &self,
        signals: &Receiver<(Instant, Signal)>,
        timeout: Duration,
    ) -> Option<(Instant, Signal)> {
        signals.try_recv().ok().or_else(|| {
            let (wake, millis, mut message) =
                (self.wake as _, timeout.as_micros().div_ceil(1000) as u32, MSG::default());
            // SAFETY: it reads one handle from a local, and that event is never closed.
            unsafe {
                MsgWaitForMultipleObjectsEx(
                    1,
                    &raw const wake,
                    millis,
                    QS_ALLINPUT,
                    MWMO_INPUTAVAILABLE,
                );
            }
            // SAFETY: `message` is a local, and is read only after the system has filled it.
            unsafe {
                while PeekMessageW(&raw mut message, null_mut(), 0, 0, PM_REMOVE) != 0 {
                    TranslateMessage(&raw const message);
                    DispatchMessageW(&raw const message);
                }
            }
            signals.try_recv().ok()
        })
    }

    fn waker(&self) -> Option<Waker> {
        let wake = self.wake;
        // SAFETY: any thread may set an event, and this one is never closed.
        Some(Arc::new(move || _ = unsafe { SetEvent(wake as _) }))
    }
}
