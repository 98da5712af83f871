//! The game in a real window, played through the X server. `tests/README.md` has the command.

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use crate::desktop::{Desktop, Process, eventually};

const NAVY: u32 = 0x000080;

struct Game<'a> {
    desktop: &'a Desktop,
    process: Process,
    window: Window,
}

impl<'a> Game<'a> {
    fn start(desktop: &'a Desktop, data: &TempDir, arguments: &str) -> Self {
        Self::start_with(desktop, data, arguments, &[])
    }

    fn start_with(
        desktop: &'a Desktop,
        data: &TempDir,
        arguments: &str,
        environment: &[(&str, &str)],
    ) -> Self {
        eventually("an empty desktop", || desktop.top_window().is_none().then_some(()));
        let mut command = desktop.command(env!("CARGO_BIN_EXE_retromines"));
        command
            .args(arguments.split_whitespace())
            .current_dir(data)
            .env("RETROMINES_DATA_DIR", data.path());
        let process = Process::start(command.envs(environment.iter().copied()));
        let game =
            Self { desktop, process, window: eventually("the window", || desktop.top_window()) };
        game.shows("its menu bar", (1, 1), 0xC0C0C0);
        game.xdotool(&format!("windowactivate --sync {}", game.window));
        game
    }

    fn xdotool(&self, script: &str) {
        assert!(
            self.desktop
                .command("xdotool")
                .args(script.split_whitespace())
                .status()
                .unwrap()
                .success()
        );
    }

    /// With no time between press and release, or between one click and the next.
    fn click(&self, points: impl IntoIterator<Item = (i16, i16)>) {
        for point in points {
            self.desktop.point_at(self.window, point);
            self.desktop.set_left_button(true);
            self.desktop.set_left_button(false);
        }
    }

    fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 0 {keys}"));
    }

    #[track_caller]
    fn is_titled(&self, title: &str) {
        eventually(title, || {
            self.desktop
                .property(self.window, "_NET_WM_NAME")
                .filter(|name| name == title.as_bytes())
        });
    }

    fn colour(&self, point: (i16, i16)) -> Option<u32> {
        Some(self.desktop.pixels(self.window, point, (1, 1))?[0])
    }

    #[track_caller]
    fn shows(&self, what: &str, point: (i16, i16), colour: u32) {
        eventually(what, || (self.colour(point) == Some(colour)).then_some(()));
    }

    /// As the close button does.
    fn close(self) {
        let (protocols, delete) =
            (self.desktop.atom("WM_PROTOCOLS"), self.desktop.atom("WM_DELETE_WINDOW"));
        let message = ClientMessageEvent::new(32, self.window, protocols, [delete, 0, 0, 0, 0]);
        self.desktop
            .connection
            .send_event(false, self.window, EventMask::NO_EVENT, message)
            .unwrap();
        self.desktop.connection.flush().unwrap();
        self.ends_well();
    }

    fn ends_well(mut self) {
        assert!(eventually("the program's end", || self.process.0.try_wait().unwrap()).success());
    }
}

/// A 20x10 board on which every free tile takes a click of its own: the even columns are mines.
fn data_with_stripes() -> TempDir {
    let (data, mut bytes) = (TempDir::new().unwrap(), vec![20, 10, 0, 100]);
    bytes.extend((0..10).flat_map(|y| (0..20).step_by(2).flat_map(move |x| [x, y])));
    fs::write(data.path().join("stripes.mbf"), bytes).unwrap();
    data
}

/// Near a tile's top left corner, at scale 2 on a board at least 15 tiles wide.
fn tile(x: i16, y: i16) -> (i16, i16) {
    (2 * (12 + 16 * x + 1), 2 * (18 + 55 + 16 * y + 1))
}

