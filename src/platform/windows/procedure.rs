//! The window procedure. It runs on the window's thread, whenever that reads its messages.

use std::cell::{Cell, RefCell};

use windows_sys::Win32::Foundation::{HWND, LPARAM, LRESULT, POINT, WPARAM};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VK_F4, VK_SPACE};
use windows_sys::Win32::UI::Shell::{DefSubclassProc, SUBCLASSPROC, SetWindowSubclass};
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use super::input::{Input, follow_buttons};
use super::monitors;
use crate::app::Event;
use crate::platform::signal::{Post, Signal};
use crate::render::Size;

thread_local! {
    static POST: RefCell<Option<Post>> = const { RefCell::new(None) };
    static INPUT: RefCell<Input> = RefCell::default();
    static LEAST_SIZE: Cell<Size> = const { Cell::new(Size::new(1, 1)) };
}

pub(super) fn install(window: HWND, post: Post) {
    subclass(window, Some(procedure), post);
}

/// To be called on the window's thread. From there, [`send`] then goes to `post`.
pub(super) fn subclass(window: HWND, procedure: SUBCLASSPROC, post: Post) {
    POST.set(Some(post));
    // SAFETY: this is the window's own thread, and `procedure` has the signature that the system
    // calls and needs no data.
    unsafe { SetWindowSubclass(window, procedure, 0, 0) };
}

pub(super) fn set_least_size(size: Size) {
    LEAST_SIZE.set(size);
}

pub(super) fn send(event: Event) {
    POST.with_borrow(|post| post.as_ref().map(|post| post.send(Signal::Event(event))));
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
    if let Some(mouse) = INPUT.with_borrow_mut(|input| input.mouse(window, message, first, second))
    {
        send(Event::Mouse(mouse));
        follow_buttons(window, mouse.gesture, first);
        return 0;
    }
    match message {
        // minifb would swallow Alt+F4 and Alt+Space.
        WM_SYSKEYDOWN | WM_SYSCHAR
            if first as u16 == VK_SPACE || first as u16 == VK_F4 && message == WM_SYSKEYDOWN =>
        {
            // SAFETY: the message is passed on just as the system gave it.
            return unsafe { DefWindowProcW(window, message, first, second) };
        }
        WM_SYSCOMMAND if second == VK_SPACE as isize => {
            // SAFETY: the message is passed on just as the system gave it.
            return unsafe { DefWindowProcW(window, message, first, second) };
        }
        WM_KEYDOWN | WM_SYSKEYDOWN | WM_CHAR => INPUT
            .with_borrow_mut(|input| input.key(message, first, second))
            .into_iter()
            .for_each(|key| send(Event::Key(key))),
        WM_SYSCHAR => {}
        // minifb keeps its size, and the app its layout.
        WM_SIZE if first == SIZE_MINIMIZED as usize => send(Event::Minimised),
        WM_KILLFOCUS | WM_CANCELMODE => {
            send(Event::FocusLost);
            // SAFETY: this is a subclass procedure, and it passes the message on just as the system
            // gave it.
            return unsafe { DefSubclassProc(window, message, first, second) };
        }
        WM_CLOSE => send(Event::Close),
        // A logoff can still be called off, so this only pauses, which saves.
        WM_QUERYENDSESSION => {
            send(Event::Minimised);
            return 1;
        }
        WM_DPICHANGED | WM_DISPLAYCHANGE => send(Event::Monitor(monitors::of(window))),
        WM_GETMINMAXINFO => {
            let least = LEAST_SIZE.get();
            // SAFETY: this message's second parameter points to that structure.
            unsafe {
                (*(second as *mut MINMAXINFO)).ptMinTrackSize =
                    POINT { x: least.width, y: least.height }
            };
        }
        _ => {
            // SAFETY: this is a subclass procedure, and it passes the message on just as the system
            // gave it.
            return unsafe { DefSubclassProc(window, message, first, second) };
        }
    }
    0
}
