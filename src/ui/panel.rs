//! Rows of controls, and where each of them lands.

use super::{Key, Widget};
use crate::render::{Align, Rect, Weight};

const GAP: i32 = 4;

/// A widget in a row. `A` names it as a part of its panel.
pub(crate) struct Control<A> {
    pub(super) widget: Widget,
    pub(super) part: Option<A>,
    pub(super) shortcut: Option<Key>,
    /// Without one, it takes what its widget needs and an equal share of the rest of the row.
    width: Option<i32>,
}

impl<A> Control<A> {
    pub(crate) fn new(widget: Widget, part: A) -> Self {
        Self { part: Some(part), ..Self::inert(widget) }
    }

    pub(crate) fn inert(widget: Widget) -> Self {
        Self { widget, part: None, shortcut: None, width: None }
    }

    pub(crate) fn button(label: String, part: A) -> Self {
        Self::new(Widget::Button(label), part)
    }

    pub(crate) fn text(text: String) -> Self {
        Self::inert(Widget::Text(text, Align::Left, Weight::Plain))
    }

    /// Set against the right edge of its place.
    pub(crate) fn figure(text: String, weight: Weight) -> Self {
        Self::inert(Widget::Text(text, Align::Right, weight))
    }

    pub(crate) fn blank() -> Self {
        Self::text(String::new())
    }

    pub(crate) fn width(self, width: i32) -> Self {
        Self { width: Some(width), ..self }
    }

    /// No wider than its widget needs.
    pub(crate) fn snug(self) -> Self {
        Self { width: Some(self.widget.least_width()), ..self }
    }

    pub(crate) fn shortcut(self, key: Key) -> Self {
        Self { shortcut: Some(key), ..self }
    }

    fn least_width(&self) -> i32 {
        self.width.unwrap_or_else(|| self.widget.least_width())
    }
}

struct Row<A> {
    gap_above: i32,
    controls: Vec<Control<A>>,
}

pub(crate) struct Panel<A> {
    rows: Vec<Row<A>>,
    /// What Enter does, unless the focus is on something that it can work.
    pub(super) default: Option<A>,
    least_height: i32,
}

pub(super) struct Placed<'a, A> {
    pub(super) rect: Rect,
    pub(super) control: &'a Control<A>,
}

impl<A> Panel<A> {
    pub(crate) fn new() -> Self {
        Self { rows: Vec::new(), default: None, least_height: 0 }
    }

    pub(crate) fn row(self, controls: impl IntoIterator<Item = Control<A>>) -> Self {
        self.row_after(GAP, controls)
    }

    /// A row directly under the last, as the lines of a table are.
    pub(crate) fn line(self, controls: impl IntoIterator<Item = Control<A>>) -> Self {
        self.row_after(0, controls)
    }

    pub(crate) fn paragraph(self, text: String) -> Self {
        self.row([Control::inert(Widget::Paragraph(text))])
    }

    /// The closing row of centred buttons, of which the first is the default.
    pub(crate) fn buttons(mut self, buttons: impl IntoIterator<Item = (String, A)>) -> Self
    where
        A: Copy,
    {
        let mut controls = vec![Control::blank()];
        let buttons: Vec<_> = buttons.into_iter().collect();
        let width = if buttons.len() > 2 { 64 } else { 80 };
        for (label, part) in buttons {
            self.default.get_or_insert(part);
            controls.push(Control::button(label, part).width(width));
        }
        controls.push(Control::blank());
        self.row_after(GAP + 2, controls)
    }

    /// Keeps the last row down, so that a dialog does not jump as its pages change.
    pub(crate) fn at_least(self, least_height: i32) -> Self {
        Self { least_height, ..self }
    }

    fn row_after(mut self, gap: i32, controls: impl IntoIterator<Item = Control<A>>) -> Self {
        let gap_above = if self.rows.is_empty() { 0 } else { gap };
        self.rows.push(Row { gap_above, controls: controls.into_iter().collect() });
        self
    }

    pub(super) fn height(&self, width: i32) -> i32 {
        let rows = self.rows.iter().map(|row| row.gap_above + row.height(width));
        rows.sum::<i32>().max(self.least_height)
    }

    /// Every control in reading order, from the top left of `area`.
    pub(super) fn place(&self, area: Rect) -> Vec<Placed<'_, A>> {
        let mut placed = Vec::new();
        let mut y = area.y;
        for (index, row) in self.rows.iter().enumerate() {
            let height = row.height(area.width);
            y += row.gap_above;
            if index + 1 == self.rows.len() {
                y = area.y + self.height(area.width) - height;
            }
            let mut x = area.x;
            for (control, width) in row.controls.iter().zip(row.widths(area.width)) {
                placed.push(Placed { rect: Rect::new(x, y, width, height), control });
                x += width + GAP;
            }
            y += height;
        }
        placed
    }
}

impl<A> Row<A> {
    /// What is left of `total` is shared equally among the controls that have no fixed width.
    fn widths(&self, total: i32) -> Vec<i32> {
        let needed: i32 = self.controls.iter().map(|control| control.least_width() + GAP).sum();
        let mut spare = total + GAP - needed;
        debug_assert!(spare >= 0, "a row is {} px too wide", -spare);
        let mut sharers =
            self.controls.iter().filter(|control| control.width.is_none()).count() as i32;
        let mut widths = Vec::new();
        for control in &self.controls {
            let mut width = control.least_width();
            if control.width.is_none() {
                let share = spare / sharers;
                width += share;
                spare -= share;
                sharers -= 1;
            }
            widths.push(width);
        }
        widths
    }

    fn height(&self, total: i32) -> i32 {
        let sized = self.controls.iter().zip(self.widths(total));
        sized.map(|(control, width)| control.widget.height(width)).max().unwrap_or(0)
    }
}
