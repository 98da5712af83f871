//! What wakes the event loop.

use std::sync::Arc;
use std::sync::mpsc::Sender;
use std::time::Instant;

use super::keyboard::KeyPress;
use crate::app::Event;

#[cfg_attr(
    not(all(unix, not(target_os = "macos"))),
    expect(dead_code, reason = "only X11 sends all")
)]
pub(super) enum Signal {
    Event(Event),
    /// A key went down, and minifb has it.
    KeyPressed(KeyPress),
    Exposed,
    /// minifb has events to read.
    Stirred,
    /// Another program destroyed the window. minifb must not touch it again.
    Destroyed,
}

/// Sends signals, each with the time at which it arose.
#[derive(Clone)]
pub(super) struct Post(pub(super) Sender<(Instant, Signal)>, pub(super) Option<Waker>);

pub(super) type Waker = Arc<dyn Fn() + Send + Sync>;

impl Post {
    /// Says whether the loop still listens.
    pub(super) fn send(&self, signal: Signal) -> bool {
        let is_heard = self.0.send((Instant::now(), signal)).is_ok();
        self.1.iter().for_each(|wake| wake());
        is_heard
    }
}
