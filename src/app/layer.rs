//! A screen or a dialog, with the address to which its answers come.

use std::ops::Deref;

use super::context::Context;

/// Names one layer for as long as the window is open.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Address(u64);

impl Address {
    pub(super) fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

pub(super) struct Layer<T: ?Sized> {
    address: Address,
    content: Box<T>,
}

impl<T: ?Sized> Layer<T> {
    /// What `new` asks for is answered to the content that it makes.
    pub(super) fn open(context: &mut Context, new: impl FnOnce(&mut Context) -> Box<T>) -> Self {
        let address = context.new_address();
        context.set_asker(address);
        Self { address, content: new(context) }
    }

    pub(super) fn address(&self) -> Address {
        self.address
    }

    /// The content, to be changed. What is asked of `context` from now on is answered to it.
    pub(super) fn enter(&mut self, context: &mut Context) -> &mut T {
        context.set_asker(self.address);
        &mut self.content
    }
}

impl<T: ?Sized> Deref for Layer<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.content
    }
}
