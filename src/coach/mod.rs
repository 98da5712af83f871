//! What makes a player better: the solver's knowledge, applied to their games.

pub(crate) mod click_puzzle;
pub(crate) mod drill;
pub(crate) mod exercise;
pub(crate) mod four;
pub(crate) mod grading;
pub(crate) mod improvement;
pub(crate) mod mastery;
pub(crate) mod mistakes;
pub(crate) mod path;
pub(crate) mod progress;
pub(crate) mod puzzle;
pub(crate) mod rating;
pub(crate) mod review;
pub(crate) mod speed;
pub(crate) mod waste;
pub(crate) mod workout;
