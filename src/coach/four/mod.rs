//! The coach of Connect Four.

pub(crate) mod lessons;
pub(crate) mod lines;
pub(crate) mod puzzle;
pub(crate) mod review;
mod threats;
