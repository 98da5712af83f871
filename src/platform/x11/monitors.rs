//! Where the monitors are, how fine their pixels, and what the panels leave of them.

use x11rb::protocol::randr::{ConnectionExt as _, MonitorInfo};
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, Screen, Window};
use x11rb::rust_connection::RustConnection;

use crate::app::Monitor;
use crate::render::{Point, Rect};

pub(super) struct Monitors {
    /// The primary one first. The whole screen comes last, so there is always one.
    areas: Vec<Rect>,
    /// One for all monitors. `None` if no window manager tells.
    work_area: Option<Rect>,
    dpi: i32,
}

/// The first four numbers of a property that the window manager keeps.
fn four_numbers(connection: &RustConnection, window: Window, name: &str) -> Option<[i32; 4]> {
    let name = connection.intern_atom(false, name.as_bytes()).ok()?.reply().ok()?.atom;
    let cookie = connection.get_property(false, window, name, AtomEnum::CARDINAL, 0, 4).ok()?;
    let numbers: Vec<i32> =
        cookie.reply().ok()?.value32()?.map(|it| i32::from(it as u16)).collect();
    numbers.try_into().ok()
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
        let work_area = four_numbers(connection, screen.root, "_NET_WORKAREA")
            .map(|[x, y, width, height]| Rect::new(x, y, width, height));
        Self { areas: listed.iter().map(area).chain([whole]).collect(), work_area, dpi }
    }

    pub(super) fn main(&self) -> Monitor {
        let area = self.areas[0];
        match self.clear_of_panels(area) {
            Some(clear) => Monitor::with_work_area(area.size(), self.dpi, clear.size()),
            None => Monitor::new(area.size(), self.dpi),
        }
    }

    /// Some window managers give the work area of one monitor only, which says nothing of another.
    fn clear_of_panels(&self, area: Rect) -> Option<Rect> {
        let clear = self.work_area?.intersection(area);
        (2 * clear.width > area.width && 2 * clear.height > area.height).then_some(clear)
    }

    pub(super) fn whole(&self) -> Rect {
        self.areas[self.areas.len() - 1]
    }

    /// The nearest corner at which a window of this shape, with its frame, hangs neither over its
    /// monitor's right or lower edge nor under a panel there.
    pub(super) fn keep_in_sight(
        &self,
        connection: &RustConnection,
        window: Window,
        shape: Rect,
    ) -> Point {
        let area =
            *self.areas.iter().find(|area| area.contains(shape.corner())).unwrap_or(&self.areas[0]);
        let area = self.clear_of_panels(area).unwrap_or(area);
        let title_bar = Monitor::TITLE_BAR * self.dpi / Monitor::USUAL_DPI;
        let [left, right, top, bottom] =
            four_numbers(connection, window, "_NET_FRAME_EXTENTS").unwrap_or([0, 0, title_bar, 0]);
        let x = (area.right() - right - shape.width).max(area.x + left);
        let y = (area.bottom() - bottom - shape.height).max(area.y + top);
        Point::new(shape.x.min(x), shape.y.min(y))
    }
}
