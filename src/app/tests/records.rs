//! Rankings, statistics, saved games and exports.

use super::*;
use crate::mines::View;
use crate::store::{Disk, Fault, Rankings};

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
    rig.open(0, 0)
        .click_text("Coach")
        .click_text("Copy, paste and save…")
        .click_text("Save the position (.mine)")
        .says("Assisted");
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
    rig.open(0, 0)
        .click_text("Coach")
        .click_text("Copy, paste and save…")
        .lacks("Save the board (.mbf)");
    rig.click_text("Save the position (.mine)").says("Saved as").write("\n");
    let view: View = String::from_utf8(rig.disk.get("exports/position-1.mine").unwrap())
        .unwrap()
        .parse()
        .unwrap();
    assert_eq!(&view, rig.game().view());
    rig.lose()
        .click_text("Coach")
        .click_text("Copy, paste and save…")
        .click_text("Save the board (.mbf)");
    assert_eq!(rig.disk.get("exports/board-1.mbf").unwrap(), Field::drawn(&SMALL_FIELD).to_mbf());
}

#[test]
fn a_damaged_file_is_reported_and_the_game_plays_on() {
    let rig = on_board(Board::EASY);
    for file in ["settings.bin", "scores.bin"] {
        rig.disk.put(file, b"junk");
    }
    let mut rig = rig.restarted();
    rig.write("1")
        .says("kept aside")
        .says("settings.bin.damaged-1")
        .write("5")
        .says("scores.bin.damaged-1");
    assert_eq!(rig.win().ranked(false).len(), 1);
}

#[test]
fn a_folder_that_takes_nothing_is_reported_and_the_game_plays_on() {
    let mut rig = on_board(Board::EASY);
    rig.disk.set_fault(Fault::Full);
    rig.open(0, 0).says("the disk is full").says("You can play on");
    rig.win().says("not in the rankings yet").write("\nv").says("Mistakes in this game");
    rig.mend_disk().says("Everything is saved again").says("your name?").write("Ada\n");
    assert_eq!(rig.ranked(false), [("Ada".into(), false)]);
    assert!(!rig.restarted().game().has_begun());
}

#[test]
fn a_lock_that_is_held_stops_no_game_and_loses_none() {
    let mut rig = on_board(Board::EASY);
    let held = rig.disk.lock("lock", Default::default()).unwrap();
    rig.win().says("Another copy").write("\nn").lose();
    let mut rig = rig.restarted();
    assert!(!rig.says("Another copy").game().has_begun());
    drop(held);
    assert_eq!(rig.mend_disk().ranked(false).len(), 1);
    assert_eq!(rig.folder.history().unwrap().len(), 2);
}

#[test]
fn the_last_game_is_saved_for_other_programs_as_the_history_has_it() {
    let ways: [fn(&mut Rig); 2] =
        [|rig| _ = rig.win().write("Ada\n").press(&[Key::Escape]), |rig| _ = rig.lose()];
    for end in ways {
        let mut rig = on_board(Board::EASY);
        end(rig.sleep_for_days(1));
        rig.write("v").press(&[Key::Ctrl('s')]);
        let stored = rig.folder.last_recording().unwrap().unwrap();
        assert_eq!(stored.metadata.date, Some(rig.app.context.date().timestamp().as_second()));
        let expected = crate::mines::formats::replay::write_evf(&stored);
        assert_eq!(rig.disk.get("exports/game-1.evf"), Some(expected));
    }
}

#[test]
fn a_game_of_connect_four_that_is_taken_back_and_won_again_is_one_game() {
    for restarts in [false, true] {
        let mut rig = on_board(Board::EASY);
        rig.press(&[Key::Function(4)]).write("2\n1212121").wait(3000).write("u");
        if restarts {
            rig = rig.restarted_with(Launch { shows_four: true, ..Launch::default() });
        }
        rig.write("1").wait(3000);
        let [entry] = &rig.folder.history().unwrap()[..] else { panic!("not one game") };
        let crate::store::Summary::Four(game) = &entry.summary else { panic!("not Connect Four") };
        assert!(game.was_taken_back && game.moves.len() == 7);
    }
}

#[test]
fn work_that_panics_fails_with_a_message_and_the_next_is_done() {
    let mut rig = on_board(Board::EASY);
    rig.open(0, 0);
    let fail = |_: &_| std::panic::resume_unwind(Box::new(()));
    let request = rig.app.context.compute(fail, |(): &mut (), (): (), _| {});
    rig.send(Event::Tick);
    assert!(!request.is_waiting());
    rig.says("Something went wrong").write("h").lacks("went wrong").lacks("Thinking");
}
