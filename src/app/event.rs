//! All that goes into the app, and all that comes out of it but pixels.

use jiff::Zoned;

use super::clipboard::Clipboard;
use super::launch::Monitor;
use super::request::{Answer, Task};
use crate::render::Size;
use crate::store::{Folder, Trouble};
use crate::ui::{Keystroke, Mouse};
use crate::user_files::UserFiles;

/// Milliseconds on a clock that never jumps.
pub(crate) type Millis = u64;

pub(crate) enum Event {
    Key(Keystroke),
    /// In the window's pixels.
    Mouse(Mouse),
    Resized(Size),
    FocusLost,
    #[cfg_attr(not(windows), allow(dead_code, reason = "only Windows tells"))]
    Monitor(Monitor),
    #[cfg_attr(target_os = "macos", allow(dead_code, reason = "minifb does not tell"))]
    Minimised,
    Tick,
    Close,
    /// The wall clock and the time zone. It comes before any input, and again when the second has
    /// changed.
    Date(Zoned),
    Answer(Answer),
    Trouble(Trouble),
    /// What the data folder could not take before has now been saved.
    CaughtUp,
}

/// Work to be run off the window's thread. Its answers come back as events.
pub(crate) enum Effect {
    Compute(Task<()>),
    /// It may take seconds, and must not keep a hint waiting.
    ComputeLong(Task<()>),
    /// To be run in order. What the folder then has to report comes back too.
    Folder(Task<Folder>),
    Clipboard(Task<dyn Clipboard>),
    Files(Task<UserFiles>),
}
