//! The coach of Connect Four.

pub(crate) mod puzzle;
pub(crate) mod review;
mod threats;
