//! A dialog is a [`Form`]: it says what it shows and what its controls do, and this file works it.

use std::any::Any;

use super::context::Context;
use super::screen::{Command, Dialog, Reaction};
use crate::render::{Canvas, Point};
use crate::ui::{DialogBox, Focus, Gesture, Key, Keystroke, Layout, Mouse, Response};

pub(super) trait Form: 'static {
    /// Names its controls.
    type Part: Copy + PartialEq;

    /// The keys that open it, and so close it again.
    const KEYS: &[Key] = &[];
    /// Typed text is not to be lost to a stray letter or a click beside the box.
    const TAKES_TEXT: bool = false;

    fn content(&self, context: &Context) -> DialogBox<Self::Part>;

    fn act(&mut self, part: Self::Part, context: &mut Context) -> Flow<Self::Part>;

    fn edit(&mut self, _field: Self::Part, _text: String) {}

    /// The wheel is turned so many notches down.
    fn scroll(&mut self, _notches: i8) {}

    /// It is closed by other means than its own controls.
    fn dismiss(&mut self, _context: &mut Context) {}
}

/// What becomes of a form after one of its controls is used.
pub(super) enum Flow<A> {
    Stay,
    /// It stays, with the focus on the control that needs attention.
    PointAt(A),
    Close,
    /// It closes, and this follows.
    Run(Command),
}

impl Command {
    pub(super) fn dialog<F: Form>(new: impl FnOnce(&mut Context) -> F + 'static) -> Self {
        Self::Dialog(Box::new(|context| {
            Box::new(Shown { form: new(context), focus: Focus::new() })
        }))
    }
}

struct Shown<F: Form> {
    form: F,
    focus: Focus<F::Part>,
}

impl<F: Form> Shown<F> {
    fn act(&mut self, part: F::Part, context: &mut Context) -> Reaction {
        let flow = self.form.act(part, context);
        self.follow(flow)
    }

    fn follow(&mut self, flow: Flow<F::Part>) -> Reaction {
        match flow {
            Flow::Stay => {}
            Flow::PointAt(control) => self.focus.move_to(control),
            Flow::Close => return Reaction::Close(None),
            Flow::Run(command) => return Reaction::Close(Some(command)),
        }
        Reaction::Stay
    }

    fn dismissed(&mut self, context: &mut Context) -> Reaction {
        self.form.dismiss(context);
        Reaction::Close(None)
    }
}

impl<F: Form> Dialog for Shown<F> {
    fn key(&mut self, keystroke: Keystroke, layout: &Layout, context: &mut Context) -> Reaction {
        if keystroke.shortcuts().any(|key| key == Key::Escape || F::KEYS.contains(&key)) {
            return self.dismissed(context);
        }
        let content = self.form.content(context);
        match self.focus.key(&content.panel, content.area(layout), keystroke) {
            Response::Used(part) => return self.act(part, context),
            Response::Edited(field, text) => self.form.edit(field, text),
            Response::Absorbed => {}
            Response::Ignored if F::TAKES_TEXT && !matches!(keystroke.key, Key::Function(_)) => {}
            Response::Ignored => return Reaction::Ignored,
        }
        Reaction::Stay
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Reaction {
        if mouse.is_press() && !F::TAKES_TEXT && !self.covers(mouse.at, layout, context) {
            return self.dismissed(context);
        }
        if let Gesture::Wheel(_, down) = mouse.gesture {
            self.form.scroll(down);
        }
        if self.focus.is_holding() {
            context.redraw();
        }
        let content = self.form.content(context);
        let used = self.focus.mouse(&content.panel, content.area(layout), mouse);
        used.map_or(Reaction::Stay, |part| self.act(part, context))
    }

    fn form(&mut self) -> &mut dyn Any {
        &mut self.form
    }

    fn takes_text(&self) -> bool {
        F::TAKES_TEXT
    }

    fn paste(&mut self, text: &str, layout: &Layout, context: &Context) {
        let content = self.form.content(context);
        if let Some((field, text)) = self.focus.paste(&content.panel, content.area(layout), text) {
            self.form.edit(field, text);
        }
    }

    fn covers(&self, point: Point, layout: &Layout, context: &Context) -> bool {
        self.form.content(context).bounds(layout).contains(point)
    }

    fn let_go(&mut self) {
        self.focus.let_go();
    }

    fn dismiss(&mut self, context: &mut Context) {
        self.form.dismiss(context);
    }

    fn draw(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let content = self.form.content(context);
        content.draw(canvas, layout);
        self.focus.draw(canvas, &content.panel, content.area(layout));
    }
}
