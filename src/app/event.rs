//! All that goes into the app, and all that comes out of it but pixels.

use jiff::Zoned;

use super::clipboard::Clipboard;
use super::jobs::{Answer, Errand, Job};
use super::launch::Monitor;
use super::request::Task;
use crate::render::Size;
use crate::store::{Folder, Trouble};
use crate::ui::{Keystroke, Mouse};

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
    Reply(super::request::Answer),
    Trouble(Trouble),
}

pub(crate) enum Effect {
    /// Run this off the window's thread, and bring back its answers.
    Think(Job),
    /// Run these in order, and bring back each answer and what the folder has to report.
    Store(Errand<Folder>),
    Clip(Errand<dyn Clipboard>),
    /// Run this off the window's thread, and bring back its answers.
    Compute(Task<()>),
    /// The same, on a thread of its own.
    ComputeLong(Task<()>),
    /// Run these in order, and bring back each answer and what the folder has to report.
    Folder(Task<Folder>),
    Clipboard(Task<dyn Clipboard>),
    Quit,
}
