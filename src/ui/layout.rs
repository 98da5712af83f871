//! How the window is shared out: a menu bar, the stage with the game on it, and the status lines.
//!
//! The stage and the chrome around it have a scale each. With only one, either the Easy board would
//! be a postage stamp or its menus would not fit.

use crate::render::{LINE_HEIGHT, Point, Rect, Size, Viewport};

pub(super) const MENU_BAR_HEIGHT: i32 = 18;
const STRIP_HEIGHT: i32 = 15;
/// Every menu and dialog fits this, in the chrome's pixels.
const LEAST_ROOM: Size = Size::new(228, 260);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scales {
    pub(crate) stage: i32,
    chrome: i32,
}

impl Scales {
    pub(crate) const LEAST: Self = Self { stage: 1, chrome: 1 };

    /// The largest scales, up to `most`, whose window fits `space`. The chrome gets at least half
    /// the scale of the stage.
    pub(crate) fn fitting(stage: Size, most: i32, space: Size) -> Self {
        for scale in (1..=most).rev() {
            let mut candidates = Vec::new();
            // Text at scale 1 is so small that doubling it is worth a window wider than the stage.
            if scale == 2 {
                candidates.push(Self { stage: 2, chrome: 2 });
            }
            candidates.extend(Self::candidates(stage, scale));
            for scales in candidates {
                let is_text_legible = 2 * scales.chrome >= scales.stage;
                if is_text_legible && scales.window(stage).fits(space) {
                    return scales;
                }
            }
        }
        Self::LEAST
    }

    /// The stage at just this scale, even if the window then outgrows `space`.
    pub(crate) fn exactly(stage: Size, scale: i32, space: Size) -> Self {
        let fitting = Self::candidates(stage, scale).find(|it| it.window(stage).fits(space));
        fitting.or(Self::candidates(stage, scale).next()).unwrap_or(Self::LEAST)
    }

    /// Largest chrome first. It grows more slowly than the stage, and never widens the window.
    fn candidates(stage: Size, scale: i32) -> impl Iterator<Item = Self> {
        let largest = ((2 * scale + 2) / 3).min(stage.width * scale / LEAST_ROOM.width).max(1);
        (1..=largest).rev().map(move |chrome| Self { stage: scale, chrome })
    }

    /// The largest stage that fits `space` unscaled.
    pub(crate) fn largest_stage(space: Size) -> Size {
        Size::new(space.width, space.height - MENU_BAR_HEIGHT - status_height(0))
    }

    /// The window that holds the stage with nothing to spare.
    pub(crate) fn window(self, stage: Size) -> Size {
        let stage = stage.times(self.stage);
        let least = LEAST_ROOM.times(self.chrome);
        let width = stage.width.max(least.width);
        let bars = MENU_BAR_HEIGHT + status_height(width / self.chrome);
        Size::new(width, least.height.max(stage.height + bars * self.chrome))
    }
}

/// Room for the verdict on a lost game and its figures, the longest message that is common.
fn message_height(room_width: i32) -> i32 {
    let lines = match room_width {
        ..240 => 4,
        240..340 => 3,
        340.. => 2,
    };
    lines * LINE_HEIGHT + 4
}

fn status_height(room_width: i32) -> i32 {
    1 + message_height(room_width) + 1 + STRIP_HEIGHT + 1
}

/// Serves painting and hit-testing alike. Its rectangles are in the chrome's pixels.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) stage: Viewport,
    pub(crate) chrome: Viewport,
    pub(crate) room: Rect,
    /// Between the menu bar and the status lines.
    pub(crate) middle: Rect,
    pub(crate) message: Rect,
    /// The lowest line, for badges or controls.
    pub(crate) strip: Rect,
    /// To the right of the strip. It has no width unless a screen offers buttons.
    pub(super) buttons: Rect,
}

impl Layout {
    /// A window too small for `scales` shows the top left of the layout.
    pub(crate) fn new(window: Size, stage: Size, scales: Scales) -> Self {
        let least = scales.window(stage);
        let window = Size::new(window.width.max(least.width), window.height.max(least.height));
        let room = Rect::new(0, 0, window.width / scales.chrome, window.height / scales.chrome);
        let status_top = room.height - status_height(room.width);
        let message = Rect::new(1, status_top + 1, room.width - 2, message_height(room.width));
        let strip = Rect { y: message.bottom() + 1, height: STRIP_HEIGHT, ..message };
        let middle = Rect::new(0, MENU_BAR_HEIGHT, room.width, status_top - MENU_BAR_HEIGHT);

        let chrome = Viewport { origin: Point::default(), scale: scales.chrome };
        let space = Rect { width: window.width, ..chrome.to_window(middle) };
        let origin = space.centred(stage.times(scales.stage)).corner();
        Self {
            stage: Viewport { origin, scale: scales.stage },
            chrome,
            room,
            middle,
            message,
            strip,
            buttons: Rect { x: strip.right(), width: 0, ..strip },
        }
    }

    /// Gives the right end of the strip to buttons that take `width`.
    pub(crate) fn with_buttons(self, width: i32) -> Self {
        debug_assert!(width <= self.strip.width, "the buttons are wider than the window");
        let strip = Rect { width: self.strip.width - width, ..self.strip };
        Self { strip, buttons: Rect { x: strip.right(), width, ..strip }, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_window_made_for_some_scales_is_drawn_at_those_scales() {
        for stage in [Size::new(152, 99), Size::new(152, 195), Size::new(504, 547)] {
            let all = (1..=8).flat_map(|scale| Scales::candidates(stage, scale));
            for scales in all.filter(|scales| 2 * scales.chrome >= scales.stage) {
                assert_eq!(Scales::fitting(stage, 8, scales.window(stage)), scales);
            }
        }
    }
}
