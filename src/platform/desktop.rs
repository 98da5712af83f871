//! What minifb lacks, done as well as each system allows.

use std::time::Duration;

use minifb::Window;

use super::signal::Post;
use crate::app::Monitor;
use crate::render::Size;

pub(super) trait Desktop {
    fn monitor(&self) -> Monitor;

    /// Starts sending the window's events.
    fn adopt(&mut self, window: &Window, post: &Post) -> anyhow::Result<()>;

    /// Sends what only looking can tell. Returns how soon to look again.
    fn poll(&mut self, window: &mut Window, post: &Post) -> Duration;

    /// False if it takes a new window.
    fn resize(&mut self, size: Size, least: Size) -> bool;

    /// Whether each key is announced by a signal.
    fn announces_keys(&self) -> bool;
}
