//! What holds on every desktop.

use tempfile::TempDir;

use super::game::*;
use crate::desktop::{Desktop, eventually};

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

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_takes_each_level_in_sight_and_alt_is_no_letter() {
    let (desktop, data) = (Desktop::new("1366x768"), TempDir::new().unwrap());
    let game = Game::start(&desktop, &data, "--level easy");
    game.keys("3");
    game.is_titled("Minesweeper - Hard");
    eventually("all of Hard", || desktop.pixels(game.window(), (0, 0), (2 * 504, 2 * 323)));
    // A new window of the portable path knows nothing of the screen.
    let lowest = desktop.corner(game.window()).1 + desktop.size(game.window()).1 as i16;
    let work_area = desktop.property(desktop.root(), "_NET_WORKAREA").unwrap();
    let [_, top, _, height] =
        [0, 1, 2, 3].map(|at| i32::from_ne_bytes(work_area.as_chunks().0[at]));
    assert!(
        i32::from(lowest) <= top + height || is_polled(),
        "it reaches under the panel, to {lowest}"
    );
    for alt in ["Alt_L", "Alt_R"] {
        game.xdotool(&format!("windowactivate --sync {} key {alt}+g", game.window()));
        game.shows("the Game menu", (2, 3), NAVY);
        game.keys("Escape");
        game.shows("a closed menu", (2, 3), 0xC0C0C0);
    }
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn the_window_survives_its_manager_and_the_game_survives_the_window() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    let (window, (width, height)) = (game.window(), desktop.size(game.window()));
    game.click([tile(1, 0)]);
    game.xdotool(&format!("windowsize --sync {window} {} {height}", width + 200));
    game.shows("the board in the middle", (100 + tile(0, 0).0, tile(0, 0).1), 0xFFFFFF);
    game.xdotool(&format!("windowminimize {window}"));
    eventually("a minimised window", || {
        desktop.property(window, "WM_STATE").filter(|state| state[0] == 3)
    });
    let title = if is_polled() { "Minesweeper - Custom" } else { "Minesweeper - Custom - paused" };
    // Wine tells a program nothing of a window that is back before it looks.
    eventually("the title while minimised", || {
        desktop.property(window, "_NET_WM_NAME").filter(|name| name == title.as_bytes())
    });
    game.xdotool(&format!("windowactivate --sync {window}"));
    game.shows("a repainted frame", (101, 40), 0xFFFFFF);
    game.is_titled(title);
    game.close();
    let game = Game::start(&desktop, &data, "--scale 2");
    game.is_titled("Minesweeper - Custom - paused");
    game.keys("p");
    game.is_titled("Minesweeper - Custom");
    game.click(free_tiles().skip(1));
    game.is_titled("Minesweeper - Custom - won");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_held_key_acts_once() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    game.click([tile(1, 0)]);
    game.xdotool("key Right keydown f sleep 1.5 keyup f key F2");
    let clicks = eventually("the game's entry", || stored(&data, "history"))["clicks"].clone();
    assert!(clicks == 2 || is_polled(), "{clicks} clicks");
}
