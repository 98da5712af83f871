//! The computer's levels.

pub(super) mod computer;
pub(super) mod lookahead;
