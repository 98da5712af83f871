//! The signals of the process, and its allocator.
#![expect(unsafe_code, reason = "calls into the C library")]

use std::time::{Duration, Instant};

use super::signal::{Post, Signal};
use crate::app::Event;

/// Ctrl+C and logging out close the window. A logout sends several signals at once, so only one
/// that comes much later stops waiting for the disk.
pub(super) fn close_on_signal(post: Post) -> Result<(), ctrlc::Error> {
    let mut first = None;
    let handler = move || {
        if first.get_or_insert_with(Instant::now).elapsed() > Duration::from_secs(2) {
            std::process::exit(1);
        }
        post.send(Signal::Event(Event::Close));
    };
    keeping_nohup(|| ctrlc::set_handler(handler))
}

/// Installs signal handlers, but leaves SIGHUP ignored if it was, as under `nohup`.
fn keeping_nohup<T>(install: impl FnOnce() -> T) -> T {
    // SAFETY: ignoring a signal runs no code of ours.
    let ignore = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    let was_ignored = ignore() == libc::SIG_IGN;
    let result = install();
    if was_ignored {
        ignore();
    }
    result
}

/// glibc would raise its threshold after the first large block is freed, and keep all later ones.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub(super) fn return_large_blocks() {
    // SAFETY: it takes two integers, and may be called at any time.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 256 << 10) };
}
