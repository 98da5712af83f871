//! The monitor that the window is on, and the frame around the window.

use windows_sys::Win32::Foundation::{HWND, RECT};
use windows_sys::Win32::Graphics::Gdi::{
    GetMonitorInfoW, HMONITOR, MONITOR_DEFAULTTOPRIMARY, MONITORINFO, MonitorFromWindow,
};
use windows_sys::Win32::UI::HiDpi::{GetDpiForMonitor, MDT_EFFECTIVE_DPI};
use windows_sys::Win32::UI::WindowsAndMessaging::{GetClientRect, GetWindowRect};

use crate::app::Monitor;
use crate::render::{Point, Rect, Size};

fn rect(of: RECT) -> Rect {
    Rect::new(of.left, of.top, of.right - of.left, of.bottom - of.top)
}

/// The primary one, while there is no window.
fn info(window: HWND) -> (HMONITOR, MONITORINFO) {
    let mut info =
        MONITORINFO { cbSize: size_of::<MONITORINFO>() as u32, ..MONITORINFO::default() };
    // SAFETY: it takes only a handle, and answers a null or invalid one with the primary monitor.
    let monitor = unsafe { MonitorFromWindow(window, MONITOR_DEFAULTTOPRIMARY) };
    // SAFETY: it writes to a local, whose size `cbSize` states.
    unsafe { GetMonitorInfoW(monitor, &raw mut info) };
    (monitor, info)
}

pub(super) fn of(window: HWND) -> Monitor {
    let ((monitor, info), mut across, mut down) = (info(window), Monitor::USUAL_DPI as u32, 0);
    // SAFETY: it writes two numbers, each to a local. The system checks the handle.
    unsafe { GetDpiForMonitor(monitor, MDT_EFFECTIVE_DPI, &raw mut across, &raw mut down) };
    Monitor::with_work_area(rect(info.rcMonitor).size(), across as i32, rect(info.rcWork).size())
}

fn outer(window: HWND) -> Rect {
    let mut outer = RECT::default();
    // SAFETY: it writes one rectangle, to a local. The system checks the handle.
    unsafe { GetWindowRect(window, &raw mut outer) };
    rect(outer)
}

/// The size of the window whose inside has this size.
pub(super) fn framed(window: HWND, size: Size) -> Size {
    let (outer, mut inner) = (outer(window), RECT::default());
    // SAFETY: it writes one rectangle, to a local. The system checks the handle.
    unsafe { GetClientRect(window, &raw mut inner) };
    Size::new(size.width + outer.width - inner.right, size.height + outer.height - inner.bottom)
}

/// The nearest place at which a window of this size is clear of the monitor's edges and the task
/// bar.
pub(super) fn in_sight(window: HWND, size: Size) -> Rect {
    let (corner, room) = (outer(window).corner(), rect(info(window).1.rcWork));
    size.at(Point::new(
        corner.x.min(room.right() - size.width).max(room.x),
        corner.y.min(room.bottom() - size.height).max(room.y),
    ))
}
