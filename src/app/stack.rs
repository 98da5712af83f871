//! The screens of one game. The last is shown, and the first is never closed.

use std::any::Any;

use super::context::Context;
use super::screen::{AnyScreen, Change, Command};

pub(super) struct Stack(Vec<Box<dyn AnyScreen>>);

impl Stack {
    pub(super) fn new(first: impl AnyScreen) -> Self {
        Self(vec![Box::new(first)])
    }

    pub(super) fn top(&self) -> &dyn AnyScreen {
        &*self.0[self.0.len() - 1]
    }

    pub(super) fn top_mut(&mut self) -> &mut dyn AnyScreen {
        let last = self.0.len() - 1;
        &mut *self.0[last]
    }

    pub(super) fn takes(&self, command: &dyn Any) -> bool {
        self.0.iter().any(|screen| screen.takes(command))
    }

    pub(super) fn push(&mut self, screen: Box<dyn AnyScreen>, context: &mut Context) {
        self.top_mut().notice(Change::Covered, context);
        self.0.push(screen);
    }

    pub(super) fn pop(&mut self, context: &mut Context) {
        self.keep((self.0.len() - 1).max(1), context);
    }

    fn keep(&mut self, count: usize, context: &mut Context) {
        for mut screen in self.0.drain(count..).rev() {
            screen.notice(Change::Closing, context);
        }
    }

    /// As [`Command::Screen`] says.
    pub(super) fn run(&mut self, command: Box<dyn Any>, context: &mut Context) -> Option<Command> {
        let taker = self.0.iter().rposition(|screen| screen.takes(&*command))?;
        self.keep(taker + 1, context);
        self.top_mut().run(command, context)
    }

    pub(super) fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.0.iter_mut().find_map(|screen| screen.update(context))
    }

    pub(super) fn tell(&mut self, change: Change, context: &mut Context) {
        self.0.iter_mut().for_each(|screen| screen.notice(change, context));
    }

    pub(super) fn tell_sight(&mut self, is_top_in_sight: bool, context: &mut Context) {
        for (depth, screen) in self.0.iter_mut().rev().enumerate() {
            screen.notice(Change::InSight(is_top_in_sight && depth == 0), context);
        }
    }

    #[cfg(test)]
    pub(super) fn find<S: Any>(&self) -> Option<&S> {
        self.0.iter().rev().find_map(|screen| (&**screen as &dyn Any).downcast_ref())
    }
}
