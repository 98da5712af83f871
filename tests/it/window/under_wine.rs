//! What only Windows has. These need `RETROMINES_EXE`, and `.ci/windows` runs them.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;

use super::game::*;
use crate::desktop::{Desktop, Process, eventually};

#[test]
#[ignore = "needs Wine and the Windows program"]
fn a_logoff_and_alt_f4_keep_the_game() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    game.click([tile(1, 0)]);
    game.shows("an open tile", tile(1, 0), 0xC0C0C0);
    assert!(desktop.command("wineboot").arg("--end-session").status().unwrap().success());
    drop(game);
    let game = Game::start(&desktop, &data, "--scale 2");
    game.is_titled("Minesweeper - Custom - paused");
    game.keys("alt+F4");
    game.ends_well();
    wait_until_saved(&data);
}

#[test]
#[ignore = "needs Wine and the Windows program"]
fn a_logoff_keeps_a_pasted_name() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let name = "Ёж 张三 김";
    fs::write(data.path().join("name"), name).unwrap();
    let game = Game::start(&desktop, &data, "--size 2x2 --mines 3");
    game.win_by_first_key();
    let mut offer = desktop.command("xclip");
    let _owner = Process::start(
        offer.args(["-quiet", "-selection", "clipboard", "name"]).current_dir(&data),
    );
    let picture = || desktop.pixels(game.window(), (0, 0), desktop.size(game.window()));
    let before = picture();
    // Wine learns of a new clipboard in its own time.
    eventually("the pasted name", || {
        game.keys("ctrl+v");
        sleep(Duration::from_secs(1));
        (picture() != before).then_some(())
    });
    assert!(desktop.command("wineboot").arg("--end-session").status().unwrap().success());
    assert_eq!(stored(&data, "scores").unwrap()["custom"][0]["name"], name);
}

/// What `cmd` prints for these lines, with the programs' folder on its path.
fn in_cmd(data: &TempDir, lines: &[&str]) -> String {
    let program = PathBuf::from(windows_program().unwrap());
    fs::write(data.path().join("lines.bat"), lines.join("\r\n") + "\r\n").unwrap();
    let mut wine = Command::new("wine");
    wine.args(["cmd", "/q", "/c", "lines.bat"]).current_dir(data).env_remove("DISPLAY");
    wine.env("WINEPATH", program.parent().unwrap()).env("RETROMINES_DATA_DIR", ".");
    String::from_utf8(wine.output().unwrap().stdout).unwrap()
}

#[test]
#[ignore = "needs Wine and the Windows program"]
fn the_twin_passes_on_wildcards_files_and_exit_codes() {
    let data = data_with_stripes();
    let lines = [
        "retromines.com clicks strip*.mbf --json > clicks.json",
        "echo first %errorlevel%",
        "retromines.com hint absent.mine",
        "echo second %errorlevel%",
    ];
    assert_eq!(in_cmd(&data, &lines), "first 0\r\nsecond 1\r\n");
    assert!(fs::read_to_string(data.path().join("clicks.json")).unwrap().contains("fewest"));
}

#[test]
#[ignore = "needs the Windows program"]
fn only_the_twin_asks_for_a_console() {
    const WINDOWED: u8 = 2;
    const CONSOLE: u8 = 3;
    let subsystem = |extension| {
        let path = PathBuf::from(windows_program().unwrap()).with_extension(extension);
        let program = fs::read(path).unwrap();
        program[usize::from(u16::from_le_bytes([program[0x3C], program[0x3D]])) + 92]
    };
    assert_eq!(["exe", "com"].map(subsystem), [WINDOWED, CONSOLE]);
}
