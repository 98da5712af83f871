//! Work that leaves the window's thread, and its answers, which come back as events.
//!
//! A screen or dialog asks through [`Context`], and names the function that is to receive the
//! answer. It keeps the [`Request`] beside the position that the work is about. Dropping or
//! replacing the request cancels the work and discards its answer, so an answer can never be shown
//! for another position.

use std::any::Any;
use std::panic::{AssertUnwindSafe, catch_unwind};

use super::context::Context;
use super::layer::Address;
use super::screen::Command;
use crate::cancel::Cancel;

/// Guards work that has been asked for. The default waits for nothing.
#[derive(Default)]
#[must_use = "dropping a request cancels it"]
pub(super) struct Request(Option<Cancel>);

impl Request {
    /// Whether the work has neither given its last answer nor failed.
    pub(super) fn is_waiting(&self) -> bool {
        self.0.as_ref().is_some_and(|closed| !closed.is_cancelled())
    }

    pub(super) fn cancel(&mut self) {
        *self = Self::default();
    }

    /// Gives up the guard: the answer arrives as long as whoever asked is still there.
    pub(super) fn detach(mut self) {
        self.0 = None;
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        if let Some(closed) = &self.0 {
            closed.cancel();
        }
    }
}

/// What the receiver of an answer returns: nothing, or a command to follow. A dialog that returns
/// a command is closed first.
pub(super) trait FollowUp {
    fn command(self) -> Option<Command>;
}

impl FollowUp for () {
    fn command(self) -> Option<Command> {
        None
    }
}

impl FollowUp for Option<Command> {
    fn command(self) -> Option<Command> {
        self
    }
}

/// Hands a value to the screen or the form that asked for it.
pub(super) type Delivery = Box<dyn FnOnce(&mut dyn Any, &mut Context) -> Option<Command> + Send>;

/// Binds a value to its receiver. `S` must be the type of the screen or the form that is asking.
pub(super) fn delivery<S: Any, T: Send + 'static, F: FollowUp>(
    value: T,
    receive: impl FnOnce(&mut S, T, &mut Context) -> F + Send + 'static,
) -> Delivery {
    Box::new(|asker, context| {
        let asker = asker.downcast_mut().expect("the receiver belongs to whoever asked");
        receive(asker, value, context).command()
    })
}

pub(super) enum Content {
    /// More is to come.
    Part(Delivery),
    Last(Delivery),
    /// The work panicked.
    Failure,
}

/// A result on its way back.
pub(crate) struct Answer {
    pub(super) asker: Address,
    closed: Cancel,
    content: Content,
}

impl Answer {
    /// `None` if its request has been dropped. All but a part end the request's waiting.
    pub(super) fn accept(self) -> Option<Content> {
        if self.closed.is_cancelled() {
            return None;
        }
        if !matches!(self.content, Content::Part(_)) {
            self.closed.cancel();
        }
        Some(self.content)
    }
}

type SendPart<'a> = &'a mut dyn FnMut(Delivery);
type Work<Tool> = Box<dyn FnOnce(&mut Tool, &Cancel, SendPart) -> Delivery + Send>;

/// Work for the thread that has the `Tool`: the data folder, say, or the clipboard.
pub(crate) struct Task<Tool: ?Sized> {
    asker: Address,
    closed: Cancel,
    work: Work<Tool>,
}

impl<Tool: ?Sized> Task<Tool> {
    pub(super) fn new(
        asker: Address,
        work: impl FnOnce(&mut Tool, &Cancel, SendPart) -> Delivery + Send + 'static,
    ) -> (Self, Request) {
        let closed = Cancel::default();
        let request = Request(Some(closed.clone()));
        (Self { asker, closed, work: Box::new(work) }, request)
    }

    /// Does the work, even if nobody waits for it any more. A panic fails this task alone.
    pub(crate) fn run(self, tool: &mut Tool, mut send: impl FnMut(Answer)) {
        let Self { asker, closed, work } = self;
        let mut answer = |content| send(Answer { asker, closed: closed.clone(), content });
        let mut send_part = |part| answer(Content::Part(part));
        match catch_unwind(AssertUnwindSafe(|| work(tool, &closed, &mut send_part))) {
            Ok(last) => answer(Content::Last(last)),
            Err(_) => answer(Content::Failure),
        }
    }
}
