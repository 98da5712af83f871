//! What minifb lacks, done as well as each system allows.

use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use minifb::Window;

use super::signal::{Post, Signal, Waker};
use crate::app::Monitor;
use crate::render::Size;

/// How long to sleep where every event wakes the loop by itself.
pub(super) const FOR_GOOD: Duration = Duration::from_secs(3600);

pub(super) trait Desktop {
    fn monitor(&self) -> Monitor;
    /// A window of this size is about to be made.
    fn expect_window(&mut self, _size: Size) {}
    /// Starts sending the window's events.
    fn adopt(&mut self, window: &Window, post: &Post) -> anyhow::Result<()>;
    /// Sends what only looking can tell. Returns how soon to look again.
    fn poll(&mut self, _window: &mut Window, _post: &Post) -> Duration {
        FOR_GOOD
    }
    /// False if it takes a new window.
    fn resize(&mut self, size: Size, least: Size) -> bool;
    /// Whether keys are now text. Otherwise they are commands, which an input method must let pass.
    fn set_typing(&mut self, _is_typing: bool, _post: &Post) {}
    /// Whether minifb's keys are for now to be ignored.
    fn reads_keys_itself(&self) -> bool {
        false
    }
    /// Whether each key is announced by a signal.
    fn announces_keys(&self) -> bool {
        false
    }
    /// Sleeps until there is a signal, or `timeout` is over.
    fn wait(
        &self,
        signals: &Receiver<(Instant, Signal)>,
        timeout: Duration,
    ) -> Option<(Instant, Signal)> {
        signals.recv_timeout(timeout).ok()
    }
    /// What ends [`Self::wait`], where the signal alone does not.
    fn waker(&self) -> Option<Waker> {
        None
    }
}
