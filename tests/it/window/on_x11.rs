//! What only X11 has: its layouts, its input methods and the signals of a Unix session.

use std::fs;
use std::process::Stdio;
use std::thread::sleep;
use std::time::Duration;

use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{AtomEnum, ConnectionExt, PropMode, WindowClass};
use x11rb::wrapper::ConnectionExt as _;

use super::game::*;
use crate::desktop::{Desktop, Process, eventually};

const PROGRAM: &str = env!("CARGO_BIN_EXE_retromines");

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn a_name_typed_on_any_layout_reaches_the_rankings() {
    for (layout, keys, name) in [
        ("de", "J odiaeresis r g space dead_acute e ssharp", "Jörg éß"),
        ("cz", "dead_caron n", "ň"),
        ("ru", "Cyrillic_IO Cyrillic_zhe", "Ёж"),
    ] {
        let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
        let game = Game::start(&desktop, &data, "--level easy");
        // The server forgets a layout that was set before its first key.
        game.keys("Escape");
        game.set_layout(layout);
        game.close();
        let game = Game::start(&desktop, &data, "--size 2x2 --mines 3");
        game.win_by_first_key();
        game.keys(&format!("{keys} Return"));
        eventually(name, || {
            stored(&data, "scores").filter(|scores| scores["custom"][0]["name"] == name)
        });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and fcitx5-hangul"]
fn an_input_method_types_a_name_and_leaves_the_games_keys_alone() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let settings = data.path().join("fcitx5");
    fs::create_dir(&settings).unwrap();
    let profile = [
        "[Groups/0]\nName=Default\nDefault Layout=us\nDefaultIM=hangul",
        "[Groups/0/Items/0]\nName=keyboard-us",
        "[Groups/0/Items/1]\nName=hangul",
    ];
    fs::write(settings.join("profile"), profile.join("\n")).unwrap();
    fs::write(settings.join("config"), "[Behavior]\nActiveByDefault=True").unwrap();
    let mut fcitx = desktop.command("fcitx5");
    fcitx.args(["--disable=all", "--enable=xcb,xim,keyboard,hangul"]).stderr(Stdio::null());
    fcitx.env("XDG_CONFIG_HOME", data.path()).env("XDG_DATA_HOME", data.path());
    let fcitx = Process::start(fcitx.env("XMODIFIERS", "@im=fcitx"));
    eventually("the input method", || desktop.property(desktop.root(), "XIM_SERVERS"));
    let mut program = desktop.command(PROGRAM);
    program.args(["--size", "2x2", "--mines", "3"]).env("XMODIFIERS", "@im=fcitx");
    let game = Game::start_by(&desktop, &data, &mut program);
    game.win_by_first_key();
    game.keys("r l a a l s t n Return");
    eventually("the name", || {
        stored(&data, "scores").filter(|it| it["custom"][0]["name"] == "김민수")
    });
    game.keys("Escape y");
    game.is_titled("retromines - History");

    // One that never answers costs a pause, and then the keys work without it.
    let stop = format!("kill -STOP {}", fcitx.0.id());
    assert!(desktop.command("sh").args(["-c", &stop]).status().unwrap().success());
    game.keys("Escape c");
    sleep(Duration::from_millis(300));
    game.keys("Escape 3");
    game.is_titled("Minesweeper - Hard");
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
    game.set_layout("fr");
    game.keys("quotedbl");
    game.is_titled("Minesweeper - Hard");
    eventually("scale 3", || (desktop.size(game.window()).0 == 3 * 504).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn letters_go_by_their_place_on_a_russian_keyboard() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let game = Game::start(&desktop, &data, "--level hard");
    game.keys("Escape");
    game.set_layout("ru");
    // The places of Alt, G and Y.
    game.xdotool("keydown 64 key 42 keyup 64");
    game.shows("the Game menu", (4, 6), NAVY);
    game.xdotool("key Escape key 29");
    game.is_titled("retromines - History");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn it_starts_without_the_input_method_that_is_named_and_says_who_it_is() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let game =
        Game::start_by(&desktop, &data, desktop.command(PROGRAM).env("XMODIFIERS", "@im=ibus"));
    game.keys("2");
    game.is_titled("Minesweeper - Medium");
    game.xdotool("key c sleep 0.3 key Escape sleep 0.3 key 3");
    game.is_titled("Minesweeper - Hard");
    assert_eq!(desktop.property(game.window(), "WM_CLASS").unwrap(), b"retromines\0Retromines\0");
    assert!(desktop.property(game.window(), "WM_CLIENT_MACHINE").is_some());
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xclip"]
fn a_large_picture_is_pasted_from_an_owner_that_pauses() {
    let (desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    game.click([tile(1, 0), tile(3, 1), tile(5, 4)]);
    game.shows("an open tile", tile(5, 4), 0xC0C0C0);
    let pixels = desktop.pixels(desktop.root(), (0, 0), (1920, 1080)).unwrap();
    let levels = pixels.iter().flat_map(|pixel| pixel.to_be_bytes().into_iter().skip(1));
    let file = data.path().join("desktop.bmp");
    image::RgbImage::from_raw(1920, 1080, levels.collect()).unwrap().save(&file).unwrap();
    let offer = ["-quiet", "-selection", "clipboard", "-t", "image/bmp", "-i"];
    let owner = Process::start(desktop.command("xclip").args(offer).arg(file));
    sleep(Duration::from_millis(300));
    let script = format!(
        "kill -STOP {0}; xdotool key ctrl+v; \
         for turn in $(seq 40); do sleep 0.03; kill -CONT {0}; kill -STOP {0}; done; kill -CONT {0}",
        owner.0.id()
    );
    assert!(desktop.command("sh").args(["-c", &script]).status().unwrap().success());
    let two_boards = 2 * 2 * (20 * 16 + 24);
    eventually("the picture", || (desktop.size(game.window()).0 >= two_boards).then_some(()));
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn no_ending_loses_the_game() {
    let (mut desktop, data) = (Desktop::new("1920x1080"), data_with_stripes());
    let game = Game::start(&desktop, &data, "--board stripes.mbf --scale 2");
    game.click([tile(1, 0)]);
    wait_until_saved(&data);
    game.signal("KILL");
    drop(game);
    let game = Game::start(&desktop, &data, "--scale 2");
    game.keys("p");
    game.is_titled("Minesweeper - Custom");
    game.click([tile(3, 0)]);
    game.shows("an open tile", tile(3, 0), 0xC0C0C0);
    game.signal("TERM HUP");
    game.ends_well();
    let game =
        Game::start_by(&desktop, &data, desktop.command("nohup").args([PROGRAM, "--scale", "2"]));
    game.signal("HUP");
    game.keys("p");
    game.is_titled("Minesweeper - Custom");
    game.click([tile(5, 0)]);
    // What the last two seconds brought may be lost.
    sleep(Duration::from_secs(2));
    let mut process = game.process;
    desktop.kill_server();
    eventually("the program's end", || process.0.try_wait().unwrap());
    let desktop = Desktop::new("1920x1080");
    let game = Game::start(&desktop, &data, "--scale 2");
    game.keys("p");
    game.is_titled("Minesweeper - Custom");
    game.click(free_tiles().skip(3));
    game.is_titled("Minesweeper - Custom - won");
}

#[test]
#[ignore = "needs Xvfb, openbox and xdotool"]
fn copied_text_is_offered_to_the_clipboard_manager_on_exit() {
    let (desktop, data) = (Desktop::new("1920x1080"), TempDir::new().unwrap());
    let connection = &desktop.connection;
    let manager = connection.generate_id().unwrap();
    let class = WindowClass::INPUT_ONLY;
    connection
        .create_window(0, manager, desktop.root(), 0, 0, 1, 1, 0, class, 0, &Default::default())
        .unwrap();
    connection
        .set_selection_owner(manager, desktop.atom("CLIPBOARD_MANAGER"), x11rb::CURRENT_TIME)
        .unwrap();
    let game = Game::start(&desktop, &data, "--level easy");
    game.keys("b ctrl+c");
    eventually("a copied text", || {
        let owner = connection.get_selection_owner(desktop.atom("CLIPBOARD")).unwrap().reply();
        (owner.unwrap().owner != x11rb::NONE).then_some(())
    });
    game.close();
    let target = eventually("the offer", || match connection.poll_for_event().unwrap()? {
        Event::SelectionRequest(request) => Some(request.target),
        _ => None,
    });
    assert_eq!(target, desktop.atom("SAVE_TARGETS"));
}
