//! The buttons under a message, which offer what to do next.
//!
//! They stand at the right end of the strip, so the window keeps its size and the game stays in
//! sight when they appear.

use super::widget::{draw_button, draw_disabled_button};
use super::{Button, Gesture, Hold, Item, Layout, Mouse};
use crate::render::{Canvas, Rect, Weight};

/// More would leave no room for a badge in the narrowest window.
const MAX_BUTTONS: usize = 3;
/// On each side of a label.
const PADDING: i32 = 5;
const GAP: i32 = 1;

/// Which button is held. It is known by its place, so one that is replaced meanwhile does not act.
#[derive(Default)]
pub(crate) struct ButtonRow {
    hold: Hold<Rect>,
}

impl ButtonRow {
    /// How much of the strip these buttons take, with the gap before them.
    pub(crate) fn width<C>(items: &[Item<C>]) -> i32 {
        debug_assert!(items.len() <= MAX_BUTTONS, "{} buttons are too many", items.len());
        items.iter().map(|item| GAP + button_width(item)).sum()
    }

    /// Whether the gesture is the row's, and so nobody else's.
    pub(crate) fn takes_mouse(&self, mouse: Mouse, layout: &Layout) -> bool {
        let presses_a_button =
            mouse.gesture == Gesture::Press(Button::Left) && layout.buttons.contains(mouse.at);
        presses_a_button || self.hold.held().is_some()
    }

    /// The command of the button that the gesture has clicked. `mouse` is in the chrome's pixels.
    pub(crate) fn mouse<C>(
        &mut self,
        items: Vec<Item<C>>,
        layout: &Layout,
        mouse: Mouse,
    ) -> Option<C> {
        let places = places(&items, layout);
        let mut buttons = places.into_iter().zip(items);
        let pointed = buttons.find(|(place, item)| item.is_enabled && place.contains(mouse.at));
        self.hold.follow(mouse.gesture, pointed.as_ref().map(|(place, _)| *place))?;
        pointed.map(|(_, item)| item.command)
    }

    pub(crate) fn let_go(&mut self) {
        self.hold.let_go();
    }

    /// A ticked item's button stays down.
    pub(crate) fn draw<C>(&self, canvas: &mut Canvas, items: &[Item<C>], layout: &Layout) {
        for (place, item) in places(items, layout).into_iter().zip(items) {
            if item.is_enabled {
                let is_down = item.is_ticked || self.hold.pressed() == Some(place);
                draw_button(canvas, place, &item.label, is_down);
            } else {
                draw_disabled_button(canvas, place, &item.label);
            }
        }
    }
}

fn button_width<C>(item: &Item<C>) -> i32 {
    Weight::Plain.width(&item.label) + 2 * PADDING
}

fn places<C>(items: &[Item<C>], layout: &Layout) -> Vec<Rect> {
    let mut places = Vec::new();
    let mut x = layout.buttons.x;
    for item in items {
        let place = Rect { x: x + GAP, width: button_width(item), ..layout.buttons };
        x = place.right();
        places.push(place);
    }
    places
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::{Point, Size};
    use crate::ui::Scales;

    fn items() -> Vec<Item<char>> {
        vec![
            Item::new("Back".into(), 'b').enabled(false),
            Item::new("Again".into(), 'a'),
            Item::new("Next".into(), 'n'),
        ]
    }

    /// What comes of pressing on one button and letting go on another.
    fn drag(from: usize, to: usize) -> Option<char> {
        let layout = Layout::new(Size::default(), Size::new(152, 195), Scales::LEAST)
            .with_buttons(ButtonRow::width(&items()));
        let on = |index: usize| -> Point { places(&items(), &layout)[index].inset(2).corner() };
        let mut row = ButtonRow::default();
        let mut send =
            |gesture, at| row.mouse(items(), &layout, Mouse { gesture, at, with_ctrl: false });
        assert_eq!(send(Gesture::Press(Button::Left), on(from)), None);
        send(Gesture::Release(Button::Left), on(to))
    }

    #[test]
    fn an_enabled_button_acts_when_it_is_released_where_it_was_pressed() {
        assert_eq!(drag(1, 1), Some('a'));
        assert_eq!(drag(2, 2), Some('n'));
        assert_eq!(drag(1, 2), None);
        assert_eq!(drag(0, 0), None);
    }
}
