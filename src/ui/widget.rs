//! The things that a panel holds: how large each is, and how it looks.

use super::Chart;
use super::caret::Caret;
use crate::render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, Size, Weight};

const BOX: Size = Size::new(12, 12);
const LABEL_INDENT: i32 = BOX.width + 4;

pub(crate) enum Widget {
    Text(String, Align, Weight),
    /// A player's own text, which is shortened to fit.
    Name(String, Weight),
    /// Of less weight than the line above it.
    Remark(String),
    Paragraph(String),
    /// A paragraph that says what is wrong.
    Objection(String),
    Button(String),
    /// A button no taller than a line of text.
    SmallButton(String),
    /// One of a row of buttons, of which one stays down.
    Tab {
        label: String,
        is_chosen: bool,
    },
    Swatch {
        label: String,
        colour: Colour,
        is_chosen: bool,
    },
    Check {
        label: String,
        is_on: bool,
    },
    Field {
        text: String,
        limit: usize,
    },
    /// One of a list, which acts when it is chosen.
    Row(String),
    /// So many of so many are done.
    Progress(usize, usize),
    Chart(Chart),
}

/// What the user is doing to a widget.
#[derive(Clone, Copy, Default)]
pub(super) struct Attention {
    pub(super) is_focused: bool,
    pub(super) is_held: bool,
    pub(super) is_default: bool,
    pub(super) caret: Caret,
}

impl Widget {
    pub(super) fn least_width(&self) -> i32 {
        match self {
            Self::Text(text, _, weight) => weight.width(text),
            Self::Button(label) | Self::SmallButton(label) => Weight::Plain.width(label) + 10,
            Self::Tab { label, .. } => Weight::Plain.width(label) + 6,
            Self::Swatch { label, .. } | Self::Check { label, .. } => {
                LABEL_INDENT + Weight::Plain.width(label) + 2
            }
            Self::Name(..)
            | Self::Remark(_)
            | Self::Paragraph(_)
            | Self::Objection(_)
            | Self::Field { .. }
            | Self::Row(_)
            | Self::Progress(..)
            | Self::Chart(_) => 0,
        }
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        match self {
            Self::Text(..) | Self::Name(..) | Self::Remark(_) => LINE_HEIGHT,
            Self::Paragraph(text) | Self::Objection(text) => {
                Weight::Plain.wrap(text, width).len().max(1) as i32 * LINE_HEIGHT
            }
            Self::SmallButton(_) | Self::Check { .. } | Self::Row(_) | Self::Progress(..) => 14,
            Self::Tab { .. } | Self::Swatch { .. } | Self::Field { .. } => 18,
            Self::Button(_) => 20,
            Self::Chart(_) => 60,
        }
    }

    /// Whether it is the chosen one of its row, if it is of the kind that can be.
    pub(super) fn choice(&self) -> Option<bool> {
        match *self {
            Self::Tab { is_chosen, .. } | Self::Swatch { is_chosen, .. } => Some(is_chosen),
            _ => None,
        }
    }

