//! Keys, from minifb's callback. Its polled key state would miss a short tap.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::{Duration, Instant};

use minifb::{InputCallback, Key as Raw};

use crate::ui::{Key, Keystroke};

/// A key and its announcement come by two connections, and at most so far apart.
const LONGEST_LAG: Duration = Duration::from_millis(100);
/// How often to look for a key that has been announced and has not come.
const OVERDUE_POLL: Duration = Duration::from_millis(4);

/// The end of Unicode's Latin letters and their accents. Greek and Cyrillic follow.
const LAST_LATIN: char = '\u{36f}';

/// What the window system tells of a key that went down, and minifb does not.
#[derive(Clone, Copy)]
pub(super) struct KeyPress {
    /// The digit or letter that a US keyboard has in its place.
    pub(super) us_symbol: Option<char>,
    pub(super) with_alt: bool,
    pub(super) with_ctrl: bool,
    pub(super) is_repeat: bool,
}

impl KeyPress {
    /// `typed` is what the layout made of it. Shortcuts go by place where that has no Latin letter.
    pub(super) fn keystroke(self, typed: Option<Key>) -> Option<Keystroke> {
        let letter = self.us_symbol.filter(char::is_ascii_lowercase);
        let key = match typed {
            None if self.with_alt => Key::Alt(letter?),
            None if self.with_ctrl => Key::Ctrl(letter?),
            _ => typed?,
        };
        let goes_by_place =
            matches!(key, Key::Char(typed) if letter.is_none() || typed > LAST_LATIN);
        let stands_for = if goes_by_place { self.us_symbol } else { None };
        Some(Keystroke { key, stands_for, is_repeat: self.is_repeat })
    }
}

/// X11 and Windows both number keys as a PC keyboard scans them, X11 from 8 on. With Shift or
/// AltGr a digit's key means what it types: that is how some keyboards reach "+".
#[cfg(not(target_os = "macos"))]
pub(super) fn us_symbol(scan_code: u8, is_shifted: bool) -> Option<char> {
    let rows = [(2, "1234567890"), (16, "qwertyuiop"), (30, "asdfghjkl"), (44, "zxcvbnm")];
    let in_row = |(first, row): (u8, &str)| row.chars().nth(scan_code.checked_sub(first)?.into());
    rows.into_iter().skip(is_shifted.into()).find_map(in_row)
}

/// Clones share one queue.
#[derive(Clone, Default)]
pub(super) struct Keyboard(Rc<RefCell<State>>);

#[derive(Default)]
struct State {
    keys: VecDeque<Keystroke>,
    held: Vec<Raw>,
    /// Whether the last key to go down was down already.
    is_repeating: bool,
    overdue_since: Option<Instant>,
}

impl Keyboard {
    /// The key that has just been announced. One at a time keeps keys in order with clicks.
    pub(super) fn announce(&self, press: KeyPress) -> Option<Keystroke> {
        let mut state = self.0.borrow_mut();
        let typed = state.keys.pop_front().map(|keystroke| keystroke.key);
        state.overdue_since = typed.is_none().then(Instant::now);
        press.keystroke(typed)
    }

    pub(super) fn take_all(&self) -> Vec<Keystroke> {
        self.0.borrow_mut().keys.drain(..).collect()
    }

    /// How soon to look again, while a key or its announcement may still come.
    pub(super) fn next_look(&self) -> Option<Duration> {
        let state = self.0.borrow();
        let is_overdue = state.overdue_since.is_some_and(|since| since.elapsed() < LONGEST_LAG);
        if is_overdue {
            return Some(OVERDUE_POLL);
        }
        (!state.keys.is_empty()).then_some(LONGEST_LAG)
    }

    /// Their release goes to whichever window has the focus next.
    pub(super) fn release_all(&self) {
        self.0.borrow_mut().held.clear();
    }
}

impl InputCallback for Keyboard {
    fn add_char(&mut self, code: u32) {
        let mut state = self.0.borrow_mut();
        // macOS types its function keys as private letters.
        let is_text =
            |letter: &char| !letter.is_control() && !('\u{f700}'..='\u{f8ff}').contains(letter);
        if !state.is_alt_down() && !state.is_ctrl_down() {
            state.push(char::from_u32(code).filter(is_text).map(Key::Char));
        }
    }

    fn set_key_state(&mut self, key: Raw, is_down: bool) {
        let mut state = self.0.borrow_mut();
        state.is_repeating = is_down && state.held.contains(&key);
        state.held.retain(|&held| held != key);
        if is_down {
            state.held.push(key);
            let named = state.named(key);
            state.push(named);
        }
    }
}

impl State {
    fn push(&mut self, key: Option<Key>) {
        let is_repeat = self.is_repeating;
        self.keys.extend(key.map(|key| Keystroke { is_repeat, ..key.into() }));
    }

    fn holds(&self, keys: [Raw; 2]) -> bool {
        keys.iter().any(|key| self.held.contains(key))
    }

    /// On macOS the key types letters of its own.
    fn is_alt_down(&self) -> bool {
        !cfg!(target_os = "macos") && self.holds([Raw::LeftAlt, Raw::RightAlt])
    }

    fn is_ctrl_down(&self) -> bool {
        self.holds([Raw::LeftCtrl, Raw::RightCtrl])
            || cfg!(target_os = "macos") && self.holds([Raw::LeftSuper, Raw::RightSuper])
    }

    /// `None` for a key that types a letter, or does nothing.
    fn named(&self, key: Raw) -> Option<Key> {
        let offset_within =
            |first: Raw, last: Raw| (first..=last).contains(&key).then(|| key as u8 - first as u8);
        let letter = || Some(char::from(b'a' + offset_within(Raw::A, Raw::Z)?));
        Some(match key {
            _ if self.is_alt_down() => Key::Alt(letter()?),
            _ if self.is_ctrl_down() && letter().is_some() => Key::Ctrl(letter()?),
            Raw::Left => Key::Left,
            Raw::Right => Key::Right,
            Raw::Up => Key::Up,
            Raw::Down => Key::Down,
            Raw::PageUp => Key::PageUp,
            Raw::PageDown => Key::PageDown,
            Raw::Home => Key::Home,
            Raw::End => Key::End,
            Raw::Enter | Raw::NumPadEnter => Key::Enter,
            Raw::Escape => Key::Escape,
            Raw::Tab if self.holds([Raw::LeftShift, Raw::RightShift]) => Key::BackTab,
            Raw::Tab => Key::Tab,
            Raw::Backspace => Key::Backspace,
            Raw::Delete => Key::Delete,
            _ => Key::Function(1 + offset_within(Raw::F1, Raw::F12)?),
        })
    }
}
