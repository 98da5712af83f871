//! The framebuffer renderer. Everything is drawn in logical pixels, multiplied by a whole number.

mod bevel;
mod canvas;
mod disc;
mod font;
mod geometry;
#[cfg(all(unix, not(target_os = "macos")))]
mod icon;
#[cfg(test)]
mod inspect;
mod led;
mod line_break;
mod palette;
mod sprite;
mod text;

pub(crate) use canvas::{Canvas, Frame, Viewport};
#[cfg(test)]
pub(crate) use font::has_glyph;
pub(crate) use geometry::{Point, Rect, Size};
#[cfg(all(unix, not(target_os = "macos")))]
pub(crate) use icon::icon;
pub(crate) use led::{LED_SIZE, led_symbol};
pub(crate) use palette::{Colour, Palette, Theme};
pub(crate) use sprite::Sprite;
pub(crate) use text::{Align, LINE_HEIGHT, Weight};
