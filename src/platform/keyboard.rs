//! Keys, from minifb's callback. Its polled key state would miss a short tap.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::InputCallback;

use crate::ui::{Key, Keystroke};

/// An input method hands a key on a little after it went down, and wakes nobody.
const INPUT_METHOD_DELAY: Duration = Duration::from_millis(100);

/// Clones share one queue.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    keys: VecDeque<Key>,
    is_alt_down: bool,
    is_shift_down: bool,
    overdue_since: Option<Instant>,
}

impl Keyboard {
    /// The key that has just been announced. One at a time keeps keys in order with clicks.
    pub(super) fn announce(&self, digit: Option<char>) -> Option<Keystroke> {
        let mut state = self.0.borrow_mut();
        let key = state.keys.pop_front();
        state.overdue_since = key.is_none().then(Instant::now);
        key.map(|key| Keystroke { key, digit: digit.filter(|_| matches!(key, Key::Char(_))) })
    }

    pub(super) fn take_all(&self) -> Vec<Keystroke> {
        self.0.borrow_mut().keys.drain(..).map(Keystroke::from).collect()
    }

    /// How soon to look again, while an announced key may still come.
    pub(super) fn patience(&self) -> Option<Duration> {
        let since = self.0.borrow().overdue_since?;
        (since.elapsed() < INPUT_METHOD_DELAY).then_some(Duration::from_millis(4))
    }

    /// Their release goes to whichever window has the focus next.
    pub(super) fn release_modifiers(&self) {
        let mut state = self.0.borrow_mut();
        (state.is_alt_down, state.is_shift_down) = (false, false);
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let mut state = self.0.borrow_mut();
        // macOS types its function keys as private letters.
        let is_text =
            |letter: &char| !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(letter);
        let typed = char::from_u32(code).filter(|letter| is_text(letter) && !state.is_alt_down);
        state.keys.extend(typed.map(Key::Char));
    }

    fn set_key_state(&mut self, key: minifb::Key, is_down: bool) {
        let mut state = self.0.borrow_mut();
        match key {
            minifb::Key::LeftAlt => state.is_alt_down = is_down,
            minifb::Key::LeftShift | minifb::Key::RightShift => state.is_shift_down = is_down,
            _ if is_down => {
                let named = state.named(key);
                state.keys.extend(named);
            }
            _ => {}
        }
    }
}

impl State {
    /// `None` for a key that types a letter, or does nothing.
    fn named(&self, key: minifb::Key) -> Option<Key> {
        use minifb::Key as Raw;
        let offset_within =
            |first: Raw, last: Raw| (first..=last).contains(&key).then(|| key as u8 - first as u8);
        Some(match key {
            _ if self.is_alt_down => Key::Alt(char::from(b'a' + offset_within(Raw::A, Raw::Z)?)),
            Raw::Left => Key::Left,
            Raw::Right => Key::Right,
            Raw::Up => Key::Up,
            Raw::Down => Key::Down,
            Raw::Home => Key::Home,
            Raw::End => Key::End,
            Raw::Enter | Raw::NumPadEnter => Key::Enter,
            Raw::Escape => Key::Escape,
            Raw::Tab if self.is_shift_down => Key::BackTab,
            Raw::Tab => Key::Tab,
            Raw::Backspace => Key::Backspace,
            Raw::Delete => Key::Delete,
            _ => Key::Function(1 + offset_within(Raw::F1, Raw::F12)?),
        })
    }
}
