//! What the window can show, and what that can ask of the app.
//!
//! A new screen implements [`Appearance`] and [`Screen`], and a menu item holds
//! [`Command::open`] of its constructor. Nothing else needs to know of it.

use std::any::Any;

use super::context::Context;
use super::event::Millis;
use crate::document::Document;
use crate::language::Language;
use crate::render::{Canvas, Point, Size};
use crate::store::Setting;
use crate::ui::{Item, Keystroke, Layout, Menu, Mouse};

/// What a menu item, a key, a click or an answer asks for.
pub(super) enum Command {
    /// Goes to the topmost screen whose [`Screen::Command`] it is, and closes those above that.
    /// If it is a screen of the other game, that game is shown.
    Screen(Box<dyn Any>),
    Open(Opener<dyn AnyScreen>),
    Dialog(Opener<dyn Dialog>),
    /// Opens the screen that suits it.
    Show(Box<Document>),
    /// Closes the topmost screen.
    Back,
    SwitchGame,
    Set(Setting),
    Help,
    Exit,
}

pub(super) type Opener<T> = Box<dyn FnOnce(&mut Context) -> Box<T>>;

impl Command {
    /// Lays a screen over the one that is shown.
    pub(super) fn open<S: Screen>(new: impl FnOnce(&mut Context) -> S + 'static) -> Self {
        Self::Open(Box::new(|context| Box::new(new(context))))
    }
}

/// Marks a screen's own commands, so that a menu item can name one directly.
pub(super) trait ScreenCommand: Any {}

impl<C: ScreenCommand> From<C> for Command {
    fn from(command: C) -> Self {
        Self::Screen(Box::new(command))
    }
}

impl From<Document> for Command {
    fn from(document: Document) -> Self {
        Self::Show(Box::new(document))
    }
}

impl From<Setting> for Command {
    fn from(setting: Setting) -> Self {
        Self::Set(setting)
    }
}

/// A tab of the help: its label and its text.
pub(super) type Page = (String, String);

/// What the window shows of a screen.
pub(super) trait Appearance: Any {
    fn title(&self, language: Language) -> String;

    /// The size of its stage, in logical pixels.
    fn size(&self) -> Size;

    /// The factor for those pixels; `None` suits it to the monitor.
    fn zoom(&self, context: &Context) -> Option<u8> {
        context.settings().zoom
    }

    /// The menus before "Options".
    fn menus(&self, context: &Context) -> Vec<Menu<Command>>;

    /// Its own items of the "Options" menu.
    fn options(&self, _context: &Context) -> Vec<Item<Command>> {
        Vec::new()
    }

    /// The pages of the help before those on the keys.
    fn help(&self, language: Language) -> Vec<Page>;

    /// Covers the whole stage.
    fn draw_stage(&self, canvas: &mut Canvas, context: &Context);

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context);

    fn message(&self, context: &Context) -> String;

    /// Up to three buttons under the message. They take the right end of the strip, and
    /// `layout.strip` is what they leave. Their keys come from the menus, as all keys do.
    fn next_steps(&self, _context: &Context) -> Vec<Item<Command>> {
        Vec::new()
    }

    /// When it next changes by itself.
    fn next_tick(&self, _now: Millis) -> Option<Millis> {
        None
    }

    /// Whether a click would only bring the board back into sight.
    fn hides_board(&self) -> bool {
        false
    }

    /// Whether a press at this point of the stage closes an open dialog and then counts.
    fn takes_press_past_dialog(&self, _point: Point) -> bool {
        false
    }
}

/// What happens around a screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Change {
    /// It has become, or ceased to be, the topmost screen with no dialog over it.
    InSight(bool),
    /// A key or a button went down, whoever it is meant for.
    Touched,
    /// The release of a button that is down may never arrive.
    LetGo,
    /// The mouse has gone to the menus, so it points at nothing on the stage.
    MouseOnMenus,
    Minimised,
    /// Another screen is laid over it.
    Covered,
    /// Told after every event while an analysis board is shown, over either game. The engine
    /// answers there for any position.
    AnalysisShown,
    /// The data folder has saved what it could not before.
    CaughtUp,
    /// The screen is being closed.
    Closing,
    /// The whole window is.
    Quitting,
}

/// How a screen behaves. Keys and clicks become commands, and only `run` carries those out.
pub(super) trait Screen: Appearance {
    type Command: ScreenCommand;

    fn run(&mut self, command: Self::Command, context: &mut Context) -> Option<Command>;

    /// A key that no menu shows.
    fn key(&mut self, _keystroke: Keystroke, _context: &mut Context) -> Option<Command> {
        None
    }

    /// In the window's pixels. Whoever changes its looks on a bare movement calls for a redraw.
    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command>;

    /// Catches up with the clock. While its game is shown, it is called after
    /// every event, and again until it asks for nothing more.
    fn update(&mut self, _context: &mut Context) -> Option<Command> {
        None
    }

    fn react_to(&mut self, _change: Change, _context: &mut Context) {}
}

/// A [`Screen`], whatever its commands are.
pub(super) trait AnyScreen: Appearance {
    fn takes(&self, command: &dyn Any) -> bool;
    fn run(&mut self, command: Box<dyn Any>, context: &mut Context) -> Option<Command>;
    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Command>;
    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command>;
    fn update(&mut self, context: &mut Context) -> Option<Command>;
    fn react_to(&mut self, change: Change, context: &mut Context);
}

impl<S: Screen> AnyScreen for S {
    fn takes(&self, command: &dyn Any) -> bool {
        command.is::<S::Command>()
    }

    fn run(&mut self, command: Box<dyn Any>, context: &mut Context) -> Option<Command> {
        Screen::run(self, *command.downcast().ok()?, context)
    }

    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Command> {
        Screen::key(self, keystroke, context)
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Screen::mouse(self, mouse, layout, context)
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        Screen::update(self, context)
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        Screen::react_to(self, change, context);
    }
}

/// A box over the screen; `dialog.rs` makes one of any form. Points are in the chrome's pixels.
pub(super) trait Dialog {
    fn key(&mut self, keystroke: Keystroke, layout: &Layout, context: &mut Context) -> Reaction;
    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Reaction;
    /// The form, to which answers are delivered.
    fn form(&mut self) -> &mut dyn Any;
    fn takes_text(&self) -> bool;
    fn paste(&mut self, text: &str, layout: &Layout, context: &Context);
    fn covers(&self, point: Point, layout: &Layout, context: &Context) -> bool;
    fn let_go(&mut self);
    fn dismiss(&mut self, context: &mut Context);
    fn draw(&self, canvas: &mut Canvas, layout: &Layout, context: &Context);
}

pub(super) enum Reaction {
    /// The key keeps its usual meaning.
    Ignored,
    Stay,
    Close(Option<Command>),
}
