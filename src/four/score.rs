//! What a position is worth when both sides play their best.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Win,
    Draw,
    Loss,
}
