//! What the app is told when it starts.

use crate::language::Language;
use crate::mines::{Board, Field, Opening};
use crate::render::Size;

/// What the command line asks for.
#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub(crate) start: Start,
    pub(crate) shows_four: bool,
    pub(crate) seed: Option<u64>,
    pub(crate) opening: Option<Opening>,
    pub(crate) no_guess: bool,
    pub(crate) scale: Option<u8>,
    pub(crate) language: Option<Language>,
}

#[derive(Clone, Default)]
pub(crate) enum Start {
    #[default]
    AsLastTime,
    Board(Board),
    Field(Field),
}

impl Launch {
    /// Whether the game that was left in progress goes on.
    pub(crate) fn resumes(&self) -> bool {
        self.seed.is_none() && matches!(self.start, Start::AsLastTime)
    }
}

/// What only the system knows.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings {
    pub(crate) locale: Language,
    pub(crate) monitor: Monitor,
    pub(crate) entropy: u64,
}

#[derive(Clone, Copy)]
pub(crate) struct Monitor {
    pub(crate) size: Size,
    pub(crate) dpi: i32,
}

impl Monitor {
    pub(crate) const USUAL_DPI: i32 = 96;
}
