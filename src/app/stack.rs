//! The screens of one game. The last is shown, and the first is never closed.

use std::any::Any;
use std::collections::VecDeque;

use super::context::Context;
use super::layer::{Address, Layer};
use super::request::Delivery;
use super::screen::{AnyScreen, Change, Command, Opener};
use crate::language::Language;

pub(super) struct Stack {
    screens: Vec<Layer<dyn AnyScreen>>,
    /// What answers have called for. It waits until this game is shown.
    follow_ups: VecDeque<Command>,
    in_sight: Option<Address>,
}

impl Stack {
    pub(super) fn new<S: AnyScreen>(
        context: &mut Context,
        first: impl FnOnce(&mut Context) -> S,
    ) -> Self {
        let first = Layer::<dyn AnyScreen>::open(context, |context| Box::new(first(context)));
        Self { screens: vec![first], follow_ups: VecDeque::new(), in_sight: None }
    }

    pub(super) fn top(&self) -> &dyn AnyScreen {
        &*self.screens[self.screens.len() - 1]
    }

    pub(super) fn top_address(&self) -> Address {
        self.screens[self.screens.len() - 1].address()
    }

    pub(super) fn enter_top(&mut self, context: &mut Context) -> &mut dyn AnyScreen {
        let last = self.screens.len() - 1;
        self.screens[last].enter(context)
    }

    pub(super) fn takes(&self, command: &dyn Any) -> bool {
        self.screens.iter().any(|screen| screen.takes(command))
    }

    pub(super) fn push(&mut self, open: Opener<dyn AnyScreen>, context: &mut Context) {
        self.enter_top(context).react_to(Change::Covered, context);
        self.screens.push(Layer::open(context, open));
    }

    pub(super) fn pop(&mut self, context: &mut Context) {
        self.close_all_but((self.screens.len() - 1).max(1), context);
    }

    fn close_all_but(&mut self, count: usize, context: &mut Context) {
        for mut screen in self.screens.drain(count..).rev() {
            screen.enter(context).react_to(Change::Closing, context);
        }
    }

    /// As [`Command::Screen`] says.
    pub(super) fn run(&mut self, command: Box<dyn Any>, context: &mut Context) -> Option<Command> {
        let Some(taker) = self.screens.iter().rposition(|screen| screen.takes(&*command)) else {
            debug_assert!(false, "no screen takes this command");
            context.say(Language::work_failed);
            return None;
        };
        self.close_all_but(taker + 1, context);
        self.enter_top(context).run(command, context)
    }

    pub(super) fn has(&self, address: Address) -> bool {
        self.screens.iter().any(|screen| screen.address() == address)
    }

    /// Hands an answer to the screen that asked for it, if that is still open.
    pub(super) fn deliver(&mut self, asker: Address, delivery: Delivery, context: &mut Context) {
        if let Some(screen) = self.screens.iter_mut().find(|screen| screen.address() == asker) {
            self.follow_ups.extend(delivery(screen.enter(context), context));
        }
    }

    /// The next thing that an answer or a screen calls for.
    pub(super) fn update(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(command) = self.follow_ups.pop_front() {
            return Some(command);
        }
        for screen in &mut self.screens {
            if let Some(command) = screen.enter(context).update(context) {
                return Some(command);
            }
        }
        None
    }

    pub(super) fn tell(&mut self, change: Change, context: &mut Context) {
        for screen in &mut self.screens {
            screen.enter(context).react_to(change, context);
        }
    }

    /// Tells the screen that has gone out of sight, and the one that has come into it.
    pub(super) fn set_in_sight(&mut self, is_top_in_sight: bool, context: &mut Context) {
        let before = self.in_sight;
        self.in_sight = is_top_in_sight.then(|| self.top_address());
        for screen in &mut self.screens {
            let address = Some(screen.address());
            let is_in_sight = address == self.in_sight;
            if is_in_sight != (address == before) {
                screen.enter(context).react_to(Change::InSight(is_in_sight), context);
            }
        }
    }

    /// The topmost screen of this type.
    pub(super) fn find<S: Any>(&self) -> Option<&S> {
        self.screens.iter().rev().find_map(|screen| (&**screen as &dyn Any).downcast_ref())
    }
}
