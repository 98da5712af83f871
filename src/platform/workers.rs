//! The threads that keep the window from ever waiting: two think, one reads and writes, and one
//! talks to the clipboard.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::clipboard::SystemClipboard;
use super::signal::{Post, Signal};
use crate::app::{Effect, Event};
use crate::store::{Folder, Trouble};

pub(super) struct Workers {
    quick_jobs: Sender<Effect>,
    long_jobs: Sender<Effect>,
    errands: Sender<Effect>,
    clips: Sender<Effect>,
    storekeeper: JoinHandle<()>,
}

impl Workers {
    pub(super) fn start(folder: Folder, post: &Post) -> Self {
        let (errands, storekeeper) = worker(Some(folder), post.clone());
        let [quick_jobs, long_jobs, clips] = [(); 3].map(|()| worker(None, post.clone()).0);
        Self { quick_jobs, long_jobs, errands, clips, storekeeper }
    }

    pub(super) fn send(&self, effect: Effect) {
        let queue = match &effect {
            Effect::Think(job) if job.is_long => &self.long_jobs,
            Effect::ComputeLong(_) => &self.long_jobs,
            Effect::Store(_) | Effect::Folder(_) => &self.errands,
            Effect::Clip(_) | Effect::Clipboard(_) => &self.clips,
            _ => &self.quick_jobs,
        };
        queue.send(effect).expect("a worker lives as long as its queue");
    }

    /// Waits for every errand to be done. Nobody needs the answers to jobs any more.
    pub(super) fn finish(self) {
        drop(self.errands);
        self.storekeeper.join().expect("the storekeeper reports its failures as events");
    }
}

fn worker(mut folder: Option<Folder>, post: Post) -> (Sender<Effect>, JoinHandle<()>) {
    let (sender, queue) = mpsc::channel();
    let thread = thread::spawn(move || {
        let clipboard = &mut SystemClipboard::default();
        let send = |event| _ = post.send(Signal::Event(event));
        for effect in queue {
            match (effect, &mut folder) {
                (Effect::Think(job), _) => job.run(|answer| send(Event::Answer(answer))),
                (Effect::Compute(task) | Effect::ComputeLong(task), _) => {
                    task.run(&mut (), |answer| send(Event::Reply(answer)))
                }
                (Effect::Clip(errand), _) => send(Event::Answer(errand.run(clipboard))),
                (Effect::Clipboard(task), _) => {
                    task.run(clipboard, |answer| send(Event::Reply(answer)))
                }
                (Effect::Store(errand), Some(folder)) => send(Event::Answer(errand.run(folder))),
                (Effect::Folder(task), Some(folder)) => {
                    task.run(folder, |answer| send(Event::Reply(answer)))
                }
                _ => {}
            }
            for trouble in folder.iter_mut().flat_map(Folder::take_reports) {
                warn(&trouble);
                send(Event::Trouble(trouble));
            }
        }
    });
    (sender, thread)
}

/// The terminal has room for the whole path. It may have been closed, which must stop no saving.
pub(super) fn warn(trouble: &Trouble) {
    writeln!(io::stderr(), "warning: {trouble}").ok();
}
