//! Working a panel with the mouse and the keyboard.

use super::caret::Caret;
use super::panel::Placed;
use super::widget::Attention;
use super::{Button, Gesture, Hold, Key, Keystroke, Mouse, Panel, Widget};
use crate::render::{Canvas, Rect};

/// What came of a key or a gesture.
#[derive(Debug, PartialEq, Eq)]
pub(crate) enum Response<A> {
    /// The panel has no use for it.
    Ignored,
    Absorbed,
    Used(A),
    /// A text field now reads so.
    Edited(A, String),
}

/// Controls are known by their parts, so this outlives changes to the panel.
pub(crate) struct Focus<A> {
    focused: Option<A>,
    hold: Hold<A>,
    caret: Caret,
}

impl<A: Copy + PartialEq> Focus<A> {
    /// On the panel's first control, or on the chosen one of its row.
    pub(crate) fn new() -> Self {
        Self { focused: None, hold: Hold::default(), caret: Caret::default() }
    }

    pub(crate) fn move_to(&mut self, part: A) {
        *self = Self { focused: Some(part), ..Self::new() };
    }

    pub(crate) fn is_holding(&self) -> bool {
        self.hold.held().is_some()
    }

    pub(crate) fn let_go(&mut self) {
        self.hold.let_go();
    }

    /// A control acts when the button is released over it.
    pub(crate) fn mouse(&mut self, panel: &Panel<A>, area: Rect, mouse: Mouse) -> Option<A> {
        let pointed = stops(panel, area).into_iter().find(|stop| stop.rect.contains(mouse.at));
        let pointed = pointed.and_then(|stop| stop.control.part);
        if mouse.gesture == Gesture::Press(Button::Left)
            && let Some(pressed) = pointed
        {
            self.move_to(pressed);
        }
        self.hold.follow(mouse.gesture, pointed)
    }

    pub(crate) fn key(
        &mut self,
        panel: &Panel<A>,
        area: Rect,
        keystroke: Keystroke,
    ) -> Response<A> {
        let stops = stops(panel, area);
        let Some(index) = self.index_in(&stops) else { return Response::Ignored };
        let widget = &stops[index].control.widget;
        let key = keystroke.key;
        let Some(part) = stops[index].control.part else { return Response::Ignored };
        if let Widget::Field { text, limit } = widget
            && let Some(edited) = self.caret.edit(text, *limit, key)
        {
            return Response::Edited(part, edited);
        }
        let is_button =
            matches!(widget, Widget::Button(_) | Widget::SmallButton(_) | Widget::Row(_));
        match key {
            Key::SPACE => Response::Used(part),
            Key::Enter if is_button || widget.choice() == Some(false) => Response::Used(part),
            Key::Enter => panel.default.map_or(Response::Absorbed, Response::Used),
            Key::Tab | Key::Right => self.step(&stops, index, (index + 1) % stops.len(), key),
            Key::BackTab | Key::Left => {
                self.step(&stops, index, (index + stops.len() - 1) % stops.len(), key)
            }
            Key::Up | Key::Down => self.step(&stops, index, row_beside(&stops, index, key), key),
            _ => {
                let bound_to = |key| stops.iter().find(|stop| stop.control.shortcut == Some(key));
                let bound = keystroke.shortcuts().find_map(|key| bound_to(key)?.control.part);
                let Some(part) = bound else { return Response::Ignored };
                self.move_to(part);
                Response::Used(part)
            }
        }
    }

    /// Types into the text field that has the focus, or else into the first. Returns that field
    /// and how it now reads.
    pub(crate) fn paste(
        &mut self,
        panel: &Panel<A>,
        area: Rect,
        pasted: &str,
    ) -> Option<(A, String)> {
        let stops = stops(panel, area);
        let focused = self.index_in(&stops)?;
        let is_field = |&index: &usize| matches!(stops[index].control.widget, Widget::Field { .. });
        let index = std::iter::once(focused).chain(0..stops.len()).find(is_field)?;
        let control = stops[index].control;
        let (Widget::Field { text, limit }, Some(part)) = (&control.widget, control.part) else {
            return None;
        };
        if index != focused {
            self.move_to(part);
        }
        let mut text = text.clone();
        for letter in pasted.chars().take(*limit) {
            text = self.caret.edit(&text, *limit, Key::Char(letter))?;
        }
        Some((part, text))
    }

    /// An arrow along a row of choices also chooses.
    fn step(&mut self, stops: &[Placed<A>], from: usize, to: usize, key: Key) -> Response<A> {
        let Some(part) = stops[to].control.part else { return Response::Absorbed };
        self.move_to(part);
        let is_along_row = key.direction().is_some() && stops[from].rect.y == stops[to].rect.y;
        let chooses = is_along_row && stops[to].control.widget.choice().is_some();
        if chooses { Response::Used(part) } else { Response::Absorbed }
    }

    fn index_in(&self, stops: &[Placed<A>]) -> Option<usize> {
        let focused = stops.iter().position(|stop| stop.control.part == self.focused);
        focused.or_else(|| Some(entry_of_row(stops, stops.first()?.rect.y)))
    }

    pub(crate) fn draw(&self, canvas: &mut Canvas, panel: &Panel<A>, area: Rect) {
        let stops = stops(panel, area);
        let focused = self.index_in(&stops).and_then(|index| stops[index].control.part);
        for Placed { rect, control } in panel.place(area) {
            let attention = control.part.map(|part| Attention {
                is_focused: focused == Some(part),
                is_held: self.hold.pressed() == Some(part),
                is_default: panel.default == Some(part),
                caret: self.caret,
            });
            control.widget.draw(canvas, rect, attention.unwrap_or_default());
        }
    }
}

/// The controls that can take the focus.
fn stops<A>(panel: &Panel<A>, area: Rect) -> Vec<Placed<'_, A>> {
    panel.place(area).into_iter().filter(|placed| placed.control.part.is_some()).collect()
}

/// Where Up or Down leads, wrapping around.
fn row_beside<A>(stops: &[Placed<A>], from: usize, key: Key) -> usize {
    let mut rows: Vec<i32> = stops.iter().map(|stop| stop.rect.y).collect();
    if key == Key::Up {
        rows.reverse();
    }
    let own = stops[from].rect.y;
    let next = rows.iter().skip_while(|&&y| y != own).find(|&&y| y != own);
    entry_of_row(stops, *next.unwrap_or(&rows[0]))
}

/// The row's chosen control, or else its first.
fn entry_of_row<A>(stops: &[Placed<A>], y: i32) -> usize {
    let is_chosen =
        |stop: &Placed<A>| stop.rect.y == y && stop.control.widget.choice() == Some(true);
    stops.iter().position(is_chosen).or(stops.iter().position(|stop| stop.rect.y == y)).unwrap_or(0)
}
