//! How the window is shared out: a menu bar, the stage with the game on it, and the status lines.
//!
//! The stage and the chrome around it have a scale each. With only one, either the Easy board would
//! be a postage stamp or its menus would not fit.
//!
//! The status lines lie below the stage. On a low screen they move aside, so that neither tiles nor
//! text need shrink: the strip beside the menus, and the message beside the stage.

use crate::render::{LINE_HEIGHT, Point, Rect, Size, Viewport};

pub(super) const MENU_BAR_HEIGHT: i32 = 18;
const STRIP_HEIGHT: i32 = 15;
/// Every menu and dialog fits this, in the chrome's pixels.
const LEAST_ROOM: Size = Size::new(228, 260);
/// The least for a message beside the stage. With the Hard board, doubled, that fits 1366 pixels.
const ASIDE_WIDTH: i32 = 170;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scales {
    pub(crate) stage: i32,
    chrome: i32,
    is_status_aside: bool,
}

impl Scales {
    pub(crate) const LEAST: Self = Self::new(1, 1);
    const DOUBLED: [Self; 2] = [Self::new(2, 2), Self { is_status_aside: true, ..Self::new(2, 2) }];

    const fn new(stage: i32, chrome: i32) -> Self {
        Self { stage, chrome, is_status_aside: false }
    }

    /// The largest scales, up to `most`, whose window fits `space`. The chrome gets at least half
    /// the scale of the stage.
    pub(crate) fn fitting(stage: Size, most: i32, space: Size) -> Self {
        for scale in (1..=most).rev() {
            let mut candidates = Vec::new();
            // Text at scale 1 is so small that doubling it is worth a window wider than the stage.
            if scale == 2 {
                candidates.extend(Self::DOUBLED);
            } else if scale == 1 && most > 1 {
                candidates.push(Self::new(1, 2));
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
        (1..=largest).rev().map(move |chrome| Self::new(scale, chrome))
    }

    /// The largest stage that fits `space` unscaled.
    pub(crate) fn largest_stage(space: Size) -> Size {
        Size::new(space.width, space.height - MENU_BAR_HEIGHT - status_height(0))
    }

    /// The window that holds the stage with nothing to spare.
    pub(crate) fn window(self, stage: Size) -> Size {
        // A wide screen counts on a strip as wide as itself, even where its text is the larger.
        let own_width = stage.width * self.stage.max(self.chrome);
        let stage = stage.times(self.stage);
        let least = LEAST_ROOM.times(self.chrome);
        if self.is_status_aside {
            let width = (stage.width + ASIDE_WIDTH * self.chrome).max(2 * least.width);
            return Size::new(
                width,
                least.height.max(stage.height + MENU_BAR_HEIGHT * self.chrome),
            );
        }
        let width = own_width.max(least.width);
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
    pub(super) menu_bar: Rect,
    /// What the menu bar and the status lines leave.
    pub(crate) middle: Rect,
    pub(crate) message: Rect,
    /// One line, for badges or controls.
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
        let (mut menu_bar, mut middle) = (room, room);
        menu_bar.height = MENU_BAR_HEIGHT;
        middle.y = MENU_BAR_HEIGHT;
        middle.height -= MENU_BAR_HEIGHT;
        let (message, strip);
        if scales.is_status_aside {
            menu_bar.width = LEAST_ROOM.width;
            middle.width = stage.width.max(LEAST_ROOM.width);
            message =
                Rect { x: middle.right(), width: room.width - middle.width, ..middle }.inset(1);
            strip = Rect::new(menu_bar.width, 2, message.right() - menu_bar.width, STRIP_HEIGHT);
        } else {
            middle.height -= status_height(room.width);
            message = Rect::new(1, middle.bottom() + 1, room.width - 2, message_height(room.width));
            strip = Rect { y: message.bottom() + 1, height: STRIP_HEIGHT, ..message };
        }

        let chrome = Viewport { origin: Point::default(), scale: scales.chrome };
        let mut space = chrome.to_window(middle);
        // The pixels that are too few for one of the chrome's.
        space.width += window.width % scales.chrome;
        let origin = space.centred(stage.times(scales.stage)).corner();
        Self {
            stage: Viewport { origin, scale: scales.stage },
            chrome,
            room,
            menu_bar,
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
    fn doubled_text_beside_a_plain_stage_has_the_room_that_it_had() {
        let stage = Size::new(440, 268);
        let scales = Scales::fitting(stage, 2, Size::new(900, 530));
        assert_eq!(scales, Scales::new(1, 2));
        assert_eq!(Layout::new(scales.window(stage), stage, scales).room.width, stage.width);
    }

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
