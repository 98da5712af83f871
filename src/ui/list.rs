//! A list that scrolls, with one selected row. Its owner keeps the rows and paints each of them.

use std::ops::Range;

use super::{Button, Gesture, Hold, Key, Mouse};
use crate::render::{Canvas, Colour, LINE_HEIGHT, Point, Rect};

/// The sunken edge around the rows and the scroll bar.
const EDGE: i32 = 2;
const SCROLL_BAR_WIDTH: i32 = 8;
/// However long the list is, its thumb can be hit.
const LEAST_THUMB_HEIGHT: i32 = 10;
const ROWS_PER_NOTCH: isize = 3;

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Row(usize),
    ScrollBar,
}

/// The selected row is always in sight.
pub(crate) struct List {
    bounds: Rect,
    length: usize,
    first_shown: usize,
    selected: usize,
    hold: Hold<Part>,
    /// While the thumb is dragged: how far below its top it was taken.
    grip: i32,
}

impl List {
    /// The height of a list that shows so many rows at once.
    pub(crate) const fn height_for(rows: i32) -> i32 {
        rows * LINE_HEIGHT + 2 * EDGE
    }

    /// Of `length` rows, with the first selected. Clicks and drawing use the pixels of `bounds`.
    pub(crate) fn new(bounds: Rect, length: usize) -> Self {
        Self { bounds, length, first_shown: 0, selected: 0, hold: Hold::default(), grip: 0 }
    }

    /// `None` if the list is empty.
    pub(crate) fn selected(&self) -> Option<usize> {
        (self.length > 0).then_some(self.selected)
    }

    /// Selects this row, or else the last, and scrolls it into sight.
    pub(crate) fn select(&mut self, row: usize) {
        self.selected = row.min(self.length.saturating_sub(1));
        let least_first = self.selected.saturating_sub(self.page() - 1);
        self.first_shown = self.first_shown.clamp(least_first, self.selected);
    }

    /// Moves the selection for the arrows, Page Up, Page Down, Home and End.
    pub(crate) fn key(&mut self, key: Key) {
        let row = match key {
            Key::Up => self.selected.saturating_sub(1),
            Key::Down => self.selected + 1,
            Key::PageUp => self.selected.saturating_sub(self.page()),
            Key::PageDown => self.selected + self.page(),
            Key::Home => 0,
            Key::End => self.length,
            _ => return,
        };
        self.select(row);
    }

    /// Scrolls for the wheel and the scroll bar. Returns the row that the gesture has clicked,
    /// which is then selected.
    pub(crate) fn mouse(&mut self, mouse: Mouse) -> Option<usize> {
        let clicked = self.hold.follow(mouse.gesture, self.part_at(mouse.at));
        if let Gesture::Wheel(_, down) = mouse.gesture {
            let rows = ROWS_PER_NOTCH * isize::from(down);
            self.scroll_to(self.first_shown.saturating_add_signed(rows));
        } else if self.is_dragged() {
            self.drag_thumb(mouse);
        }
        let Some(Part::Row(row)) = clicked else { return None };
        self.select(row);
        Some(row)
    }

    /// Whether a bare movement of the mouse may scroll it.
    pub(crate) fn is_dragged(&self) -> bool {
        self.hold.held() == Some(Part::ScrollBar)
    }

    pub(crate) fn let_go(&mut self) {
        self.hold.let_go();
    }

