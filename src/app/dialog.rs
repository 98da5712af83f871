//! A dialog is a [`Form`]: it says what it shows and what its controls do, and this file works it.

use super::{Command, Context};
use crate::render::{Canvas, Point};
use crate::ui::{DialogBox, Focus, Key, Keystroke, Layout, Mouse, Response};

pub(super) trait Form: 'static {
    type Action: Copy + PartialEq;

    /// The keys that open it, and so close it again.
    const KEYS: &[Key] = &[];
    /// Typed text is not to be lost to a stray letter or a click beside the box.
    const TAKES_TEXT: bool = false;

    fn content(&self, context: &Context) -> DialogBox<Self::Action>;

    fn act(&mut self, action: Self::Action, context: &mut Context) -> Flow<Self::Action>;

    fn edit(&mut self, _field: Self::Action, _text: String) {}

    /// It is closed by other means than its own controls.
    fn dismiss(&mut self, _context: &mut Context) {}
}

/// What becomes of a form after an action.
pub(super) enum Flow<A> {
    Stay,
    /// It stays, with the focus on the control that needs attention.
    PointAt(A),
    Close,
    /// It closes, and this follows.
    Run(Command),
}

#[derive(PartialEq)]
pub(super) enum Reaction {
    /// The key keeps its usual meaning.
    Ignored,
    Stay,
    Close(Option<Command>),
}

/// Any form. Points are in the chrome's pixels.
pub(super) trait Dialog {
    fn key(&mut self, keystroke: Keystroke, layout: &Layout, context: &mut Context) -> Reaction;
    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Reaction;
    fn covers(&self, point: Point, layout: &Layout, context: &Context) -> bool;
    fn let_go(&mut self);
    fn dismiss(&mut self, context: &mut Context);
    fn draw(&self, canvas: &mut Canvas, layout: &Layout, context: &Context);
}

pub(super) fn holding(form: impl Form) -> Box<dyn Dialog> {
    Box::new(Shown { form, focus: Focus::new() })
}

struct Shown<F: Form> {
    form: F,
    focus: Focus<F::Action>,
}

impl<F: Form> Shown<F> {
    fn act(&mut self, action: F::Action, context: &mut Context) -> Reaction {
        match self.form.act(action, context) {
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
            Response::Used(action) => return self.act(action, context),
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
        if self.focus.is_holding() {
            context.redraw();
        }
        let content = self.form.content(context);
        let used = self.focus.mouse(&content.panel, content.area(layout), mouse);
        used.map_or(Reaction::Stay, |action| self.act(action, context))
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
