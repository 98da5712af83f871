//! Mouse and key messages, as the app's events.

use windows_sys::Win32::Foundation::{HWND, LPARAM, POINT, WPARAM};
use windows_sys::Win32::Graphics::Gdi::ScreenToClient;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;

use crate::platform::keyboard::{KeyPress, us_symbol};
use crate::render::Point;
use crate::ui::{Button, Gesture, Key, Keystroke, Mouse};

/// In a mouse message's first parameter.
const ANY_BUTTON: usize = 0x13;
const SHIFT: usize = 0x4;
const CONTROL: usize = 0x8;

/// What is left over from earlier messages.
#[derive(Default)]
pub(super) struct Input {
    /// A touch pad turns the wheel by less than a notch.
    turned: i32,
    high_surrogate: Option<u16>,
}

fn is_down(key: VIRTUAL_KEY) -> bool {
    // SAFETY: it takes a number, and only reads this thread's state of the keys.
    unsafe { GetKeyState(key.into()) < 0 }
}

impl Input {
    pub(super) fn mouse(
        &mut self,
        window: HWND,
        message: u32,
        first: WPARAM,
        second: LPARAM,
    ) -> Option<Mouse> {
        let mut at = POINT { x: (second as i16).into(), y: ((second >> 16) as i16).into() };
        let gesture = match message {
            WM_MOUSEMOVE => Gesture::Move,
            WM_LBUTTONDOWN => Gesture::Press(Button::Left),
            WM_LBUTTONUP => Gesture::Release(Button::Left),
            WM_RBUTTONDOWN => Gesture::Press(Button::Right),
            WM_RBUTTONUP => Gesture::Release(Button::Right),
            WM_MBUTTONDOWN => Gesture::Press(Button::Middle),
            WM_MBUTTONUP => Gesture::Release(Button::Middle),
            WM_MOUSEWHEEL | WM_MOUSEHWHEEL => {
                // SAFETY: it writes one point, to a local. The system checks the handle.
                unsafe { ScreenToClient(window, &raw mut at) };
                self.turned += i32::from((first >> 16) as i16);
                let notches = (self.turned / WHEEL_DELTA as i32).clamp(-100, 100) as i8;
                self.turned %= WHEEL_DELTA as i32;
                match message {
                    WM_MOUSEHWHEEL => Gesture::Wheel(notches, 0),
                    _ if first & SHIFT != 0 => Gesture::Wheel(-notches, 0),
                    _ => Gesture::Wheel(0, -notches),
                }
            }
            _ => return None,
        };
        Some(Mouse { gesture, at: Point::new(at.x, at.y), with_ctrl: first & CONTROL != 0 })
    }

    /// Keys that type come as `WM_CHAR`, after the layout has had its say.
    pub(super) fn key(&mut self, message: u32, first: WPARAM, second: LPARAM) -> Option<Keystroke> {
        let (with_alt, with_ctrl, code) = (is_down(VK_MENU), is_down(VK_CONTROL), first as u16);
        let letter = u8::try_from(code)
            .ok()
            .filter(u8::is_ascii_uppercase)
            .map(|it| char::from(it.to_ascii_lowercase()));
        let key = match (message, code) {
            (WM_CHAR, 0xD800..0xDC00) => return self.high_surrogate.replace(code).and(None),
            (WM_CHAR, _) => Key::Char(
                char::decode_utf16(self.high_surrogate.take().into_iter().chain([code]))
                    .last()?
                    .ok()
                    .filter(|it| !it.is_control())?,
            ),
            // Both at once are AltGr, which types.
            _ if with_alt && !with_ctrl => Key::Alt(letter?),
            _ if with_ctrl && !with_alt && letter.is_some() => Key::Ctrl(letter?),
            (_, VK_LEFT) => Key::Left,
            (_, VK_RIGHT) => Key::Right,
            (_, VK_UP) => Key::Up,
            (_, VK_DOWN) => Key::Down,
            (_, VK_PRIOR) => Key::PageUp,
            (_, VK_NEXT) => Key::PageDown,
            (_, VK_HOME) => Key::Home,
            (_, VK_END) => Key::End,
            (_, VK_RETURN) => Key::Enter,
            (_, VK_ESCAPE) => Key::Escape,
            (_, VK_BACK) => Key::Backspace,
            (_, VK_DELETE) => Key::Delete,
            (_, VK_TAB) => {
                if is_down(VK_SHIFT) {
                    Key::BackTab
                } else {
                    Key::Tab
                }
            }
            (_, VK_F1..=VK_F12) => Key::Function((code - VK_F1 + 1) as u8),
            _ => return None,
        };
        let us_symbol = if message == WM_CHAR {
            us_symbol((second >> 16) as u8, is_down(VK_SHIFT) || with_alt)
        } else {
            None
        };
        KeyPress { us_symbol, with_alt, with_ctrl, is_repeat: second >> 30 & 1 == 1 }
            .keystroke(Some(key))
    }
}

/// While a button is down, its release is to come here wherever it happens.
pub(super) fn follow_buttons(window: HWND, gesture: Gesture, first: WPARAM) {
    match gesture {
        // SAFETY: the window belongs to this thread, which is handling its message.
        Gesture::Press(_) => _ = unsafe { SetCapture(window) },
        // SAFETY: it takes nothing, and does nothing if this thread has not captured the mouse.
        Gesture::Release(_) if first & ANY_BUTTON == 0 => _ = unsafe { ReleaseCapture() },
        _ => {}
    }
}
