//! The system's clipboard, as the app sees it.

use std::path::PathBuf;

use crate::picture::{Picture, PictureError};

pub(crate) enum Pasted {
    Text(String),
    Picture(Picture),
    /// It was copied in a file manager.
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub(crate) enum PasteError {
    /// It holds nothing of those kinds.
    Empty,
    /// The program that copied it is stuck.
    #[cfg_attr(any(windows, target_os = "macos"), allow(dead_code, reason = "only X11 waits"))]
    NoAnswer,
    /// With the system's words for the cause.
    Unreachable(String),
    Picture(PictureError),
}

impl From<PictureError> for PasteError {
    fn from(error: PictureError) -> Self {
        Self::Picture(error)
    }
}

pub(crate) trait Clipboard {
    fn paste(&mut self) -> Result<Pasted, PasteError>;
    /// Says whether that worked.
    fn copy(&mut self, text: String) -> bool;
}
