//! What makes a player better: the solver's knowledge, applied to their games.

pub(crate) mod four;
pub(crate) mod review;
