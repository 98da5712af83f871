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
    KeyButMask, KeyPressEvent, NotifyDetail, Window, WindowClass,
};
use x11rb::rust_connection::RustConnection;

use crate::app::Event;
use crate::platform::{Post, Signal};
use crate::render::Point;
use crate::ui::{Button, Gesture, Mouse};

/// Larger than any window, whose edges cut it to size.
const COVER_SIDE: u16 = 16_384;
/// The key that has "1" printed on it. The other digits follow.
const FIRST_DIGIT_KEYCODE: u8 = 10;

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
        | EventMask::EXPOSURE
        | EventMask::STRUCTURE_NOTIFY
        | EventMask::FOCUS_CHANGE;
    connection
        .change_window_attributes(window, &ChangeWindowAttributesAux::new().event_mask(others))?;
    let modifiers = connection.get_modifier_mapping()?.reply()?.keycodes;

    thread::spawn(move || {
        while let Ok(event) = connection.wait_for_event() {
            if translate(event, &modifiers).is_some_and(|signal| !post.send(signal)) {
                return;
            }
        }
        post.send(Signal::Destroyed);
    });
    Ok(())
}

fn translate(event: XEvent, modifiers: &[u8]) -> Option<Signal> {
    Some(match event {
        XEvent::ButtonPress(event) => click(event, Gesture::Press)?,
        XEvent::ButtonRelease(event) => click(event, Gesture::Release)?,
        XEvent::MotionNotify(event) => {
            mouse(Gesture::Move, event.event_x, event.event_y, event.state)
        }
        XEvent::LeaveNotify(event) => {
            mouse(Gesture::Move, event.event_x, event.event_y, event.state)
        }
        XEvent::KeyPress(event) if !modifiers.contains(&event.detail) => {
            Signal::KeyPressed { digit: digit(event) }
        }
        XEvent::Expose(_) | XEvent::ConfigureNotify(_) => Signal::Exposed,
        XEvent::FocusOut(event) if event.detail != NotifyDetail::POINTER => {
            Signal::Event(Event::FocusLost)
        }
        XEvent::UnmapNotify(_) => Signal::Event(Event::Minimised),
        XEvent::DestroyNotify(_) => Signal::Destroyed,
        _ => return None,
    })
}

fn click(event: ButtonPressEvent, gesture: fn(Button) -> Gesture) -> Option<Signal> {
    let button = [Button::Left, Button::Middle, Button::Right]
        .get(usize::from(event.detail).checked_sub(1)?)?;
    Some(mouse(gesture(*button), event.event_x, event.event_y, event.state))
}

fn mouse(gesture: Gesture, x: i16, y: i16, state: KeyButMask) -> Signal {
    let (at, with_ctrl) = (Point::new(x.into(), y.into()), state.contains(KeyButMask::CONTROL));
    Signal::Event(Event::Mouse(Mouse { gesture, at, with_ctrl }))
}

/// With Shift or AltGr the key means what it types: that is how some keyboards reach "+".
fn digit(event: KeyPressEvent) -> Option<char> {
    let is_plain = !event.state.intersects(KeyButMask::SHIFT | KeyButMask::MOD5);
    let number = event
        .detail
        .checked_sub(FIRST_DIGIT_KEYCODE - 1)
        .filter(|&number| is_plain && number > 0)?;
    char::from_digit(number.into(), 10)
}
