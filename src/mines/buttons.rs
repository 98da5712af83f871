//! From the mouse buttons to clicks, as Windows had it. Live play and other programs' replays
//! share this machine.

/// What the mouse does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum PointerAction {
    Move,
    LeftDown,
    LeftUp,
    RightDown,
    RightUp,
    MiddleDown,
    MiddleUp,
    /// The second button of a chord goes down, and the replay does not say which.
    ChordDown,
    /// A flag that was set before the recording began.
    EarlyFlag,
}

/// What the buttons ask for. [`Game::move_for`](super::Game::move_for) makes a move of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Click {
    Left,
    Right,
    Chord,
    /// Its right button went down first and marked nothing, so that press was no click of its own.
    ChordFromRight,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Held {
    #[default]
    Nothing,
    Left,
    /// Letting go does nothing more.
    LeftAfterChord,
    Right {
        /// It went down on an open tile or outside the board, and so marked nothing.
        was_idle: bool,
    },
    Both {
        right_was_idle: bool,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Buttons {
    held: Held,
    is_middle_down: bool,
}

impl Buttons {
    /// Real files repeat presses and releases; such an action changes nothing.
    pub(crate) fn follow(&mut self, action: PointerAction, is_on_covered: bool) -> Option<Click> {
        use Held::*;
        use PointerAction::*;
        let chord = |right_was_idle| {
            Some(if right_was_idle { Click::ChordFromRight } else { Click::Chord })
        };
        let (held, click) = match (self.held, action) {
            (held, MiddleDown | MiddleUp) => {
                self.is_middle_down = action == MiddleDown;
                (held, (action == MiddleUp).then_some(Click::Chord))
            }
            (held, EarlyFlag) => (held, Some(Click::Right)),
            (Nothing, LeftDown) => (Left, None),
            (Nothing, RightDown) => (Right { was_idle: !is_on_covered }, Some(Click::Right)),
            (Left, LeftUp) => (Nothing, Some(Click::Left)),
            (LeftAfterChord, LeftUp) | (Right { .. }, RightUp) => (Nothing, None),
            (Right { was_idle }, LeftDown | ChordDown) => (Both { right_was_idle: was_idle }, None),
            (Left | LeftAfterChord, RightDown) | (_, ChordDown) => {
                (Both { right_was_idle: false }, None)
            }
            (Both { right_was_idle }, LeftUp) => (Right { was_idle: false }, chord(right_was_idle)),
            (Both { right_was_idle }, RightUp) => (LeftAfterChord, chord(right_was_idle)),
            (held, _) => (held, None),
        };
        self.held = held;
        click
    }

    /// The click that letting go would make.
    pub(crate) fn coming_click(self) -> Option<Click> {
        if self.is_middle_down {
            return Some(Click::Chord);
        }
        match self.held {
            Held::Both { .. } => Some(Click::Chord),
            Held::Left => Some(Click::Left),
            _ => None,
        }
    }

    pub(crate) fn is_middle_down(self) -> bool {
        self.is_middle_down
    }
}

/// Clicks by kind, wasted ones too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Clicks {
    pub(crate) left: u32,
    pub(crate) right: u32,
    pub(crate) double: u32,
}

impl Clicks {
    /// A chord outside the board is no click, though any other is.
    pub(crate) fn count(&mut self, click: Click, is_on_board: bool) {
        match click {
            Click::Left => self.left += 1,
            Click::Right => self.right += 1,
            Click::Chord | Click::ChordFromRight => self.double += u32::from(is_on_board),
        }
        if click == Click::ChordFromRight {
            self.right = self.right.saturating_sub(1);
        }
    }

    pub(crate) fn total(self) -> usize {
        self.left as usize + self.right as usize + self.double as usize
    }
}

#[cfg(test)]
mod tests {
    use super::PointerAction::*;
    use super::*;

    fn counted(actions: &[PointerAction], is_on_covered: bool) -> [u32; 3] {
        let mut buttons = Buttons::default();
        let mut clicks = Clicks::default();
        for &action in actions {
            if let Some(click) = buttons.follow(action, is_on_covered) {
                clicks.count(click, true);
            }
        }
        [clicks.left, clicks.right, clicks.double]
    }

    #[test]
    fn a_chord_is_one_click_whichever_button_leads() {
        for chord in [
            &[LeftDown, RightDown, LeftUp, RightUp][..],
            &[RightDown, LeftDown, RightUp, LeftUp],
            &[RightDown, ChordDown, LeftUp, RightUp],
            &[MiddleDown, MiddleUp],
        ] {
            assert_eq!(counted(chord, false), [0, 0, 1], "{chord:?}");
        }
    }

    #[test]
    fn a_flag_that_slides_into_a_chord_counts_beside_it() {
        assert_eq!(counted(&[RightDown, LeftDown, LeftUp, RightUp], true), [0, 1, 1]);
    }

    #[test]
    fn repeated_presses_and_releases_change_nothing() {
        assert_eq!(counted(&[LeftUp, LeftDown, LeftDown, LeftUp, LeftUp], true), [1, 0, 0]);
    }
}
