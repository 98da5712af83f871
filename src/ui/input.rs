//! Keys and mouse gestures, free of any window system.

use crate::language::Language;
use crate::render::{Point, Viewport};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Key {
    Char(char),
    /// A lower-case letter with Alt held.
    Alt(char),
    Function(u8),
    Left,
    Right,
    Up,
    Down,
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

    /// As a menu or the help shows it.
    pub(crate) fn name(self, language: Language) -> String {
        match self {
            Self::SPACE => language.space_key(),
            Self::Char(letter) => letter.to_uppercase().collect(),
            Self::Function(number) => format!("F{number}"),
            Self::Left => "←".into(),
            Self::Right => "→".into(),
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
    /// The digit printed on the key. A French keyboard types `&é"'` where others type `1234`.
    pub(crate) digit: Option<char>,
}

impl Keystroke {
    /// The shortcuts that it may stand for, likeliest first.
    pub(crate) fn shortcuts(self) -> impl Iterator<Item = Key> {
        let key = match self.key {
            Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
            other => other,
        };
        self.digit.map(Key::Char).into_iter().chain([key])
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, digit: None }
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
