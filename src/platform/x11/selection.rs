//! Fetches a picture from the X11 clipboard. arboard takes only PNG, and gives up on an owner that
//! pauses for 10 ms between the parts of a large one.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::errors::ReplyOrIdError;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, GetPropertyReply, Property, Window,
    WindowClass,
};
use x11rb::rust_connection::RustConnection;

use crate::app::PasteError;
use crate::picture::{MAX_BYTES, PictureError};

/// The lossless ones first.
const FORMATS: [&str; 6] =
    ["image/png", "image/bmp", "image/webp", "image/jpeg", "image/gif", "image/tiff"];
/// An owner may take so long over each part, since many encode the picture only when asked.
const PATIENCE: Duration = Duration::from_secs(8);
const POLLING_PAUSE: Duration = Duration::from_millis(2);

fn unreachable(error: impl Into<ReplyOrIdError>) -> PasteError {
    PasteError::Unreachable(error.into().to_string())
}

/// The bytes of the picture's file. `None` if the clipboard offers none.
pub(in crate::platform) fn picture() -> Result<Option<Vec<u8>>, PasteError> {
    let requestor = Requestor::new()?;
    let targets = requestor.fetch(requestor.atom("TARGETS")?)?.unwrap_or_default();
    for format in FORMATS {
        let format = requestor.atom(format)?;
        if targets.as_chunks().0.contains(&format.to_ne_bytes()) {
            return requestor.fetch(format);
        }
    }
    Ok(None)
}

/// A window that is never shown, to which the owner sends what it is asked for.
struct Requestor {
    connection: RustConnection,
    window: Window,
}

impl Requestor {
    fn new() -> Result<Self, PasteError> {
        let (connection, screen) =
            x11rb::connect(None).map_err(|error| PasteError::Unreachable(error.to_string()))?;
        let window = connection.generate_id().map_err(unreachable)?;
        let root = connection.setup().roots[screen].root;
        let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection
            .create_window(0, window, root, 0, 0, 1, 1, 0, WindowClass::INPUT_ONLY, 0, &events)
            .map_err(unreachable)?;
        Ok(Self { connection, window })
    }

    fn atom(&self, name: &str) -> Result<Atom, PasteError> {
        let cookie = self.connection.intern_atom(false, name.as_bytes()).map_err(unreachable)?;
        Ok(cookie.reply().map_err(unreachable)?.atom)
    }

    /// `None` if there is no owner, or it refuses.
    fn fetch(&self, target: Atom) -> Result<Option<Vec<u8>>, PasteError> {
        let property = self.atom("RETROMINES_PASTE")?;
        self.connection
            .convert_selection(
                self.window,
                self.atom("CLIPBOARD")?,
                target,
                property,
                x11rb::CURRENT_TIME,
            )
            .map_err(unreachable)?;
        let is_sent = self.wait_for(|event| match event {
            Event::SelectionNotify(answer) => Some(answer.property != x11rb::NONE),
            _ => None,
        })?;
        if !is_sent {
            return Ok(None);
        }
        let comes_in_parts = self.atom("INCR")?;
        let whole = self.take(property)?;
        if whole.type_ != comes_in_parts {
            return Ok(Some(whole.value));
        }
        let mut bytes = Vec::new();
        while bytes.len() <= MAX_BYTES {
            self.wait_for(|event| {
                matches!(event, Event::PropertyNotify(it) if it.state == Property::NEW_VALUE)
                    .then_some(())
            })?;
            let part = self.take(property)?.value;
            if part.is_empty() {
                return Ok(Some(bytes));
            }
            bytes.extend(part);
        }
        Err(PictureError::TooLarge.into())
    }

    /// Deleting the property asks for the next part.
    fn take(&self, property: Atom) -> Result<GetPropertyReply, PasteError> {
        let words = MAX_BYTES as u32 / 4 + 1;
        let cookie =
            self.connection.get_property(true, self.window, property, AtomEnum::ANY, 0, words);
        cookie.map_err(unreachable)?.reply().map_err(unreachable)
    }

    fn wait_for<T>(&self, wanted: impl Fn(Event) -> Option<T>) -> Result<T, PasteError> {
        self.connection.flush().map_err(unreachable)?;
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            match self.connection.poll_for_event().map_err(unreachable)?.map(&wanted) {
                Some(Some(found)) => return Ok(found),
                Some(None) => {}
                None => std::thread::sleep(POLLING_PAUSE),
            }
        }
        Err(PasteError::NoAnswer)
    }
}