fn free_tiles() -> impl Iterator<Item = (i16, i16)> {
    (0..10).flat_map(|y| (1..20).step_by(2).map(move |x| tile(x, y)))
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_hundred_instant_clicks_win_and_one_loses() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    game.click(free_tiles());
    game.is_titled("Minesweeper - Custom - won");
    game.keys("t");
    game.click([tile(1, 0), tile(4, 4)]);
    game.is_titled("Minesweeper - Custom - lost");
    game.shows("the fatal mine", tile(4, 4), 0xFF0000);
    assert_eq!(desktop.property(game.window, "WM_CLASS").unwrap(), b"retromines\0Retromines\0");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_polled_mouse_plays_too() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start_with(
        &desktop,
        &data,
        "--board stripes.mbf --scale 2",
        &[("RETROMINES_PORTABLE_INPUT", "1")],
    );
    desktop.point_at(game.window, tile(4, 4));
    desktop.set_left_button(true);
    game.shows("a pressed tile", tile(4, 4), 0xC0C0C0);
    desktop.set_left_button(false);
    game.is_titled("Minesweeper - Custom - lost");
    game.keys("1");
    let title = || desktop.property(desktop.top_window()?, "_NET_WM_NAME");
    eventually("a new window", || title().filter(|title| title == b"Minesweeper - Easy"));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_typed_name_reaches_the_rankings() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let game = Game::start(&desktop, &data, "--size 2x2 --mines 3");
    assert!(desktop.command("setxkbmap").arg("de").status().unwrap().success());
    game.keys("Return");
    let (width, height) = desktop.size(game.window);
    let has_caption = || {
        desktop
            .pixels(game.window, (width as i16 - 20, 0), (1, height))
            .filter(|all| all.contains(&NAVY))
    };
    eventually("the name dialog", has_caption);
    game.keys("J odiaeresis r g space dead_acute e ssharp Return");
    sleep(Duration::from_millis(300));
    game.close();
    let scores = crate::retromines()
        .env("RETROMINES_DATA_DIR", data.path())
        .args(["scores", "--json"])
        .output()
        .unwrap();
    assert_eq!(
        serde_json::from_slice::<serde_json::Value>(&scores.stdout).unwrap()["custom"][0]["name"],
        "Jörg éß"
    );
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_survives_its_manager_and_the_game_survives_the_window() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    let (window, (width, height)) = (game.window, desktop.size(game.window));
    game.click([tile(1, 0)]);
    game.xdotool(&format!("windowsize --sync {window} {} {height}", width + 200));
    game.shows("the board in the middle", (100 + tile(0, 0).0, tile(0, 0).1), 0xFFFFFF);
    game.xdotool(&format!("windowminimize --sync {window}"));
    game.is_titled("Minesweeper - Custom - paused");
    game.xdotool(&format!("windowactivate --sync {window}"));
    game.shows("a repainted frame", (101, 40), 0xFFFFFF);
    game.close();

    let game = Game::start(&desktop, &data, "--scale 2");
    game.is_titled("Minesweeper - Custom - paused");
    assert!(
        desktop
            .command("sh")
            .args(["-c", &format!("kill {}", game.process.0.id())])
            .status()
            .unwrap()
            .success()
    );
    game.ends_well();

    let game = Game::start(&desktop, &data, "--scale 2");
    game.keys("p");
    game.click(free_tiles().skip(1));
    game.is_titled("Minesweeper - Custom - won");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn level_keys_work_on_a_french_keyboard_and_the_window_follows_the_dpi() {
    let (desktop, data) = (Desktop::new("1920x1200"), TempDir::new().unwrap());
    let resources = b"Xft.dpi: 144\n";
    let (root, connection) = (desktop.root(), &desktop.connection);
    connection
        .change_property8(
            PropMode::REPLACE,
            root,
            AtomEnum::RESOURCE_MANAGER,
            AtomEnum::STRING,
            resources,
        )
        .unwrap();
    let game = Game::start(&desktop, &data, "");
    assert!(desktop.command("setxkbmap").arg("fr").status().unwrap().success());
    game.keys("quotedbl");
    game.is_titled("Minesweeper - Hard");
    eventually("scale 3", || (desktop.size(game.window).0 == 3 * 504).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn connect_four_is_played_to_the_end_in_both_modes() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let game = Game::start(&desktop, &data, "connect4 --lang de --scale 2");
    let (caption, column) = ((400, 50), |number: i16| (2 * (32 * number - 4), 400));
    game.keys("2 Return");
    game.is_titled("Mehrspieler - Spiel");
    game.click([1, 2, 1, 2, 1, 2, 1].map(column));
    game.shows("the winner's dialog", caption, NAVY);
    game.shows("the winning line", (2 * 14, 2 * (18 + 83 + 5 * 32 + 1)), NAVY);

    game.keys("t 1 Return");
    game.is_titled("Gegen Computer - Spiel");
    assert_ne!(game.colour(caption), Some(NAVY));
    eventually("the end of the game", || {
        game.keys("1 2 3 4 5 6 7");
        (game.colour(caption) == Some(NAVY)).then_some(())
    });
}
