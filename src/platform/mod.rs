//! The only code that knows the window system, the clock and threads: events in, frames out.

mod clipboard;
mod desktop;
mod event_loop;
mod keyboard;
mod portable;
mod signal;
mod surface;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
mod workers;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::sync::mpsc;

use crate::app::{App, Launch, Surroundings};
use crate::language::Language;
use crate::store::{self, Folder};
use desktop::Desktop;
use event_loop::EventLoop;
use signal::Post;
use surface::Surface;
use workers::Workers;

#[cfg(windows)]
pub(crate) use windows::console::{attach_console, tell_without_console};

fn desktop() -> anyhow::Result<Box<dyn Desktop>> {
    #[cfg(all(unix, not(target_os = "macos")))]
    let native = x11::X11::connect()?;
    #[cfg(windows)]
    let native = windows::Windows::new()?;
    #[cfg(target_os = "macos")]
    let native = portable::Portable::default();
    let is_portable = std::env::var_os("RETROMINES_PORTABLE_INPUT").is_some();
    Ok(if is_portable { Box::new(portable::Portable::default()) } else { Box::new(native) })
}

/// Runs the game until its window is closed.
pub(crate) fn play(launch: Launch, entropy: u64) -> anyhow::Result<()> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    unix::return_large_blocks();
    let desktop = desktop()?;
    let mut folder = Folder::of_user();
    let memory = store::recall(&mut folder, |saved| launch.resumes(saved));
    memory.troubles.iter().for_each(workers::warn);
    let surroundings = Surroundings {
        locale: sys_locale::get_locale().map_or(Language::English, |tag| Language::of_locale(&tag)),
        monitor: desktop.monitor(),
        entropy,
    };
    let (sender, signals) = mpsc::channel();
    let post = Post(sender, desktop.waker());
    #[cfg(unix)]
    unix::close_on_signal(post.clone())?;
    #[cfg(windows)]
    windows::console::leave_console();
    let mut app = App::new(launch, memory, surroundings);
    let surface = Surface::open(&mut app, desktop, post.clone())?;
    EventLoop::new(app, surface, Workers::start(folder, &post)).run(&signals)
}
