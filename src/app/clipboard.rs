//! The system's clipboard, as the app sees it.

use crate::picture::Picture;

pub(crate) enum Pasted {
    Text(String),
    Picture(Picture),
}

pub(crate) trait Clipboard {
    /// `None` if it holds neither.
    fn paste(&mut self) -> Option<Pasted>;
    /// Says whether that worked.
    fn copy(&mut self, text: String) -> bool;
}
