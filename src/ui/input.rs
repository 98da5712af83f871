//! Keys and mouse gestures, free of any window system.

use crate::language::Language;
use crate::render::{Point, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// A lower-case letter with Alt held.
    Alt(char),
    /// A lower-case letter with Ctrl held, or Cmd on macOS.
    Ctrl(char),
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Enter,
    Escape,
    Tab,
    BackTab,
    Backspace,
    Delete,
}

impl Key {
    pub(crate) const SPACE: Self = Self::Char(' ');

    /// Columns to the right and rows down, for an arrow key.
    pub(crate) fn direction(self) -> Option<(i8, i8)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }

    /// Whether it moves a cursor or steps on, and so goes on doing that while it is held.
    pub(crate) fn steps(self) -> bool {
        self.direction().is_some()
            || matches!(self, Self::PageUp | Self::PageDown | Self::Tab | Self::BackTab)
    }

    pub(crate) fn edits_text(self) -> bool {
        matches!(self, Self::Char(_) | Self::Backspace | Self::Delete)
    }

    /// As a menu or the help shows it.
    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::SPACE => language.space_key(),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Ctrl(letter) => format!("{}+{}", language.ctrl_key(), letter.to_uppercase()),
            Self::Delete => language.delete_key(),
            Self::Function(number) => format!("F{number}"),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
            Self::Up => language.up_key(),
            Self::Down => language.down_key(),
            Self::Home => language.home_key(),
            Self::End => language.end_key(),
            Self::Enter => language.enter_key(),
            Self::Escape => "Esc".into(),
            unbound => format!("{unbound:?}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Keystroke {
    pub(crate) key: Key,
    /// The digit or letter that a US keyboard has in its place, where that is meant as a shortcut.
    /// A French keyboard types `&é"'` for `1234`, and a Russian one no Latin letter at all.
    pub(crate) stands_for: Option<char>,
    /// It comes from a key that is being held.
    pub(crate) is_repeat: bool,
}

impl Keystroke {
    /// The shortcuts that it may stand for, likeliest first.
    pub(crate) fn shortcuts(self) -> impl Iterator<Item = Key> {
        let key = match self.key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        self.stands_for.map(Key::Char).into_iter().chain([key])
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, stands_for: None, is_repeat: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Button {
    Left,
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Gesture {
    Move,
    Press(Button),
    Release(Button),
    /// Notches to the right, and down.
    Wheel(i8, i8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mouse {
    pub(crate) gesture: Gesture,
    pub(crate) at: Point,
    pub(crate) with_ctrl: bool,
}

impl Mouse {
    /// The same gesture in the logical pixels of `viewport`.
    pub(crate) fn through(self, viewport: Viewport) -> Self {
        Self { at: viewport.to_logical(self.at), ..self }
    }

    pub(crate) fn is_press(self) -> bool {
        matches!(self.gesture, Gesture::Press(_))
    }
}
