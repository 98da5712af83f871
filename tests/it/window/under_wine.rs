//! What only Windows has. These need `RETROMINES_EXE`, and `.ci/windows` runs them.

use std::fs;

use super::game::*;
use crate::desktop::Desktop;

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
#[ignore = "needs the Windows program"]
fn the_program_asks_for_no_console() {
    const WINDOWED: u8 = 2;
    let program = fs::read(windows_program().unwrap()).unwrap();
    let header = usize::from(u16::from_le_bytes([program[0x3C], program[0x3D]]));
    assert_eq!(program[header + 92], WINDOWED);
}
