//! The threads that keep the window from ever waiting: two think, one reads and writes, and one
//! talks to the clipboard.

use std::io::{self, Write};
use std::sync::mpsc::{self, Sender};
use std::thread::{self, JoinHandle};

use super::clipboard::SystemClipboard;
use super::signal::{Post, Signal};
use crate::app::{Clipboard, Errand, Event, Job};
use crate::store::{Folder, Trouble};

pub(super) struct Workers {
    quick_jobs: Sender<Job>,
    long_jobs: Sender<Job>,
    errands: Sender<Errand<Folder>>,
    clips: Sender<Errand<dyn Clipboard>>,
    storekeeper: JoinHandle<()>,
}

impl Workers {
    pub(super) fn start(mut folder: Folder, post: &Post) -> Self {
        let ((errands, queue), answers) = (mpsc::channel::<Errand<Folder>>(), post.clone());
        let storekeeper = thread::spawn(move || {
            for errand in queue {
                let answer = errand.run(&mut folder);
                for trouble in folder.take_reports() {
                    warn(&trouble);
                    answers.send(Signal::Event(Event::Trouble(trouble)));
                }
                answers.send(Signal::Event(Event::Answer(answer)));
            }
        });
        let (quick_jobs, long_jobs) = (thinker(post.clone()), thinker(post.clone()));
        let ((clips, queue), answers) = (mpsc::channel::<Errand<dyn Clipboard>>(), post.clone());
        thread::spawn(move || {
            let clipboard = &mut SystemClipboard::default();
            queue.into_iter().for_each(|errand| {
                _ = answers.send(Signal::Event(Event::Answer(errand.run(clipboard))))
            });
        });
        Self { quick_jobs, long_jobs, errands, clips, storekeeper }
    }

    pub(super) fn think(&self, job: Job) {
        let jobs = if job.is_long { &self.long_jobs } else { &self.quick_jobs };
        jobs.send(job).expect("a thinker lives as long as its queue");
    }

    pub(super) fn clip(&self, errand: Errand<dyn Clipboard>) {
        self.clips.send(errand).expect("its thread lives as long as its queue");
    }

    pub(super) fn store(&self, errand: Errand<Folder>) {
        self.errands.send(errand).expect("the storekeeper lives as long as its queue");
    }

    /// Waits for every errand to be done. Nobody needs the answers to jobs any more.
    pub(super) fn finish(self) {
        drop(self.errands);
        self.storekeeper.join().expect("the storekeeper reports its failures as events");
    }
}

fn thinker(answers: Post) -> Sender<Job> {
    let (jobs, queue) = mpsc::channel::<Job>();
    thread::spawn(move || {
        for job in queue {
            job.run(|answer| _ = answers.send(Signal::Event(Event::Answer(answer))));
        }
    });
    jobs
}

/// The terminal has room for the whole path. It may have been closed, which must stop no saving.
pub(super) fn warn(trouble: &Trouble) {
    writeln!(io::stderr(), "warning: {trouble}").ok();
}
