//! Work that leaves the window's thread. It carries its own copy of what it needs, and whoever
//! asked keeps a [`Pending`] beside the position that it answers. Dropping that cancels a job and
//! orphans its answer, so an answer can never be shown for another position.

use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, OnceLock};

use crate::cancel::Cancel;

/// A result on its way back. It takes effect only when the app receives it, as any event does.
pub(crate) struct Answer(Box<dyn FnOnce() + Send>);

impl Answer {
    pub(super) fn receive(self) {
        self.0();
    }
}

/// The place where one answer is expected.
pub(super) struct Pending<T> {
    slot: Arc<OnceLock<T>>,
    cancel: CancelOnDrop,
}

#[derive(Default)]
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl<T: Send + Sync + 'static> Pending<T> {
    /// With what turns a value into the answer to it.
    fn new() -> (Self, impl FnOnce(T) -> Answer + Send) {
        let slot = Arc::new(OnceLock::new());
        let place = Arc::downgrade(&slot);
        let answer =
            move |value| Answer(Box::new(move || _ = place.upgrade().map(|slot| slot.set(value))));
        (Self { slot, cancel: CancelOnDrop::default() }, answer)
    }

    pub(super) fn ready(&self) -> Option<&T> {
        self.slot.get()
    }

    /// Moves an answer out once it has come, and leaves `None`.
    pub(super) fn take(pending: &mut Option<Self>) -> Option<T> {
        let arrived = pending.take_if(|pending| pending.ready().is_some())?;
        Arc::into_inner(arrived.slot)?.into_inner()
    }
}

impl<T: Send + Sync + 'static, E: Send + Sync + 'static> Pending<Result<T, E>> {
    pub(super) fn success(&self) -> Option<&T> {
        self.ready()?.as_ref().ok()
    }
}

/// The place where a job's findings arrive one by one.
pub(super) struct Findings<T> {
    found: Receiver<T>,
    end: Pending<()>,
}

impl<T> Findings<T> {
    /// Those that have come since the last call.
    pub(super) fn take(&mut self) -> Vec<T> {
        self.found.try_iter().collect()
    }

    pub(super) fn is_finished(&self) -> bool {
        self.end.ready().is_some()
    }
}

type Deliver<'a> = &'a mut dyn FnMut(Answer);

/// Thinking, which can be cancelled.
pub(crate) struct Job {
    work: Box<dyn FnOnce(Deliver) + Send>,
    /// It may take seconds, and must not keep a hint waiting.
    pub(crate) is_long: bool,
}

impl Job {
    pub(super) fn answering<T: Send + Sync + 'static>(
        work: impl FnOnce(&Cancel) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        Self::new(|cancel, _| work(cancel))
    }

    pub(super) fn finding<T: Send + 'static>(
        work: impl FnOnce(&Cancel, &mut dyn FnMut(T)) + Send + 'static,
    ) -> (Self, Findings<T>) {
        let (sender, found) = mpsc::channel();
        let (job, end) = Self::new(move |cancel, deliver| {
            work(cancel, &mut |finding| {
                let sender = sender.clone();
                deliver(Answer(Box::new(move || _ = sender.send(finding))));
            });
        });
        (job.long(), Findings { found, end })
    }

    fn new<T: Send + Sync + 'static>(
        work: impl FnOnce(&Cancel, Deliver) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let (pending, answer) = Pending::new();
        let cancel = pending.cancel.0.clone();
        let work = Box::new(move |deliver: Deliver| {
            if !cancel.is_cancelled() {
                let value = work(&cancel, deliver);
                deliver(answer(value));
            }
        });
        (Self { work, is_long: false }, pending)
    }

    pub(super) fn long(self) -> Self {
        Self { is_long: true, ..self }
    }

    pub(crate) fn run(self, mut deliver: impl FnMut(Answer)) {
        (self.work)(&mut deliver);
    }
}

/// Work on the data folder or the clipboard. It is done even if nobody waits for the answer any
/// more.
pub(crate) struct Errand<Place: ?Sized>(Box<dyn FnOnce(&mut Place) -> Answer + Send>);

impl<Place: ?Sized> Errand<Place> {
    pub(super) fn new<T: Send + Sync + 'static>(
        work: impl FnOnce(&mut Place) -> T + Send + 'static,
    ) -> (Self, Pending<T>) {
        let (pending, answer) = Pending::new();
        (Self(Box::new(|place| answer(work(place)))), pending)
    }

    pub(crate) fn run(self, place: &mut Place) -> Answer {
        self.0(place)
    }
}
