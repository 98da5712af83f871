//! How mouse and keys behave in a game. The defaults are the classic ones.

use serde::{Deserialize, Serialize};

use super::codes::Coded;

/// What starts a new game after a loss, besides the smiley and F2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Restart {
    #[default]
    Classic,
    /// Space, or the middle button.
    Quick,
    AtOnce,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub(crate) restart: Restart,
    pub(crate) left_click_chords: bool,
    /// No click or key sets a mark.
    pub(crate) locks_flags: bool,
    pub(crate) keys_follow_pointer: bool,
    pub(crate) shows_tenths: bool,
}

impl Default for Controls {
    fn default() -> Self {
        Self {
            restart: Restart::Classic,
            left_click_chords: true,
            locks_flags: false,
            keys_follow_pointer: false,
            shows_tenths: false,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ControlsRecord {
    restart: u8,
    left_click_chords: bool,
    locks_flags: bool,
    keys_follow_pointer: bool,
    shows_tenths: bool,
}

impl ControlsRecord {
    pub(super) fn of(controls: Controls) -> Self {
        Self {
            restart: controls.restart.to_code(),
            left_click_chords: controls.left_click_chords,
            locks_flags: controls.locks_flags,
            keys_follow_pointer: controls.keys_follow_pointer,
            shows_tenths: controls.shows_tenths,
        }
    }

    pub(super) fn controls(self) -> Controls {
        Controls {
            restart: Restart::from_code(self.restart).unwrap_or_default(),
            left_click_chords: self.left_click_chords,
            locks_flags: self.locks_flags,
            keys_follow_pointer: self.keys_follow_pointer,
            shows_tenths: self.shows_tenths,
        }
    }
}
