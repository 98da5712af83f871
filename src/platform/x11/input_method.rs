//! Typing through an input method such as Fcitx or IBus.
//!
//! minifb is never told of one: it would let it swallow the game's keys, and it panics on a text of
//! more than 31 bytes. While a text field is shown, this connection reads the keys instead.
#![expect(unsafe_code, reason = "the protocol of input methods lies within Xlib")]

use std::cell::Cell;
use std::ffi::{CStr, c_ulong, c_void};
use std::ptr::{null, null_mut};
use std::rc::Rc;

use x11_dl::keysym::*;
use x11_dl::xlib::{self, Display, XEvent, XIC, XIM, XIMCallback, XKeyEvent, XPointer, Xlib};

use super::events::key_press;
use super::repeats::Repeats;
use crate::ui::{Key, Keystroke};

/// Longer than any field takes. A longer text is dropped.
const TEXT_BYTES: usize = 4096;

pub(super) struct InputMethod {
    xlib: Xlib,
    display: *mut Display,
    method: XIM,
    context: XIC,
    /// Xlib frees `method` and `context` when their server ends, and then sets this.
    is_gone: Rc<Cell<bool>>,
    repeats: Repeats,
}

/// # Safety
/// `is_gone` must point to the `Cell` of a living [`InputMethod`].
unsafe extern "C" fn note_end(_: XIM, is_gone: XPointer, _: XPointer) {
    // SAFETY: Xlib calls it only from within a method of that value.
    unsafe { (*is_gone.cast::<Cell<bool>>()).set(true) };
}

impl InputMethod {
    /// `modifiers` name the server, as `XMODIFIERS` does. `None` if it does not answer.
    pub(super) fn open(modifiers: &CStr, window: c_ulong) -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: null stands for the display in the environment.
        let display = unsafe { (xlib.XOpenDisplay)(null()) };
        if display.is_null() {
            return None;
        }
        let mut this = Self {
            xlib,
            display,
            method: null_mut(),
            context: null_mut(),
            is_gone: Rc::default(),
            repeats: Repeats::default(),
        };
        let xlib = &this.xlib;
        // SAFETY: the display is open, the text ends in a zero, and the null pointers are optional.
        this.method = unsafe {
            (xlib.XSetLocaleModifiers)(modifiers.as_ptr());
            (xlib.XOpenIM)(display, null_mut(), null_mut(), null_mut())
        };
        if this.method.is_null() {
            return None;
        }
        let client_data = Rc::as_ptr(&this.is_gone).cast_mut().cast();
        let on_end = XIMCallback { client_data, callback: Some(note_end) };
        let style =
            c_ulong::from((xlib::XIMPreeditNothing | xlib::XIMStatusNothing).cast_unsigned());
        let end = null::<c_void>();
        // SAFETY: the method is open. Each list has a name and a value of its type in turn, and ends
        // in null. Xlib copies the callback.
        this.context = unsafe {
            (xlib.XSetIMValues)(this.method, c"destroyCallback".as_ptr(), &raw const on_end, end);
            (xlib.XCreateIC)(
                this.method,
                c"inputStyle".as_ptr(),
                style,
                c"clientWindow".as_ptr(),
                window,
                end,
            )
        };
        if this.context.is_null() {
            return None;
        }
        let wanted = xlib::KeyPressMask | xlib::KeyReleaseMask | xlib::FocusChangeMask;
        // SAFETY: the display and the context are open, and the window is the game's.
        unsafe {
            (xlib.XSelectInput)(display, window, wanted);
            (xlib.XSetICFocus)(this.context);
            (xlib.XSync)(display, xlib::False);
        }
        Some(this)
    }

    pub(super) fn is_gone(&self) -> bool {
        self.is_gone.get()
    }

    /// The text that it has finished, and the keys that it had no use for.
    pub(super) fn take_keys(&mut self) -> Vec<Keystroke> {
        let mut keys = Vec::new();
        while let Some(event) = self.next_event() {
            match event.get_type() {
                xlib::KeyPress => keys.extend(self.keystrokes(event.into())),
                xlib::KeyRelease => {
                    let XKeyEvent { keycode, time, .. } = event.into();
                    self.repeats.release(keycode as u8, time as u32);
                }
                // SAFETY: `next_event` has found the context alive.
                xlib::FocusIn => unsafe { (self.xlib.XSetICFocus)(self.context) },
                // SAFETY: `next_event` has found the context alive.
                xlib::FocusOut => unsafe { (self.xlib.XUnsetICFocus)(self.context) },
                _ => {}
            }
        }
        keys
    }

    /// The next one that the input method leaves to us, while it is alive.
    fn next_event(&mut self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: the display is open, and the event is a local that Xlib fills.
        unsafe {
            while (self.xlib.XPending)(self.display) > 0 {
                (self.xlib.XNextEvent)(self.display, &raw mut event);
                if (self.xlib.XFilterEvent)(&raw mut event, 0) == xlib::False && !self.is_gone() {
                    return Some(event);
                }
            }
        }
        None
    }

    fn keystrokes(&mut self, mut event: XKeyEvent) -> Vec<Keystroke> {
        let mut bytes = [0_u8; TEXT_BYTES];
        let (mut symbol, mut status) = (0, 0);
        // SAFETY: the context is alive, all pointers are to locals, and the length is the buffer's.
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(
                self.context,
                &raw mut event,
                bytes.as_mut_ptr().cast(),
                TEXT_BYTES as i32,
                &raw mut symbol,
                &raw mut status,
            )
        };
        // A finished text comes as a key without a code.
        if event.keycode != 0 {
            let is_repeat = self.repeats.press(event.keycode as u8, event.time as u32);
            let press = key_press(event.keycode as u8, (event.state as u16).into(), is_repeat);
            let named = named(symbol as u32);
            if named.is_some() || press.with_alt || press.with_ctrl {
                let letter = u8::try_from(symbol).ok().filter(u8::is_ascii_alphabetic);
                let letter = letter.map(|it| char::from(it.to_ascii_lowercase()));
                let shortcut = letter.map(if press.with_alt { Key::Alt } else { Key::Ctrl });
                return Vec::from_iter(press.keystroke(named.or(shortcut)));
            }
        }
        let text = String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default());
        text.chars().filter(|it| !it.is_control()).map(|it| Key::Char(it).into()).collect()
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        // SAFETY: each is closed once, only while it is open, and the display last.
        unsafe {
            if !self.context.is_null() && !self.is_gone() {
                (self.xlib.XDestroyIC)(self.context);
            }
            if !self.method.is_null() && !self.is_gone() {
                (self.xlib.XCloseIM)(self.method);
            }
            (self.xlib.XCloseDisplay)(self.display);
        }
    }
}

#[expect(non_upper_case_globals, reason = "they are Xlib's names")]
fn named(symbol: u32) -> Option<Key> {
    Some(match symbol {
        XK_Left => Key::Left,
        XK_Right => Key::Right,
        XK_Up => Key::Up,
        XK_Down => Key::Down,
        XK_Page_Up => Key::PageUp,
        XK_Page_Down => Key::PageDown,
        XK_Home => Key::Home,
        XK_End => Key::End,
        XK_Return | XK_KP_Enter => Key::Enter,
        XK_Escape => Key::Escape,
        XK_Tab => Key::Tab,
        XK_ISO_Left_Tab => Key::BackTab,
        XK_BackSpace => Key::Backspace,
        XK_Delete => Key::Delete,
        XK_F1..=XK_F12 => Key::Function((symbol - XK_F1 + 1) as u8),
        _ => return None,
    })
}
