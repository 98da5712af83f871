//! A desktop that has nothing but minifb. The mouse is polled, so a click that is over between two
//! polls goes unseen.

use std::time::Duration;

use minifb::{Key, MouseButton, MouseMode, Window};

use super::desktop::Desktop;
use super::signal::{Post, Signal};
use crate::app::{Event, Monitor};
use crate::render::{Point, Size};
use crate::ui::{Button, Gesture, Mouse};

const BUTTONS: [(MouseButton, Button); 3] = [
    (MouseButton::Left, Button::Left),
    (MouseButton::Middle, Button::Middle),
    (MouseButton::Right, Button::Right),
];

#[derive(Default)]
pub(super) struct Portable {
    pointer: Point,
    are_down: [bool; BUTTONS.len()],
    has_focus: bool,
}

impl Desktop for Portable {
    /// minifb cannot tell, so this is a modest laptop's.
    fn monitor(&self) -> Monitor {
        Monitor::new(Size::new(1440, 900), Monitor::USUAL_DPI)
    }

    fn adopt(&mut self, _: &Window, _: &Post) -> anyhow::Result<()> {
        *self = Self::default();
        Ok(())
    }

    fn poll(&mut self, window: &mut Window, post: &Post) -> Duration {
        let position = window.get_unscaled_mouse_pos(MouseMode::Pass);
        let at = position.map_or(self.pointer, |(x, y)| Point::new(x as i32, y as i32));
        let with_ctrl = window.is_key_down(Key::LeftCtrl) || window.is_key_down(Key::RightCtrl);
        let send =
            |gesture| post.send(Signal::Event(Event::Mouse(Mouse { gesture, at, with_ctrl })));
        if std::mem::replace(&mut self.pointer, at) != at {
            send(Gesture::Move);
        }
        for (was_down, (raw, button)) in self.are_down.iter_mut().zip(BUTTONS) {
            let is_down = window.get_mouse_down(raw);
            if std::mem::replace(was_down, is_down) != is_down {
                send(if is_down { Gesture::Press(button) } else { Gesture::Release(button) });
            }
        }
        if let Some((right, up)) = window.get_scroll_wheel() {
            let notch = |turn: f32| i8::from(turn < 0.0) - i8::from(turn > 0.0);
            send(Gesture::Wheel(notch(right), notch(up)));
        }
        // On macOS minifb has this backwards, and not even that reliably.
        let has_focus = cfg!(target_os = "macos") || window.is_active();
        if std::mem::replace(&mut self.has_focus, has_focus) != has_focus {
            post.send(if has_focus { Signal::Exposed } else { Signal::Event(Event::FocusLost) });
        }
        Duration::from_millis(if has_focus { 2 } else { 10 })
    }

    fn resize(&mut self, _: Size, _: Size) -> bool {
        false
    }
}
