//! A private X server with a window manager, for the real-window tests and the benchmark.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConnectionExt, ImageFormat,
    MOTION_NOTIFY_EVENT, MapState, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;

const OPENBOX_CONFIG: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/openbox.xml");

/// A process that ends with this value.
pub(crate) struct Process(pub(crate) Child);

impl Process {
    pub(crate) fn start(command: &mut Command) -> Self {
        Self(command.spawn().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}")))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).ok();
    }
}

pub(crate) struct Desktop {
    pub(crate) connection: RustConnection,
    display: String,
    processes: Vec<Process>,
}

impl Desktop {
    /// `size` is such as `1920x1080`. `RETROMINES_MANAGER` is the command of another window
    /// manager.
    pub(crate) fn new(size: &str) -> Self {
        let arguments = ["-displayfd", "1", "-noreset", "-screen", "0", &format!("{size}x24")];
        let mut server = Process::start(
            Command::new("Xvfb").args(arguments).stdout(Stdio::piped()).stderr(Stdio::null()),
        );
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (connection, _) = x11rb::connect(Some(&display)).unwrap();
        let mut desktop = Self { connection, display, processes: vec![server] };
        let manager = std::env::var("RETROMINES_MANAGER").ok();
        let words = manager
            .as_ref()
            .map_or(vec!["openbox", "--config-file", OPENBOX_CONFIG], |it| it.split(' ').collect());
        let manager = Process::start(
            desktop.command(words[0]).args(&words[1..]).stdout(Stdio::null()).stderr(Stdio::null()),
        );
        desktop.processes.insert(0, manager);
        eventually("a window manager", || desktop.property(desktop.root(), "_NET_CLIENT_LIST"));
        // It announces itself a moment before it listens.
        sleep(Duration::from_millis(300));
        desktop
    }

    pub(crate) fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env("DISPLAY", &self.display).env("LC_ALL", "C.UTF-8").env_remove("LANGUAGE");
        command
    }

    #[allow(dead_code, reason = "the benchmark keeps its server")]
    pub(crate) fn kill_server(&mut self) {
        self.processes.pop();
    }

    pub(crate) fn root(&self) -> Window {
        self.connection.setup().roots[0].root
    }

    pub(crate) fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub(crate) fn property(&self, window: Window, name: &str) -> Option<Vec<u8>> {
        let request =
            self.connection.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 16);
        request
            .unwrap()
            .reply()
            .ok()
            .filter(|reply| reply.type_ != x11rb::NONE)
            .map(|reply| reply.value)
    }

    /// The window that was opened last, once it can be seen.
    pub(crate) fn top_window(&self) -> Option<Window> {
        let window =
            Window::from_ne_bytes(*self.property(self.root(), "_NET_CLIENT_LIST")?.last_chunk()?);
        let attributes = self.connection.get_window_attributes(window).unwrap().reply().ok()?;
        (attributes.map_state == MapState::VIEWABLE).then_some(window)
    }

    pub(crate) fn size(&self, window: Window) -> (u16, u16) {
        let geometry = self.connection.get_geometry(window).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    /// On the screen.
    pub(crate) fn corner(&self, window: Window) -> (i16, i16) {
        let request = self.connection.translate_coordinates(window, self.root(), 0, 0);
        let place = request.unwrap().reply().unwrap();
        (place.dst_x, place.dst_y)
    }

    pub(crate) fn point_at(&self, window: Window, (x, y): (i16, i16)) {
        let (left, top) = self.corner(window);
        self.fake(MOTION_NOTIFY_EVENT, 0, (left + x, top + y));
    }

    pub(crate) fn set_left_button(&self, is_down: bool) {
        self.fake(if is_down { BUTTON_PRESS_EVENT } else { BUTTON_RELEASE_EVENT }, 1, (0, 0));
    }

    fn fake(&self, kind: u8, button: u8, (x, y): (i16, i16)) {
        self.connection.xtest_fake_input(kind, button, 0, self.root(), x, y, 0).unwrap();
        self.connection.flush().unwrap();
    }

    /// `0xRRGGBB`, row by row. `None` while the area is not all on the screen.
    pub(crate) fn pixels(
        &self,
        window: Window,
        (x, y): (i16, i16),
        (width, height): (u16, u16),
    ) -> Option<Vec<u32>> {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, window, x, y, width, height, !0)
            .unwrap()
            .reply()
            .ok()?;
        Some(
            image
                .data
                .chunks(4)
                .map(|bgr| u32::from_le_bytes([bgr[0], bgr[1], bgr[2], 0]))
                .collect(),
        )
    }
}

/// Waits for a value. The limit only turns a hang into a failure.
#[track_caller]
pub(crate) fn eventually<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < Duration::from_secs(20), "waited in vain for {what}");
        sleep(Duration::from_micros(200));
    }
}
