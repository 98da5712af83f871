//! One running copy of the game, and a board to play on it.

use std::fs;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, Window};

use crate::desktop::{Desktop, Process, eventually};

pub(super) const NAVY: u32 = 0x000080;

pub(super) fn windows_program() -> Option<String> {
    std::env::var("RETROMINES_EXE").ok()
}

pub(super) fn is_polled() -> bool {
    std::env::var_os("RETROMINES_PORTABLE_INPUT").is_some()
}

pub(super) struct Game<'a> {
    desktop: &'a Desktop,
    pub(super) process: Process,
}

impl<'a> Game<'a> {
    pub(super) fn start(desktop: &'a Desktop, data: &TempDir, arguments: &str) -> Self {
        let mut command = desktop.command(if windows_program().is_some() {
            "wine"
        } else {
            env!("CARGO_BIN_EXE_retromines")
        });
        Self::start_by(
            desktop,
            data,
            command.args(windows_program()).args(arguments.split_whitespace()),
        )
    }

    pub(super) fn start_by(desktop: &'a Desktop, data: &TempDir, command: &mut Command) -> Self {
        eventually("an empty desktop", || desktop.top_window().is_none().then_some(()));
        if windows_program().is_some() {
            // Wine's server holds on to the display that it first saw. This one is the tests' own.
            desktop.command("wineserver").arg("--wait").status().unwrap();
        }
        let game = Self {
            desktop,
            process: Process::start(command.current_dir(data).env("RETROMINES_DATA_DIR", ".")),
        };
        game.shows("its menu bar", (1, 1), 0xC0C0C0);
        game.xdotool(&format!("windowactivate --sync {}", game.window()));
        game
    }

    /// The portable path makes a new one for each size.
    pub(super) fn window(&self) -> Window {
        eventually("the window", || self.desktop.top_window())
    }

    pub(super) fn xdotool(&self, script: &str) {
        assert!(
            self.desktop
                .command("xdotool")
                .args(script.split_whitespace())
                .status()
                .unwrap()
                .success()
        );
    }

    /// With no time between press and release, or between one click and the next, unless the mouse
    /// is polled.
    pub(super) fn click(&self, points: impl IntoIterator<Item = (i16, i16)>) {
        let (window, pause) =
            (self.window(), Duration::from_millis(if is_polled() { 70 } else { 0 }));
        for point in points {
            self.desktop.point_at(window, point);
            for is_down in [true, false] {
                self.desktop.set_left_button(is_down);
                sleep(pause);
            }
        }
    }

    pub(super) fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    /// On a board with one free tile. It then asks for a name.
    pub(super) fn win_by_first_key(&self) {
        self.keys("Return");
        let (width, height) = self.desktop.size(self.window());
        eventually("the name dialog", || {
            let column = self.desktop.pixels(self.window(), (width as i16 - 20, 0), (1, height));
            column.filter(|all| all.contains(&NAVY))
        });
    }

    pub(super) fn set_layout(&self, layout: &str) {
        assert!(self.desktop.command("setxkbmap").arg(layout).status().unwrap().success());
    }

    pub(super) fn signal(&self, names: &str) {
        let script = format!("for name in {names}; do kill -$name {}; done", self.process.0.id());
        assert!(self.desktop.command("sh").args(["-c", &script]).status().unwrap().success());
    }

    #[track_caller]
    pub(super) fn is_titled(&self, title: &str) {
        eventually(title, || {
            self.desktop
                .property(self.desktop.top_window()?, "_NET_WM_NAME")
                .filter(|name| name == title.as_bytes())
        });
    }

    pub(super) fn colour(&self, point: (i16, i16)) -> Option<u32> {
        Some(self.desktop.pixels(self.window(), point, (1, 1))?[0])
    }

    #[track_caller]
    pub(super) fn shows(&self, what: &str, point: (i16, i16), colour: u32) {
        eventually(what, || (self.colour(point) == Some(colour)).then_some(()));
    }

    /// As the close button does.
    pub(super) fn close(self) {
        let (window, protocols, delete) = (
            self.window(),
            self.desktop.atom("WM_PROTOCOLS"),
            self.desktop.atom("WM_DELETE_WINDOW"),
        );
        let message = ClientMessageEvent::new(32, window, protocols, [delete, 0, 0, 0, 0]);
        self.desktop.connection.send_event(false, window, EventMask::NO_EVENT, message).unwrap();
        self.desktop.connection.flush().unwrap();
        self.ends_well();
    }

    pub(super) fn ends_well(mut self) {
        assert!(eventually("the program's end", || self.process.0.try_wait().unwrap()).success());
    }
}

/// The first line that a command prints about the data folder.
pub(super) fn stored(data: &TempDir, command: &str) -> Option<Value> {
    let output = crate::retromines()
        .env("RETROMINES_DATA_DIR", data.path())
        .args([command, "--json"])
        .output()
        .unwrap();
    serde_json::from_slice(output.stdout.split(|&byte| byte == b'\n').next()?).ok()
}

pub(super) fn wait_until_saved(data: &TempDir) {
    eventually("a saved game", || fs::read_dir(data.path().join("playing")).ok()?.nth(1)?.ok());
}

/// A 20x10 board on which every free tile takes a click of its own: the even columns are mines.
pub(super) fn data_with_stripes() -> TempDir {
    let (data, mut bytes) = (TempDir::new().unwrap(), vec![20, 10, 0, 100]);
    bytes.extend((0..10).flat_map(|y| (0..20).step_by(2).flat_map(move |x| [x, y])));
    fs::write(data.path().join("stripes.mbf"), bytes).unwrap();
    data
}

/// Near a tile's top left corner, at scale 2 on a board at least 15 tiles wide.
pub(super) fn tile(x: i16, y: i16) -> (i16, i16) {
    (2 * (12 + 16 * x + 1), 2 * (18 + 55 + 16 * y + 1))
}

pub(super) fn free_tiles() -> impl Iterator<Item = (i16, i16)> {
    (0..10).flat_map(|y| (1..20).step_by(2).map(move |x| tile(x, y)))
}
