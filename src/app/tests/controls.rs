//! The controls for fast players. That the classic ones are the default is in `specification`.

use super::*;
use crate::mines::{Mark, Outcome, Tile};
use crate::store::{Controls, Restart, Settings};

impl Rig {
    fn set_controls(&mut self, change: impl FnOnce(&mut Controls)) -> &mut Self {
        let mut controls = Controls::default();
        change(&mut controls);
        self.run(Setting::Controls(controls))
    }
}

#[test]
fn the_dialog_sets_controls_that_outlast_a_restart() {
    let mut rig = on_board(Board::EASY);
    rig.click_text("Options")
        .click_text("Controls…")
        .click_text("At once")
        .click_text("No flags: right clicks do nothing")
        .click_text("24");
    let rig = rig.closed_and_restarted();
    let Settings { controls, tile_size, .. } = *rig.app.context.settings();
    assert_eq!(
        controls,
        Controls { restart: Restart::AtOnce, locks_flags: true, ..Controls::default() }
    );
    assert_eq!(tile_size, Some(24));
}

#[test]
fn space_and_the_middle_button_restart_only_a_game_that_is_over_and_only_if_set() {
    let mut rig = on_board(Board::HARD);
    let middle = |rig: &mut Rig| _ = rig.click_at(Button::Middle, rig.tile_at(5, 5));
    let space = |rig: &mut Rig| _ = rig.write(" ");
    for restart in [middle, space] {
        restart(rig.set_controls(|_| {}).lose());
        assert_eq!(rig.game().outcome(), Some(Outcome::Lost));
        restart(rig.set_controls(|it| it.restart = Restart::Quick));
        assert!(!rig.game().has_begun());
        restart(rig.open(0, 0));
        assert!(rig.game().has_begun());
    }
}

#[test]
fn a_loss_that_restarts_at_once_is_still_recorded_and_can_be_reviewed() {
    let mut rig = on_board(Board::HARD);
    rig.set_controls(|it| it.restart = Restart::AtOnce).lose().says("Lost after 0.1 s");
    assert!(!rig.game().has_begun());
    assert_eq!(rig.write("v").game().outcome(), Some(Outcome::Lost));
}

#[test]
fn without_left_click_chords_the_other_chords_remain() {
    let by_middle = |rig: &mut Rig| _ = rig.click_at(Button::Middle, rig.tile_at(1, 1));
    for chord in [by_middle, |rig: &mut Rig| _ = rig.write("\n")] {
        let mut rig = on_field(&SMALL_FIELD);
        rig.set_controls(|it| it.left_click_chords = false).open(0, 0).mark(2, 1).open(1, 1);
        assert_eq!(rig.tile(2, 2), Tile::Covered(Mark::None));
        chord(&mut rig);
        assert_eq!(rig.tile(2, 2), Tile::Number(1));
    }
}

#[test]
fn the_flag_lock_sets_no_flag_and_counts_no_click() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.set_controls(|it| it.locks_flags = true).open(0, 0).mark(2, 1).write("f").says("No flags");
    assert_eq!(rig.tile(2, 1), Tile::Covered(Mark::None));
    rig.open(3, 0).write("vf").says("2 + 0 + 0");
}

#[test]
fn keys_act_under_the_pointer_until_an_arrow_shows_the_cursor() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.set_controls(|it| it.keys_follow_pointer = true).open(0, 0);
    rig.gesture(Gesture::Move, rig.tile_at(2, 1)).write("f");
    rig.gesture(Gesture::Move, rig.tile_at(2, 2)).write(" ").press(&[Key::Right]).write("f");
    assert_eq!(
        [rig.tile(2, 1), rig.tile(2, 2), rig.tile(3, 2)],
        [Tile::Covered(Mark::Flag), Tile::Number(1), Tile::Covered(Mark::Flag)]
    );
}

#[test]
fn each_tile_size_is_exact_in_the_window_and_leaves_the_recorded_path_alone() {
    for size in Settings::TILE_SIZES {
        let mut rig = on_field(&SMALL_FIELD);
        rig.run(Setting::TileSize(Some(size)));
        assert_eq!(rig.tile_at(1, 0).x - rig.tile_at(0, 0).x, i32::from(size));
        rig.open(0, 0).wait(100).open(3, 0);
        let recording = rig.folder.last_recording().unwrap().unwrap();
        let last = recording.pointer.events().last().unwrap();
        assert_eq!((last.x, last.y), (56, 8));
    }
}

#[test]
fn the_clock_shows_tenths_for_as_long_as_they_fit() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.set_controls(|it| it.shows_tenths = true).open(0, 0).wait(1250);
    assert_eq!(rig.app.next_tick(), Some(1300));
    let before = rig.picture();
    assert!(rig.wait(100).picture() != before);
    assert_eq!(rig.wait(100_000).clock(), 102);
}
