//! The history browser, and the Open dialog.

use std::fs;

use super::*;
use crate::mines::formats::replay::write_evf;

impl Rig {
    /// Three wins on Easy, of which the last has a flag, and two losses on Medium.
    pub(super) fn play_several(&mut self) -> &mut Self {
        for pause in [3000, 1000, 2000] {
            self.write("1").open(0, 0).wait(pause);
            if pause == 2000 {
                let mine = self.covered(true).unwrap();
                self.mark(mine.x(), mine.y());
            }
            self.win().write("\nn");
        }
        self.write("2").lose().write("n").lose()
    }

    pub(super) fn open_file(&mut self, path: &std::path::Path) -> &mut Self {
        self.press(&[Key::Ctrl('o')]).write(&format!("{}\n", path.display()))
    }
}

#[test]
fn the_browser_filters_sorts_and_opens_any_game() {
    let mut rig = on_board(Board::EASY);
    rig.play_several()
        .write("y")
        .says("Games: 5 of 5")
        .click_text("Won or lost")
        .says("Games: 3 of 5")
        .lacks("Medium");
    rig.write("f")
        .says("Games: 2 of 5")
        .write("ffwlli")
        .says("Games: 2 of 5")
        .write("i")
        .says("No game fits")
        .write("i");
    assert_eq!(
        rig.press(&[Key::End, Key::Enter]).says("Mistakes in this game").game().board(),
        Board::MEDIUM
    );
    rig.press(&[Key::Escape]).write("llllww").click_text("Time").write("\n");
    let fastest =
        rig.folder.history().unwrap().iter().take(3).map(|entry| entry.millis()).min().unwrap();
    rig.write("f").says(&Language::English.seconds(fastest).replace('\u{a0}', " "));
}

#[test]
fn bests_and_losses_have_their_pages() {
    let mut rig = on_board(Board::EASY);
    rig.play_several()
        .write("y\t")
        .says("With flags")
        .says("No flags")
        .write("\t")
        .says("Win rate")
        .says("60%");
    assert!(
        ["Blunders", "Needless", "Bad luck", "Poor", "Opening gambles"].iter().any(|kind| rig
            .write("\t\t\t\t")
            .click_text("Losses")
            .text()
            .contains(kind))
    );
}

#[test]
fn the_open_dialog_walks_folders_shows_a_replay_and_imports_each_game_once() {
    let (mut other, files) = (on_board(Board::MEDIUM), tempfile::tempdir().unwrap());
    let game = other.lose().game().clone();
    fs::create_dir(files.path().join("old")).unwrap();
    for (name, bytes) in [
        ("old/a.evf", write_evf(&other.folder.last_recording().unwrap().unwrap())),
        ("bad.avf", b"\0\0".to_vec()),
    ] {
        fs::write(files.path().join(name), bytes).unwrap();
    }
    let mut rig = on_board(Board::EASY);
    rig.open_file(files.path())
        .click_text("bad.avf")
        .says("cut short")
        .write("\n")
        .click_text("[old]")
        .click_text("a.evf");
    assert_eq!(rig.game().view(), game.view());
    for words in ["history: 1. Already there: 0. Refused: 1.", "history: 0. Already there: 1."] {
        rig.open_file(files.path())
            .click_text("Import the folder's replays")
            .says(words)
            .write("\n");
    }
    rig.press(&[Key::Escape]).write("r").says("No times yet").write("y").says("Games: 1 of 1");
}

#[test]
fn pointing_at_a_heading_explains_its_figure() {
    let mut rig = on_board(Board::EASY);
    rig.lose().write("y").click_text("Bests").lacks("your efficiency");
    let heading = rig.picture().place_of("IOE").unwrap();
    rig.gesture(Gesture::Move, heading).says("IOE is your efficiency");
}
