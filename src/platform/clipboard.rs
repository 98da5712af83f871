//! The system's clipboard.

use crate::app::{Clipboard, PasteError, Pasted};
use crate::picture::Picture;

/// Opened at its first use. On X11 a copied text lasts as long as this does, and then passes to the
/// clipboard manager, if the desktop has one.
#[derive(Default)]
pub(super) struct SystemClipboard(Option<arboard::Clipboard>);

impl From<arboard::Error> for PasteError {
    fn from(error: arboard::Error) -> Self {
        match error {
            arboard::Error::ContentNotAvailable => Self::Empty,
            error => Self::Unreachable(error.to_string()),
        }
    }
}

impl SystemClipboard {
    fn open(&mut self) -> Result<&mut arboard::Clipboard, arboard::Error> {
        let clipboard = self.0.take().map_or_else(arboard::Clipboard::new, Ok)?;
        Ok(self.0.insert(clipboard))
    }

    #[cfg(all(unix, not(target_os = "macos")))]
    fn picture(&mut self) -> Result<Option<Picture>, PasteError> {
        Ok(super::x11::selection::picture()?.map(|bytes| Picture::decode(&bytes)).transpose()?)
    }

    /// arboard asks for `CF_DIBV5`, which Wine makes wrongly of a `CF_BITMAP`.
    #[cfg(windows)]
    fn picture(&mut self) -> Result<Option<Picture>, PasteError> {
        use clipboard_win::formats::{CF_DIB, RawData};
        if !clipboard_win::is_format_avail(CF_DIB) {
            return self.decoded_picture();
        }
        let bytes: Vec<u8> = clipboard_win::get_clipboard(RawData(CF_DIB))
            .map_err(|error| PasteError::Unreachable(error.to_string()))?;
        Ok(Some(Picture::of_bitmap(&bytes)?))
    }

    #[cfg(target_os = "macos")]
    fn picture(&mut self) -> Result<Option<Picture>, PasteError> {
        self.decoded_picture()
    }

    #[cfg(any(windows, target_os = "macos"))]
    fn decoded_picture(&mut self) -> Result<Option<Picture>, PasteError> {
        match self.open()?.get_image() {
            Ok(image) => Ok(Picture::of_rgba(image.width, image.height, image.bytes.into_owned())),
            Err(arboard::Error::ContentNotAvailable) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }
}

impl Clipboard for SystemClipboard {
    fn paste(&mut self) -> Result<Pasted, PasteError> {
        if let Some(picture) = self.picture()? {
            return Ok(Pasted::Picture(picture));
        }
        let clipboard = self.open()?;
        if let Some(path) = clipboard.get().file_list().into_iter().flatten().next() {
            return Ok(Pasted::File(path));
        }
        Ok(Pasted::Text(clipboard.get_text()?))
    }

    fn copy(&mut self, text: String) -> bool {
        self.open().is_ok_and(|clipboard| clipboard.set_text(text).is_ok())
    }
}
