//! The thread that reads the keys of an input method. Xlib waits for ever for one that does not
//! answer, which the window must not.

use std::ffi::CStr;
use std::sync::mpsc::{self, RecvTimeoutError, Sender, TryRecvError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use x11rb::protocol::xproto::Window;

use super::input_method::InputMethod;
use crate::app::Event;
use crate::platform::signal::{Post, Signal};

/// On a busy machine Fcitx 5 can overlook a request, so it is asked again.
const TRIES: usize = 3;
const PATIENCE: Duration = Duration::from_millis(400);
const POLLING_PAUSE: Duration = Duration::from_millis(10);

pub(super) struct Typist {
    /// Nothing is sent. Dropping it ends the thread.
    _wanted: Sender<()>,
    thread: JoinHandle<()>,
}

impl Typist {
    /// `None` if the input method is not there, or does not answer.
    pub(super) fn start(modifiers: &CStr, window: Window, post: &Post) -> Option<Self> {
        for _ in 0..TRIES {
            let (wanted, is_wanted) = mpsc::channel();
            let (opened, is_open) = mpsc::channel();
            let (modifiers, post) = (modifiers.to_owned(), post.clone());
            let thread = thread::spawn(move || {
                let Some(mut method) = InputMethod::open(&modifiers, window.into()) else { return };
                opened.send(()).ok();
                while !method.is_gone() {
                    let keys = method.take_keys();
                    if is_wanted.try_recv() == Err(TryRecvError::Disconnected) {
                        return;
                    }
                    for key in keys {
                        post.send(Signal::Event(Event::Key(key)));
                    }
                    thread::sleep(POLLING_PAUSE);
                }
            });
            match is_open.recv_timeout(PATIENCE) {
                Ok(()) => return Some(Self { _wanted: wanted, thread }),
                Err(RecvTimeoutError::Disconnected) => return None,
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
        None
    }

    pub(super) fn is_reading(&self) -> bool {
        !self.thread.is_finished()
    }
}
