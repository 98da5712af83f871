//! The system's clipboard.

use crate::app::{Clipboard, Pasted};
use crate::picture::Picture;

/// Opened at its first use. On X11 a copied text lasts only as long as this does.
#[derive(Default)]
pub(super) struct SystemClipboard(Option<arboard::Clipboard>);

impl SystemClipboard {
    fn open(&mut self) -> Option<&mut arboard::Clipboard> {
        self.0 = self.0.take().or_else(|| arboard::Clipboard::new().ok());
        self.0.as_mut()
    }
}

impl Clipboard for SystemClipboard {
    fn paste(&mut self) -> Option<Pasted> {
        let clipboard = self.open()?;
        match clipboard.get_image() {
            Ok(image) => Picture::of_rgba(image.width, image.height, image.bytes.into_owned())
                .map(Pasted::Picture),
            Err(_) => clipboard.get_text().ok().map(Pasted::Text),
        }
    }

    fn copy(&mut self, text: String) -> bool {
        self.open().is_some_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
