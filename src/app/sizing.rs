//! How large the window should be, and how the game is fitted into the size that it has.

use super::launch::Monitor;
use crate::render::Size;
use crate::store::Settings;
use crate::ui::{Layout, Scales};

const MAX_SCALE: i32 = *Settings::ZOOMS.end() as i32;
/// A stage narrower than this gets a larger scale, so that it is no postage stamp.
const SMALL_STAGE: i32 = 200;

pub(super) struct Sizing {
    pub(super) monitor: Monitor,
    /// From `--scale`. It holds even where the window then outgrows the monitor.
    exact_scale: Option<i32>,
    pub(super) window: Size,
    wanted: Size,
    is_request_due: bool,
    /// The last size that the window took by itself, or from the player.
    imposed: Size,
    /// The window has kept that size against a request, as a maximised one does.
    was_refused: bool,
}

impl Sizing {
    pub(super) fn new(monitor: Monitor, exact_scale: Option<u8>) -> Self {
        let exact_scale = exact_scale.map(i32::from);
        let unknown = Size::default();
        Self {
            monitor,
            exact_scale,
            window: unknown,
            wanted: unknown,
            is_request_due: false,
            imposed: unknown,
            was_refused: false,
        }
    }

    /// Asks for a new size only when the stage or the zoom calls for one, and takes it as granted:
    /// a click that follows at once is aimed at the new layout.
    pub(super) fn follow(&mut self, stage: Size, zoom: Option<u8>) {
        let scales = match self.exact_scale {
            Some(scale) => Scales::exactly(stage, scale, self.monitor.room),
            None => Scales::fitting(
                stage,
                zoom.map_or(self.comfortable(stage), i32::from),
                self.monitor.room,
            ),
        };
        let wanted = scales.window(stage);
        if wanted != self.wanted {
            self.wanted = wanted;
            self.window = wanted;
            self.is_request_due = true;
        }
    }

    /// A window that is no longer maximised falls back to the size for an earlier stage, so what
    /// it refused meanwhile is asked for again.
    pub(super) fn take_size(&mut self, size: Size) {
        self.window = size;
        if size == self.imposed {
            self.was_refused = true;
        } else if std::mem::take(&mut self.was_refused) {
            self.window = self.wanted;
            self.is_request_due = true;
        }
        self.imposed = size;
    }

    pub(super) fn take_request(&mut self) -> Option<Size> {
        std::mem::take(&mut self.is_request_due).then_some(self.wanted)
    }

    pub(super) fn forget_exact_scale(&mut self) {
        self.exact_scale = None;
    }

    pub(super) fn layout(&self, stage: Size) -> Layout {
        let exact = self
            .exact_scale
            .map(|scale| Scales::exactly(stage, scale, self.window))
            .filter(|it| it.window(stage).fits(self.window));
        let scales = exact.unwrap_or(Scales::fitting(
            stage,
            self.exact_scale.unwrap_or(MAX_SCALE),
            self.window,
        ));
        Layout::new(self.window, stage, scales)
    }

    /// The zoom so many steps from the present one, if the monitor has room for it.
    pub(super) fn zoomed(&self, stage: Size, steps: i32) -> Option<u8> {
        let largest = Scales::fitting(stage, MAX_SCALE, self.monitor.room).stage;
        let zoom = self.layout(stage).stage.scale + steps;
        (zoom >= 1 && (steps < 0 || zoom <= largest)).then_some(zoom as u8)
    }

    pub(super) fn largest_stage(&self) -> Size {
        Scales::largest_stage(self.monitor.room)
    }

    /// Grows with the dpi, and with the height of a monitor that states none.
    fn comfortable(&self, stage: Size) -> i32 {
        let Monitor { size, dpi, .. } = self.monitor;
        let percent = (100 * dpi / Monitor::USUAL_DPI).max(100 * size.height / 1080).max(100);
        let usual = if stage.width < SMALL_STAGE { 3 } else { 2 };
        ((usual * percent + 50) / 100).min(MAX_SCALE)
    }
}
