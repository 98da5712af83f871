//! Where the monitors are, and how fine their pixels.

use x11rb::protocol::randr::{ConnectionExt, MonitorInfo};
use x11rb::protocol::xproto::Screen;
use x11rb::rust_connection::RustConnection;

use crate::app::Monitor;
use crate::render::{Point, Rect};

/// Room for the title bar, at the usual dpi.
const TITLE_BAR: i32 = 28;

pub(super) struct Monitors {
    /// The primary one first. The whole screen comes last, so there is always one.
    areas: Vec<Rect>,
    dpi: i32,
}

impl Monitors {
    pub(super) fn query(connection: &RustConnection, screen: &Screen) -> Self {
        let listed = connection
            .randr_get_monitors(screen.root, true)
            .ok()
            .and_then(|cookie| cookie.reply().ok());
        let mut listed = listed.map(|reply| reply.monitors).unwrap_or_default();
        listed.sort_by_key(|monitor| !monitor.primary);
        let area = |it: &MonitorInfo| {
            Rect::new(it.x.into(), it.y.into(), it.width.into(), it.height.into())
        };
        let whole = Rect::new(0, 0, screen.width_in_pixels.into(), screen.height_in_pixels.into());

        let resources =
            x11rb::resource_manager::new_from_resource_manager(connection).ok().flatten();
        let dpi = resources
            .and_then(|resources| resources.get_value::<f32>("Xft.dpi", "").ok().flatten());
        let dpi = dpi.map_or(Monitor::USUAL_DPI, |dpi| (dpi as i32).clamp(48, 960));
        Self { areas: listed.iter().map(area).chain([whole]).collect(), dpi }
    }

    pub(super) fn main(&self) -> Monitor {
        Monitor { size: self.areas[0].size(), dpi: self.dpi }
    }

    pub(super) fn whole(&self) -> Rect {
        self.areas[self.areas.len() - 1]
    }

    /// The nearest corner at which a window does not hang over its monitor's right or lower edge.
    pub(super) fn keep_in_sight(&self, window: Rect) -> Point {
        let area =
            self.areas.iter().find(|area| area.contains(window.corner())).unwrap_or(&self.areas[0]);
        let highest = area.y + TITLE_BAR * self.dpi / Monitor::USUAL_DPI;
        let (x, y) = (
            (area.right() - window.width).max(area.x),
            (area.bottom() - window.height).max(highest),
        );
        Point::new(window.x.min(x), window.y.min(y))
    }
}
