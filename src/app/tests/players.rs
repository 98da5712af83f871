//! Whose games are whose, removing games, the records, and folders that are remembered.

use std::fs;

use super::*;
use crate::coach::speed::scripted;
use crate::dice::Dice;
use crate::mines::formats::replay::write_evf;

fn replay_by(name: &str, seed: u64) -> Vec<u8> {
    let mut recording = scripted::win(Board::MEDIUM, None, &mut Dice::new(seed)).recording;
    recording.metadata.player = name.into();
    write_evf(&recording)
}

#[test]
fn an_import_sets_no_record_of_mine_until_its_name_is_claimed() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada", 3, None)
        .write("y")
        .says("Ada")
        .write("\t")
        .says("None of your own games");
    rig.write("p")
        .says("Games: 3 of 3")
        .write("ppnm")
        .press(&[Key::Escape])
        .says("Medium")
        .lacks("Ada");
    rig.write("ns").press(&[Key::Escape]).says("None of your own games");
}

#[test]
fn merged_names_are_one_player_after_a_restart() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada L", 3, None)
        .import_wins("ada_l", 1, None)
        .import_wins("Countess", 2, None);
    rig.write("yn")
        .says("Names: 2")
        .says("Ada L · ada_l")
        .click_text("Countess")
        .click_text("Merge…");
    rig.says("\"Countess\" is to count as").click_text("Ada L · ada_l");
    rig.closed_and_restarted().write("yn\n").says("Games: 6 of 6").lacks("Countess");
}

#[test]
fn a_removed_game_leaves_the_best_times_and_can_come_back() {
    let mut rig = on_board(Board::EASY);
    rig.open(0, 0).wait(50_000).win().write("Slow\n\nn").win().write("Fast\n\n");
    rig.write("y").press(&[Key::Delete]).says("U brings it back").says("Games: 1 of 1");
    rig.press(&[Key::Escape]).write("r").says("Slow").lacks("Fast");

    let mut rig = rig.closed_and_restarted();
    rig.write("yx").says("Removed games: 1 of 1").write("xu").says("Games: 2 of 2");
    rig.press(&[Key::Escape]).write("r").says("Fast");
}

#[test]
fn a_whole_import_can_be_removed_and_one_game_restored() {
    let mut rig = on_board(Board::EASY);
    rig.lose().import_wins("Bo", 3, None).write("ypp").says("Games: 3 of 4");
    rig.click_text("Manage").click_text("Remove all that are listed").says("3 games are removed");
    rig.write("x").click_text("Restore").click_text("Done").says("Games: 1 of 2");
}

#[test]
fn the_records_count_my_wins_and_an_archive_of_wins_has_no_win_rate() {
    let mut rig = on_board(Board::EASY);
    rig.import_wins("Ada", 6, None)
        .claim("Ada")
        .write("y\t\t")
        .says("without the imported")
        .lacks("100%");
    let mut times: Vec<_> =
        rig.folder.history().unwrap().iter().map(|entry| entry.millis()).collect();
    let spelt = |millis: f64| Language::English.hundredths(millis).replace('\u{a0}', " ");
    rig.write("\t\t")
        .says(&spelt(times[1..].iter().sum::<u64>() as f64 / 5.0))
        .says("s: 6")
        .says("needs a win on each");
    times.sort();
    rig.says(&spelt(times[0] as f64)).write("\t").says("fastest win at each 3BV").says("Medium");
}

#[test]
fn a_win_is_told_its_place_among_my_own() {
    let mut rig = on_board(Board::EASY);
    for pause in [20_000, 60_000] {
        rig.open(0, 0).wait(pause).win().write("\n\nn");
    }
    rig.open(0, 0).wait(40_000).win().write("\n\n").says("number 2 of your 3 wins");
}

#[test]
fn an_imported_folder_is_remembered_until_it_is_forgotten() {
    let files = tempfile::tempdir().unwrap();
    let add = |seed: u64| {
        fs::write(files.path().join(format!("{seed}.evf")), replay_by("Ada", seed)).unwrap()
    };
    add(1);
    let mut rig = on_board(Board::EASY);
    rig.open_file(files.path())
        .click_text("Import the folder's replays")
        .click_text("They are mine");

    add(2);
    let mut rig = rig.closed_and_restarted();
    rig.says("replay folders: 1")
        .write("y")
        .says("Games: 2 of 2")
        .lacks("Ada")
        .press(&[Key::Delete, Key::Escape]);
    add(3);
    rig.write("y")
        .says("Games: 2 of 2")
        .click_text("Manage")
        .click_text("Replay folders…")
        .click_text("Forget");
    add(4);
    rig.closed_and_restarted().write("y").says("Games: 2 of 2");
}
