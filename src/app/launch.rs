//! What the app is told when it starts.

use crate::bot::no_guess::BoardGrade;
use crate::document::Document;
use crate::language::Language;
use crate::mines::{Board, Field, Opening};
use crate::render::Size;
use crate::store::SavedGame;

/// What the command line asks for.
#[derive(Clone, Default)]
pub(crate) struct Launch {
    pub(crate) start: Start,
    pub(crate) shows_four: bool,
    /// It is shown over the game.
    pub(crate) document: Option<Document>,
    pub(crate) seed: Option<u64>,
    pub(crate) opening: Option<Opening>,
    pub(crate) no_guess: bool,
    /// It implies `no_guess`.
    pub(crate) grade: Option<BoardGrade>,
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
    /// Whether a game that was left in progress is one that this start asks for. Others wait.
    pub(crate) fn resumes(&self, saved: &SavedGame) -> bool {
        let is_asked_for = match self.start {
            Start::AsLastTime => true,
            Start::Board(board) => board == saved.recording.field().board(),
            Start::Field(_) => false,
        };
        is_asked_for
            && self.seed.is_none()
            && (saved.recording.metadata.no_guess || !self.no_guess)
            && (self.grade.is_none() || self.grade == BoardGrade::of_game(&saved.recording))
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
    pub(super) size: Size,
    pub(super) dpi: i32,
    /// The largest that the inside of a window can be.
    pub(super) room: Size,
}

impl Monitor {
    pub(crate) const USUAL_DPI: i32 = 96;
    /// The tallest of the common ones, which is GNOME's, at the usual dpi.
    pub(crate) const TITLE_BAR: i32 = 37;
    /// What is left for a panel, where the desktop does not tell.
    const PANEL: i32 = 19;

    pub(crate) const fn new(size: Size, dpi: i32) -> Self {
        let work_area = Size::new(size.width, size.height - Self::PANEL * dpi / Self::USUAL_DPI);
        Self::with_work_area(size, dpi, work_area)
    }

    /// `work_area` is what the desktop's panels leave.
    pub(crate) const fn with_work_area(size: Size, dpi: i32, work_area: Size) -> Self {
        let title_bar = Self::TITLE_BAR * dpi / Self::USUAL_DPI;
        Self { size, dpi, room: Size::new(work_area.width, work_area.height - title_bar) }
    }
}
