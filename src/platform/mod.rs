//! The only code that knows the window system, the clock and threads: events in, frames out.

mod event_loop;
mod keyboard;
mod portable;
mod surface;
mod workers;
#[cfg(all(unix, not(target_os = "macos")))]
mod x11;

use std::sync::mpsc::{self, Sender};
use std::time::{Duration, Instant};

use minifb::Window;

use crate::app::{App, Event, Launch, Monitor, Surroundings};
use crate::language::Language;
use crate::render::Size;
use crate::store::{self, Folder};
use event_loop::EventLoop;
use surface::Surface;
use workers::Workers;

/// What wakes the loop.
#[cfg_attr(
    not(all(unix, not(target_os = "macos"))),
    expect(dead_code, reason = "only X11 sends all")
)]
enum Signal {
    Event(Event),
    /// A key went down, and minifb has it. The digit is the one printed on that key.
    KeyPressed {
        digit: Option<char>,
    },
    Exposed,
    /// Another program destroyed the window. minifb must not touch it again.
    Destroyed,
}

/// Sends signals, each with the time at which it arose.
#[derive(Clone)]
struct Post(Sender<(Instant, Signal)>);

impl Post {
    /// Says whether the loop still listens.
    fn send(&self, signal: Signal) -> bool {
        self.0.send((Instant::now(), signal)).is_ok()
    }
}

/// What minifb lacks, done as well as the system allows.
trait Desktop {
    fn monitor(&self) -> Monitor;

    /// Starts sending the window's events.
    fn adopt(&mut self, window: &Window, post: &Post) -> anyhow::Result<()>;

    /// Sends what only looking can tell. Returns how soon to look again.
    fn poll(&mut self, window: &mut Window, post: &Post) -> Duration;

    /// False if it takes a new window.
    fn resize(&mut self, size: Size, least: Size) -> bool;

    /// Whether each key is announced by a [`Signal::KeyPressed`].
    fn announces_keys(&self) -> bool;
}

fn desktop() -> anyhow::Result<Box<dyn Desktop>> {
    #[cfg(all(unix, not(target_os = "macos")))]
    if std::env::var_os("RETROMINES_PORTABLE_INPUT").is_none() {
        return Ok(Box::new(x11::X11::connect()?));
    }
    Ok(Box::new(portable::Portable::default()))
}

/// Ctrl+C and logging out keep the game, as the close button does. A second signal does not wait.
fn close_on_signal(post: Post) -> Result<(), ctrlc::Error> {
    let mut is_repeated = false;
    ctrlc::set_handler(move || {
        if std::mem::replace(&mut is_repeated, true) {
            std::process::exit(1);
        }
        post.send(Signal::Event(Event::Close));
    })
}

/// Runs the game until its window is closed.
pub(crate) fn play(launch: Launch, entropy: u64) -> anyhow::Result<()> {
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
    let post = Post(sender);
    close_on_signal(post.clone())?;
    let mut app = App::new(launch, memory, surroundings);
    let surface = Surface::open(&mut app, desktop, post.clone())?;
    EventLoop::new(app, surface, Workers::start(folder, &post)).run(&signals)
}
