//! What the window needs to know in order to show a screen.

use super::{Command, Context, Millis};
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::ui::{Item, Layout, Menu};

/// A tab of the help: its label and its text.
pub(super) type Page = (String, String);

pub(super) trait Screen {
    fn title(&self, language: Language) -> String;

    /// The size of its stage, in logical pixels.
    fn size(&self) -> Size;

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

    fn next_tick(&self, now: Millis) -> Option<Millis>;
}
