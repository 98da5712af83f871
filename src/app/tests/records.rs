//! Rankings, statistics, saved games and exports.

use std::fs;

use super::*;
use crate::mines::View;
use crate::store::Rankings;

impl Rig {
    fn ranked(&mut self, no_guess: bool) -> Vec<(String, bool)> {
        let rankings: Rankings = self.folder.load().unwrap();
        let best = rankings.best(Board::EASY, no_guess, false);
        best.map(|score| (score.name.clone(), score.assisted)).collect()
    }
}

#[test]
fn the_time_is_on_disk_before_the_name_is_asked_and_the_name_is_offered_again() {
    let mut rig = on_board(Board::EASY);
    assert_eq!(rig.win().says("What is your name?").ranked(false), [("Anonymous".into(), false)]);
    rig.write("Zoë 名n\n").says("Best times").says("Zoë 名n");
    assert_eq!(rig.ranked(false), [("Zoë 名n".into(), false)]);
    rig.closed_and_restarted().win().says("your name?").says("Zoë 名n");
}

#[test]
fn help_marks_a_time_and_the_switch_shows_the_times_without() {
    for help in ["h", "mm"] {
        let mut rig = on_board(Board::EASY);
        rig.open(0, 0).lacks("Assisted").write(help).says("Assisted").win().write("Ada\n");
        assert_eq!(rig.ranked(false), [("Ada".into(), true)]);
        rig.click_text("Without help").says("No times yet").lacks("Ada");
    }
}

#[test]
fn a_new_game_starts_without_the_map() {
    on_board(Board::EASY).write("mn").open(0, 0).lacks("Assisted").lacks("✓");
}

#[test]
fn taking_the_position_out_of_a_live_game_is_help() {
    let mut rig = on_board(Board::EASY);
    rig.open(0, 0).click_text("Coach").click_text("Save the position (.mine)").says("Assisted");
}

#[test]
fn each_custom_board_has_its_own_times() {
    let mut rig = on_board(board(9, 9, 3));
    rig.open(0, 0).wait(5000).win().write("Ada\nc2\t2\t3\n");
    for _ in 0..5 {
        rig.win().write("Bo\nn");
    }
    rig.write("r").says("Bo").lacks("Ada").click_text("→").says("Ada").lacks("Bo");
}

#[test]
fn practice_says_so_at_once_and_does_not_rank() {
    let ways: [fn(&mut Rig); 4] = [
        |rig| _ = rig.lose().write("u"),
        |rig| _ = rig.lose().write("t"),
        |rig| _ = rig.open(0, 0).write("u"),
        |rig| _ = rig.write("aa"),
    ];
    for way in ways {
        let mut rig = on_board(Board::EASY);
        way(&mut rig);
        assert_eq!(rig.says("Practice").win().says("You won!").ranked(false), []);
    }
}

#[test]
fn no_guess_games_have_rankings_of_their_own() {
    let mut rig = on_board(Board::EASY);
    rig.write("g").win().write("\n");
    assert_eq!((rig.ranked(true).len(), rig.ranked(false).len()), (1, 0));
}

#[test]
fn statistics_count_wins_losses_and_games_given_up() {
    let mut rig = on_board(Board::EASY);
    rig.win().write("\nn").win().write("\nn").lose().write("n").open(0, 0).write("ns");
    rig.says("Played 4 Won 2 (50%) Streak 0 Longest streak 2");
}

#[test]
fn the_position_is_exported_at_any_time_and_the_mines_only_after_the_end() {
    let mut rig = on_field(&SMALL_FIELD);
    let exports = rig.data.path().join("exports");
    rig.open(0, 0).click_text("Coach").click_text("Save the board (.mbf)");
    assert!(!exports.exists());
    rig.click_text("Save the position (.mine)").says("Saved as").write("\n");
    let view: View = fs::read_to_string(exports.join("position-1.mine")).unwrap().parse().unwrap();
    assert_eq!(&view, rig.game().view());
    rig.lose().click_text("Coach").click_text("Save the board (.mbf)");
    assert_eq!(fs::read(exports.join("board-1.mbf")).unwrap(), Field::drawn(&SMALL_FIELD).to_mbf());
}

#[test]
fn a_damaged_file_is_reported_and_the_game_plays_on() {
    let rig = on_board(Board::EASY);
    for file in ["settings.bin", "scores.bin"] {
        fs::write(rig.data.path().join(file), "junk").unwrap();
    }
    let mut rig = rig.restarted();
    rig.write("1")
        .says("kept aside")
        .says("settings.bin.damaged-1")
        .write("z")
        .says("scores.bin.damaged-1");
    assert_eq!(rig.win().ranked(false).len(), 1);
}

#[test]
fn a_folder_that_takes_nothing_is_reported_and_the_game_plays_on() {
    let data = tempfile::TempDir::new().unwrap();
    fs::create_dir(data.path().join("lock")).unwrap();
    let mut rig = Rig::start(
        Launch { start: Start::Board(Board::EASY), ..Launch::default() },
        rig::DESKTOP,
        data,
    );
    rig.says("Cannot write")
        .win()
        .says("Your time could not be saved")
        .write("\nv")
        .says("J jumps");
}
