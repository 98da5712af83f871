//! Where Minesweeper programs differ in what a click does.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Rules {
    /// Otherwise a left click on a number does nothing.
    pub(crate) left_click_chords: bool,
    /// A zero proves its neighbours free. Otherwise it opens none that is flagged.
    pub(crate) floods_sweep_flags: bool,
    /// A right click turns a flag into a question mark, and not into nothing.
    pub(crate) question_marks: bool,
}

impl Rules {
    pub(crate) const OURS: Self =
        Self { left_click_chords: true, floods_sweep_flags: true, question_marks: true };
    /// As the original and its competitive clones play.
    pub(crate) const COMMUNITY: Self =
        Self { left_click_chords: false, floods_sweep_flags: false, question_marks: false };
}
