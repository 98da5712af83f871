//! However a game is left, it is not lost, and it gets no second try at a rank.

use super::*;
use crate::store::{Fault, Summary};
use crate::ui::Mouse;

fn begun(board: Board) -> Rig {
    let mut rig = on_board(board);
    rig.open(0, 0).mark(7, 7).mark(7, 7).wait(4200);
    rig
}

#[test]
fn a_closed_game_resumes_paused_and_can_still_rank() {
    let rig = begun(Board::EASY);
    let game = rig.game().clone();
    let mut rig = rig.closed_and_restarted().closed_and_restarted();
    assert_eq!(rig.says("Paused").wait(9000).game(), &game);
    rig.write("p").win().says("your name?");
    assert!(!rig.closed_and_restarted().game().has_begun());
}

#[test]
fn a_kill_loses_no_move_and_no_help_and_wins_no_time() {
    let mut rig = begun(Board::EASY);
    let game = rig.write("h").game().clone();
    let mut rig = rig.restarted();
    assert_eq!(rig.says("Assisted").game(), &game);
    let folder = &mut crate::store::Folder::on(rig.disk.duplicate());
    let (_, saved) = crate::store::recall(folder, |_| true).saved_game.unwrap();
    assert_eq!(saved.millis, 5000);
}

#[test]
fn the_same_command_resumes_a_game_and_another_keeps_it() {
    let start = |board| Launch { start: Start::Board(board), ..Launch::default() };
    let rig = begun(Board::HARD);
    let game = rig.game().clone();
    let rig = rig.restarted_with(start(Board::EASY));
    assert!(!rig.game().has_begun());
    let rig = rig.restarted_with(Launch { seed: Some(1), ..start(Board::HARD) });
    assert!(!rig.game().has_begun());
    assert_eq!(rig.restarted_with(start(Board::HARD)).game(), &game);
}

#[test]
fn a_second_window_gets_a_game_of_its_own_and_both_are_kept() {
    let first = begun(Board::HARD).closed_and_restarted();
    let mut second = first.second_window();
    assert!(!second.game().has_begun());
    let games = [first.game().clone(), second.open(5, 5).game().clone()];
    drop(second);
    let first = first.restarted();
    let second = first.second_window();
    assert!(games.iter().all(|game| [first.game(), second.game()].contains(&game)));
}

#[test]
fn a_game_file_that_is_put_back_after_the_loss_is_practice() {
    let mut rig = begun(Board::EASY);
    let name = rig.disk.names().into_iter().find(|name| name.ends_with(".mines")).unwrap();
    let bytes = rig.disk.get(&name).unwrap();
    rig.lose();
    rig.disk.put(&name, &bytes);
    rig.restarted().restarted().says("Paused").says("Practice");
}

#[test]
fn help_or_a_loss_on_a_disk_that_takes_nothing_still_costs_the_rank() {
    for fault in [Fault::Full, Fault::ReadOnly] {
        for standing in ["Assisted", "Practice"] {
            let mut rig = begun(Board::EASY);
            rig.disk.set_fault(fault);
            if standing == "Assisted" {
                rig.write("h")
            } else {
                rig.lose()
            };
            rig.disk.set_fault(Fault::None);
            rig.restarted().says("Paused").says(standing);
        }
    }
}

#[test]
fn mines_and_help_are_shown_once_the_disk_knows_of_them_or_after_a_moment() {
    for (asks_for_hint, is_disk_stuck) in [(false, false), (false, true), (true, false)] {
        let mut rig = begun(Board::EASY);
        let mine = rig.covered(true).unwrap();
        let at = rig.tile_at(mine.x(), mine.y());
        rig.gesture(Gesture::Press(Button::Left), at);
        let release = Mouse { gesture: Gesture::Release(Button::Left), at, with_ctrl: false };
        let hint = Event::Key(Key::Char('h').into());
        let effects =
            rig.app.update(rig.now, if asks_for_hint { hint } else { Event::Mouse(release) });
        assert!(!rig.app.take_redraw());
        if is_disk_stuck {
            rig.wait(250);
        } else {
            rig.carry_out(effects);
        }
        assert!(rig.app.take_redraw());
    }
}

#[test]
fn the_last_game_is_the_last_that_was_finished_and_one_given_up_is_kept_too() {
    let mut rig = on_board(Board::EASY);
    let lost = rig.lose().game().clone();
    assert_eq!(rig.write("n").open(0, 0).write("nw").wait(9000).game(), &lost);
    let mut rig = rig.closed_and_restarted();
    assert_eq!(rig.write("w").wait(9000).game(), &lost);
    let is_over = |summary| matches!(summary, Summary::Mines(game) if game.outcome.is_some());
    let history = rig.folder.history().unwrap().into_iter();
    assert_eq!(history.map(|entry| is_over(entry.summary)).collect::<Vec<_>>(), [true, false]);
}