    /// `draw_row` gets a canvas that is clipped to the row, the row's number, its place and the
    /// colour for its text.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        mut draw_row: impl FnMut(&mut Canvas, usize, Rect, Colour),
    ) {
        let palette = canvas.palette;
        canvas.well(self.bounds, palette.paper);
        for row in self.shown() {
            let place = self.place_of(row);
            let mut ink = palette.text;
            if row == self.selected {
                canvas.fill(place, palette.selection);
                ink = palette.selected_text;
            }
            draw_row(&mut canvas.clipped(place), row, place, ink);
        }
        canvas.fill(self.scroll_bar(), palette.face.mixed(palette.paper, 50));
        if self.last_first() > 0 {
            canvas.slab(self.thumb());
        }
    }

    /// A press beside the thumb brings its middle under the pointer.
    fn drag_thumb(&mut self, mouse: Mouse) {
        let thumb = self.thumb();
        if mouse.gesture == Gesture::Press(Button::Left) {
            if thumb.contains(mouse.at) {
                // A thumb's pixel may stand for many rows, so merely taking it must not scroll.
                self.grip = mouse.at.y - thumb.y;
                return;
            }
            self.grip = thumb.height / 2;
        }
        let bar = self.scroll_bar();
        let travel = (bar.height - thumb.height).max(1) as usize;
        let travelled = (mouse.at.y - self.grip - bar.y).max(0) as usize;
        self.scroll_to((self.last_first() * travelled + travel / 2) / travel);
    }

    fn scroll_to(&mut self, first: usize) {
        self.first_shown = first.min(self.last_first());
        self.selected = self.selected.clamp(self.first_shown, self.first_shown + self.page() - 1);
    }

    /// How many rows there is room for.
    fn page(&self) -> usize {
        (self.bounds.inset(EDGE).height / LINE_HEIGHT).max(1) as usize
    }

    /// The first row in sight when the list is scrolled to its end.
    fn last_first(&self) -> usize {
        self.length.saturating_sub(self.page())
    }

    fn shown(&self) -> Range<usize> {
        self.first_shown..self.length.min(self.first_shown + self.page())
    }

    fn place_of(&self, row: usize) -> Rect {
        let inner = self.bounds.inset(EDGE);
        let y = inner.y + (row - self.first_shown) as i32 * LINE_HEIGHT;
        Rect::new(inner.x, y, inner.width - SCROLL_BAR_WIDTH, LINE_HEIGHT)
    }

    fn scroll_bar(&self) -> Rect {
        let inner = self.bounds.inset(EDGE);
        Rect { x: inner.right() - SCROLL_BAR_WIDTH, width: SCROLL_BAR_WIDTH, ..inner }
    }

    fn thumb(&self) -> Rect {
        let bar = self.scroll_bar();
        let share_in_sight = bar.height as usize * self.page() / self.length.max(self.page());
        let height = (share_in_sight as i32).max(LEAST_THUMB_HEIGHT);
        let travel = (bar.height - height).max(0) as usize;
        let travelled = travel * self.first_shown / self.last_first().max(1);
        Rect { y: bar.y + travelled as i32, height, ..bar }
    }

    fn part_at(&self, point: Point) -> Option<Part> {
        if self.scroll_bar().contains(point) {
            return Some(Part::ScrollBar);
        }
        self.shown().find(|&row| self.place_of(row).contains(point)).map(Part::Row)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const PRESS: Gesture = Gesture::Press(Button::Left);
    const RELEASE: Gesture = Gesture::Release(Button::Left);

    fn five_of(length: usize) -> List {
        List::new(Rect::new(0, 0, 100, List::height_for(5)), length)
    }

    fn send(list: &mut List, gesture: Gesture, at: Point) -> Option<usize> {
        list.mouse(Mouse { gesture, at, with_ctrl: false })
    }

    #[test]
    fn keys_move_the_selection_and_keep_it_in_sight() {
        let mut list = five_of(12);
        for (key, selected, shown) in [
            (Key::Up, 0, 0..5),
            (Key::PageDown, 5, 1..6),
            (Key::End, 11, 7..12),
            (Key::Down, 11, 7..12),
            (Key::PageUp, 6, 6..11),
            (Key::Home, 0, 0..5),
        ] {
            list.key(key);
            assert_eq!((list.selected(), list.shown()), (Some(selected), shown), "{key:?}");
        }
    }

    #[test]
    fn a_click_takes_the_row_that_the_wheel_has_brought_under_the_pointer() {
        let mut list = five_of(12);
        let second_line = list.place_of(1).corner();
        send(&mut list, Gesture::Wheel(0, 1), second_line);
        assert_eq!(send(&mut list, PRESS, second_line), None);
        assert_eq!(send(&mut list, RELEASE, second_line), Some(4));
        send(&mut list, Gesture::Wheel(0, 100), second_line);
        assert_eq!((list.selected(), list.shown()), (Some(7), 7..12));
    }

    #[test]
    fn the_thumb_stays_when_taken_and_can_be_dragged_to_both_ends() {
        let mut list = five_of(10_000);
        list.select(1234);
        let thumb = list.thumb().corner().moved(1, 3);
        send(&mut list, PRESS, thumb);
        assert_eq!(list.shown(), 1230..1235);
        send(&mut list, Gesture::Move, thumb.moved(-50, 900));
        assert_eq!(list.shown(), 9995..10_000);
        send(&mut list, Gesture::Move, thumb.moved(0, -900));
        assert_eq!(send(&mut list, RELEASE, Point::new(5, 5)), None);
        assert_eq!(list.shown(), 0..5);
    }

    #[test]
    fn an_empty_list_has_nothing_to_select() {
        let mut list = five_of(0);
        list.key(Key::End);
        send(&mut list, PRESS, Point::new(5, 5));
        assert_eq!(send(&mut list, RELEASE, Point::new(5, 5)), None);
        assert_eq!(list.selected(), None);
    }
}