    pub(super) fn draw(&self, canvas: &mut Canvas, rect: Rect, attention: Attention) {
        let ink = canvas.palette.text;
        let is_down = attention.is_held || self.choice() == Some(true);
        let mut focus_frame = rect.inset(2);
        match self {
            Self::Text(text, align, weight) => canvas.label(rect, text, *align, *weight, ink),
            Self::Name(name, weight) => {
                canvas.label(rect, &weight.shortened(name, rect.width), Align::Left, *weight, ink);
            }
            Self::Remark(text) => canvas.label(
                rect,
                text,
                Align::Left,
                Weight::Plain,
                ink.mixed(canvas.palette.face, 35),
            ),
            Self::Paragraph(text) => canvas.paragraph(rect, text, ink),
            Self::Objection(text) => canvas.paragraph(rect, text, canvas.palette.bad),
            Self::Button(label) => {
                canvas.fill(
                    rect,
                    if attention.is_default { canvas.palette.outline } else { canvas.palette.face },
                );
                draw_button(canvas, rect.inset(i32::from(attention.is_default)), label, is_down);
                focus_frame = rect.inset(3);
            }
            Self::SmallButton(label) => {
                draw_button(canvas, rect, label, is_down);
                // Chinese, Japanese and Korean letters fill the line.
                focus_frame = rect.padded(2, 1);
            }
            Self::Tab { label, .. } => draw_button(canvas, rect, label, is_down),
            Self::Swatch { label, colour, .. } => {
                draw_button(canvas, rect, "", is_down);
                let disc = Rect::new(rect.x + 4, rect.y + 4, 10, 10);
                canvas.disc(disc, canvas.palette.outline);
                canvas.disc(disc.inset(1), *colour);
                draw_indented(canvas, rect, label);
            }
            Self::Check { label, is_on } => {
                let square = BOX.at(rect.corner().moved(0, (rect.height - BOX.height) / 2));
                canvas
                    .well(square, if is_down { canvas.palette.face } else { canvas.palette.paper });
                canvas.label(
                    square,
                    if *is_on { "✓" } else { "" },
                    Align::Centre,
                    Weight::Plain,
                    ink,
                );
                draw_indented(canvas, rect, label);
                let width = Weight::Plain.width(label) + 4;
                focus_frame = Rect { x: rect.x + LABEL_INDENT - 2, width, ..rect };
            }
            Self::Field { text, .. } => {
                return Caret::draw_field(
                    canvas,
                    rect,
                    text,
                    attention.is_focused.then_some(attention.caret),
                );
            }
            Self::Row(label) => {
                let palette = canvas.palette;
                let (ink, paper) = if attention.is_focused {
                    (palette.selected_text, palette.selection)
                } else {
                    (ink, palette.paper)
                };
                canvas.fill(rect, paper);
                return canvas.label(
                    rect.padded(2, 0),
                    &Weight::Plain.shortened(label, rect.width - 4),
                    Align::Left,
                    Weight::Plain,
                    ink,
                );
            }
            &Self::Progress(done, all) => {
                canvas.well(rect, canvas.palette.paper);
                let bar = rect.inset(3);
                canvas.fill(
                    Rect { width: (bar.width as usize * done / all.max(1)) as i32, ..bar },
                    canvas.palette.selection,
                );
            }
            Self::Chart(chart) => chart.draw(canvas, rect),
        }
        if attention.is_focused {
            canvas.dashed_border(focus_frame, 1, ink);
        }
    }
}

pub(crate) fn draw_button(canvas: &mut Canvas, rect: Rect, label: &str, is_down: bool) {
    let palette = canvas.palette;
    if is_down {
        canvas.well(rect, palette.face.mixed(palette.light, 35));
    } else {
        canvas.slab(rect);
    }
    let sink = i32::from(is_down);
    draw_button_label(canvas, rect.moved(sink, sink), label, palette.text);
}

pub(super) fn draw_disabled_button(canvas: &mut Canvas, rect: Rect, label: &str) {
    canvas.slab(rect);
    draw_button_label(canvas, rect, label, canvas.palette.faint_text);
}

/// The shadow under a button is deeper than the light above it, so where the label cannot be in
/// the very middle it goes higher.
fn draw_button_label(canvas: &mut Canvas, rect: Rect, label: &str, ink: Colour) {
    let place = rect.moved(0, rect.height % 2 - 1);
    canvas.label(place, label, Align::Centre, Weight::Plain, ink);
}

fn draw_indented(canvas: &mut Canvas, rect: Rect, label: &str) {
    let place = Rect { x: rect.x + LABEL_INDENT, width: rect.width - LABEL_INDENT, ..rect };
    canvas.label(place, label, Align::Left, Weight::Plain, canvas.palette.text);
}
