//! The two threads that keep the window from ever waiting: one thinks, one reads and writes.

use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::{Post, Signal};
use crate::app::{Event, Job};
use crate::four::Computer;
use crate::store::{self, Folder, Reply, Request, Trouble};

pub(super) struct Workers {
    jobs: Sender<Job>,
    requests: Sender<Request>,
    storekeeper: JoinHandle<()>,
}

impl Workers {
    pub(super) fn start(mut folder: Folder, post: &Post) -> Self {
        let ((jobs, job_queue), answers) = (mpsc::channel::<Job>(), post.clone());
        thread::spawn(move || {
            let mut computer = Computer::default();
            for job in job_queue {
                job.run(&mut computer, |answer| {
                    _ = answers.send(Signal::Event(Event::Answer(answer)))
                });
            }
        });
        let ((requests, request_queue), replies) = (mpsc::channel(), post.clone());
        let storekeeper = thread::spawn(move || {
            for reply in
                request_queue.into_iter().flat_map(|request| store::serve(&mut folder, request))
            {
                if let Reply::Trouble(trouble) | Reply::TimeLost(trouble) = &reply {
                    warn(trouble);
                }
                replies.send(Signal::Event(Event::Stored(reply)));
            }
        });
        Self { jobs, requests, storekeeper }
    }

    pub(super) fn think(&self, job: Job) {
        self.jobs.send(job).expect("the thinker lives as long as its queue");
    }

    pub(super) fn store(&self, request: Request) {
        self.requests.send(request).expect("the storekeeper lives as long as its queue");
    }

    /// Waits for every request to be served. Nobody needs the answers to jobs any more.
    pub(super) fn finish(self) {
        drop(self.requests);
        self.storekeeper.join().expect("the storekeeper reports its failures as replies");
    }
}

/// The terminal has room for the whole path, and is still there when the window has closed.
pub(super) fn warn(trouble: &Trouble) {
    anstream::eprintln!("warning: {trouble}");
}
