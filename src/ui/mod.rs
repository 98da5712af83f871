//! Widgets in the style of the period. They know neither game.
//!
//! Menus and panels are plain data, built afresh from the app's state whenever they are needed.
//! Only what the user is doing to them (focus, a held button, the caret) lives between events.

mod access;
mod button_row;
mod caret;
mod chart;
mod dialog;
mod focus;
mod hold;
mod input;
mod layout;
mod list;
mod menu;
mod menu_bar;
mod panel;
mod status;
mod timeline;
mod widget;

pub(crate) use button_row::ButtonRow;
pub(crate) use chart::{Chart, draw_legend, legend_height, series_colour};
pub(crate) use dialog::DialogBox;
pub(crate) use focus::{Focus, Response};
pub(crate) use hold::Hold;
pub(crate) use input::{Button, Gesture, Key, Keystroke, Mouse};
pub(crate) use layout::{Layout, Scales};
pub(crate) use list::List;
pub(crate) use menu::{Item, Menu};
pub(crate) use menu_bar::MenuBar;
pub(crate) use panel::{Control, Panel};
pub(crate) use status::{draw_badges, draw_message};
pub(crate) use timeline::{Bar, Timeline, TimelineCommand};
pub(crate) use widget::{Widget, draw_button};
