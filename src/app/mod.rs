//! The whole program as a state machine: events in, effects and pixels out.
//!
//! It has no clock, disk or thread. Time arrives with each event; thinking and saving leave as
//! effects and come back as events. So a test can play a whole game with no display.

mod asking;
mod clipboard;
mod context;
mod dialog;
mod double_click;
mod event;
mod files;
mod four;
mod grader;
mod help;
mod history;
mod input;
mod launch;
mod layer;
mod look_choice;
mod menus;
mod message;
mod mines;
mod notices;
mod pasting;
mod playback;
mod request;
mod screen;
mod shell;
mod sizing;
mod stack;
mod stopwatch;
#[cfg(test)]
mod tests;

pub(crate) use clipboard::{Clipboard, PasteError, Pasted};
pub(crate) use event::{Effect, Event, Millis};
pub(crate) use launch::{Launch, Monitor, Start, Surroundings};
pub(crate) use request::Task;
pub(crate) use shell::App;
