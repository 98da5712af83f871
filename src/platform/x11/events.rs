//! X events, turned into signals on a thread of their own.
//!
//! Only one client may take a window's clicks, and minifb has them. So an invisible child is laid
//! over the whole window, and its clicks are ours. Keys still reach minifb, which knows the layout.

use std::sync::Arc;
use std::thread;

use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ButtonPressEvent, ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask,
    KeyButMask, NotifyDetail, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use super::repeats::Repeats;
use crate::app::Event;
use crate::platform::keyboard::{KeyPress, us_symbol};
use crate::platform::signal::{Post, Signal};
use crate::render::Point;
use crate::ui::{Button, Gesture, Mouse};

/// Larger than any window, whose edges cut it to size.
const COVER_SIDE: u16 = 16_384;
const ICONIC: u32 = 3;
const FIRST_KEYCODE: u8 = 8;

pub(super) fn forward(
    connection: Arc<RustConnection>,
    window: Window,
    post: Post,
) -> anyhow::Result<()> {
    let cover = connection.generate_id()?;
    let pointer = EventMask::BUTTON_PRESS
        | EventMask::BUTTON_RELEASE
        | EventMask::POINTER_MOTION
        | EventMask::LEAVE_WINDOW;
    let wishes = CreateWindowAux::new().event_mask(pointer);
    connection.create_window(
        0,
        cover,
        window,
        0,
        0,
        COVER_SIDE,
        COVER_SIDE,
        0,
        WindowClass::INPUT_ONLY,
        0,
        &wishes,
    )?;
    connection.map_window(cover)?;
    let others = EventMask::KEY_PRESS
        | EventMask::KEY_RELEASE
        | EventMask::EXPOSURE
        | EventMask::STRUCTURE_NOTIFY
        | EventMask::FOCUS_CHANGE
        | EventMask::PROPERTY_CHANGE;
    connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(others))?;
    let modifiers = connection.get_modifier_mapping()?.reply()?.keycodes;

    let state = connection.intern_atom(false, b"WM_STATE")?.reply()?.atom;
    thread::spawn(move || {
        let is_iconic = || {
            let property =
                connection.get_property(false, window, state, state, 0, 1).ok()?.reply().ok()?;
            Some(property.value32()?.next()? == ICONIC)
        };
        let mut keys = Keys { modifiers, repeats: Repeats::default() };
        while let Ok(event) = connection.wait_for_event() {
            let signal = match event {
                // Mutter keeps a minimised window mapped.
                XEvent::PropertyNotify(change)
                    if change.atom == state && is_iconic() == Some(true) =>
                {
                    Some(Signal::Event(Event::Minimised))
                }
                XEvent::UnmapNotify(it) if it.event == window => {
                    Some(Signal::Event(Event::Minimised))
                }
                XEvent::DestroyNotify(it) if it.event == window => Some(Signal::Destroyed),
                event => translate(event, &mut keys),
            };
            if signal.is_some_and(|signal| !post.send(signal)) {
                return;
            }
        }
        post.send(Signal::Destroyed);
    });
    Ok(())
}

struct Keys {
    modifiers: Vec<u8>,
    repeats: Repeats,
}

fn translate(event: XEvent, keys: &mut Keys) -> Option<Signal> {
    Some(match event {
        XEvent::ButtonPress(event) if (4..=7).contains(&event.detail) => wheel(event),
        XEvent::ButtonPress(event) => click(event, Gesture::Press)?,
        XEvent::ButtonRelease(event) => click(event, Gesture::Release)?,
        XEvent::MotionNotify(event) => {
            mouse(Gesture::Move, event.event_x, event.event_y, event.state)
        }
        XEvent::LeaveNotify(event) => {
            mouse(Gesture::Move, event.event_x, event.event_y, event.state)
        }
        XEvent::KeyPress(event) if !keys.modifiers.contains(&event.detail) => {
            let is_repeat = keys.repeats.press(event.detail, event.time);
            Signal::KeyPressed(key_press(event.detail, event.state, is_repeat))
        }
        XEvent::KeyRelease(event) => {
            keys.repeats.release(event.detail, event.time);
            return None;
        }
        XEvent::Expose(_) | XEvent::ConfigureNotify(_) => Signal::Exposed,
        XEvent::FocusOut(event) if event.detail != NotifyDetail::POINTER => {
            Signal::Event(Event::FocusLost)
        }

        _ => return None,
    })
}

fn click(event: ButtonPressEvent, gesture: fn(Button) -> Gesture) -> Option<Signal> {
    let button = [Button::Left, Button::Middle, Button::Right]
        .get(usize::from(event.detail).checked_sub(1)?)?;
    Some(mouse(gesture(*button), event.event_x, event.event_y, event.state))
}

/// X has a button each for up, down, left and right.
fn wheel(event: ButtonPressEvent) -> Signal {
    let notches = if event.detail.is_multiple_of(2) { -1 } else { 1 };
    let is_sideways = event.detail > 5 || event.state.contains(KeyButMask::SHIFT);
    let gesture = if is_sideways { Gesture::Wheel(notches, 0) } else { Gesture::Wheel(0, notches) };
    mouse(gesture, event.event_x, event.event_y, event.state)
}

fn mouse(gesture: Gesture, x: i16, y: i16, state: KeyButMask) -> Signal {
    let at = Point::new(x.into(), y.into());
    let with_ctrl = state.contains(KeyButMask::CONTROL);
    Signal::Event(Event::Mouse(Mouse { gesture, at, with_ctrl }))
}

pub(super) fn key_press(code: u8, state: KeyButMask, is_repeat: bool) -> KeyPress {
    let is_shifted = state.intersects(KeyButMask::SHIFT | KeyButMask::MOD5);
    KeyPress {
        us_symbol: us_symbol(code.wrapping_sub(FIRST_KEYCODE), is_shifted),
        with_alt: state.contains(KeyButMask::MOD1),
        with_ctrl: state.contains(KeyButMask::CONTROL),
        is_repeat,
    }
}
