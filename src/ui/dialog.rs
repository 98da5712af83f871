//! The box around a dialog. It is drawn inside the window, so it cannot get lost behind it.

use super::{Layout, Panel};
use crate::render::{Align, Canvas, Rect, Size, Weight};

const WIDTH: i32 = 224;
const CAPTION_HEIGHT: i32 = 14;
const EDGE: i32 = 3;
const PADDING: i32 = 7;

pub(crate) struct DialogBox<A> {
    caption: String,
    pub(crate) panel: Panel<A>,
    keeps_to_top: bool,
}

impl<A> DialogBox<A> {
    pub(crate) fn new(caption: String, panel: Panel<A>) -> Self {
        Self { caption, panel, keeps_to_top: false }
    }

    /// Leaves the game below it in sight.
    pub(crate) fn at_top(self) -> Self {
        Self { keeps_to_top: true, ..self }
    }

    /// Over the game if it fits there, and otherwise over the status lines too.
    pub(crate) fn bounds(&self, layout: &Layout) -> Rect {
        let height =
            EDGE + CAPTION_HEIGHT + self.panel.height(WIDTH - 2 * PADDING) + 2 * PADDING - 2;
        let centred = layout.middle.centred(Size::new(WIDTH, height));
        let stage_top = layout.chrome.to_logical(layout.stage.origin).y;
        let y = if self.keeps_to_top { stage_top } else { centred.y.max(layout.middle.y) };
        let bounds = Rect { y, ..centred };
        debug_assert_eq!(bounds.intersection(layout.room), bounds, "{} is cut off", self.caption);
        bounds
    }

    /// Where the panel goes.
    pub(crate) fn area(&self, layout: &Layout) -> Rect {
        self.bounds(layout).inset(PADDING).moved(0, EDGE + CAPTION_HEIGHT - 2)
    }

    /// Everything but the panel.
    pub(crate) fn draw(&self, canvas: &mut Canvas, layout: &Layout) {
        let bounds = self.bounds(layout);
        let palette = canvas.palette;
        canvas.slab(bounds);
        let caption = Rect { height: CAPTION_HEIGHT, ..bounds.inset(EDGE) };
        canvas.fill(caption, palette.selection);
        canvas.label(
            caption.padded(EDGE, 0),
            &self.caption,
            Align::Left,
            Weight::Bold,
            palette.selected_text,
        );
    }
}
