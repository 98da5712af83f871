//! The threads that keep the window from ever waiting: two think, and one each has the data
//! folder, the player's files and the clipboard.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use super::clipboard::SystemClipboard;
use super::signal::{Post, Signal};
use crate::app::{Clipboard, Effect, Event, Task};
use crate::store::{Folder, Trouble};
use crate::user_files::UserFiles;

/// How often the folder is offered what it could not take.
const RETRY_INTERVAL: Duration = Duration::from_millis(500);
/// How long the exit waits for the clipboard, which a stuck program can hold up.
const CLIPBOARD_PATIENCE: Duration = Duration::from_millis(500);

struct Worker<Tool: ?Sized> {
    tasks: Sender<Task<Tool>>,
    /// Nothing is sent. It is closed once the thread has dropped its tool.
    end: Receiver<()>,
}

pub(super) struct Workers {
    quick_thinking: Worker<()>,
    long_thinking: Worker<()>,
    files: Worker<UserFiles>,
    clipboard: Worker<dyn Clipboard>,
    folder: Sender<Task<Folder>>,
    folder_thread: JoinHandle<()>,
}

impl Workers {
    pub(super) fn start(folder: Folder, post: &Post) -> Self {
        let (folder_tasks, queue) = mpsc::channel();
        let folder_post = post.clone();
        Self {
            quick_thinking: start_worker(|| Box::new(()), post),
            long_thinking: start_worker(|| Box::new(()), post),
            files: start_worker(|| Box::new(UserFiles), post),
            clipboard: start_worker::<dyn Clipboard>(|| Box::<SystemClipboard>::default(), post),
            folder: folder_tasks,
            folder_thread: thread::spawn(move || serve_folder(folder, &queue, &folder_post)),
        }
    }

    pub(super) fn send(&self, effect: Effect) {
        let is_sent = match effect {
            Effect::Compute(task) => self.quick_thinking.tasks.send(task).is_ok(),
            Effect::ComputeLong(task) => self.long_thinking.tasks.send(task).is_ok(),
            Effect::Files(task) => self.files.tasks.send(task).is_ok(),
            Effect::Clipboard(task) => self.clipboard.tasks.send(task).is_ok(),
            Effect::Folder(task) => self.folder.send(task).is_ok(),
        };
        assert!(is_sent, "a worker outlives every task, even one that panics");
    }

    /// Waits for the work on the data folder, and for the clipboard, which hands a copied text to
    /// the desktop as it closes. Nobody needs the other answers any more.
    pub(super) fn finish(self) {
        drop(self.folder);
        drop(self.clipboard.tasks);
        self.folder_thread.join().expect("the folder reports its failures as events");
        self.clipboard.end.recv_timeout(CLIPBOARD_PATIENCE).ok();
    }
}

fn start_worker<Tool: ?Sized + 'static>(new_tool: fn() -> Box<Tool>, post: &Post) -> Worker<Tool> {
    let (tasks, queue) = mpsc::channel::<Task<Tool>>();
    let (running, end) = mpsc::channel();
    let post = post.clone();
    thread::spawn(move || {
        let mut tool = new_tool();
        for task in queue {
            task.run(&mut tool, |answer| send(&post, Event::Answer(answer)));
        }
        drop(tool);
        drop(running);
    });
    Worker { tasks, end }
}

fn serve_folder(mut folder: Folder, queue: &Receiver<Task<Folder>>, post: &Post) {
    loop {
        let was_behind = folder.is_behind();
        match queue.recv_timeout(if was_behind { RETRY_INTERVAL } else { Duration::MAX }) {
            Ok(task) => task.run(&mut folder, |answer| send(post, Event::Answer(answer))),
            Err(RecvTimeoutError::Timeout) => folder.retry(),
            Err(RecvTimeoutError::Disconnected) => return folder.retry(),
        }
        for trouble in folder.take_reports() {
            warn(&trouble);
            send(post, Event::Trouble(trouble));
        }
        if was_behind && !folder.is_behind() {
            send(post, Event::CaughtUp);
        }
    }
}

fn send(post: &Post, event: Event) {
    post.send(Signal::Event(event));
}

/// The terminal has room for the whole path. It may have been closed, which must stop no saving.
pub(super) fn warn(trouble: &Trouble) {
    writeln!(io::stderr(), "warning: {trouble}").ok();
}
