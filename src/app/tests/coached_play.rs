//! The coach stops guesses that are needless, and lets fair ones through.

use super::*;
use crate::mines::{Mark, Outcome, Tile};

fn coached(rows: &[&str]) -> Rig {
    let mut rig = on_field(rows);
    rig.run(Setting::CoachedPlay(true)).open(0, 0);
    rig
}

const COVERED: Tile = Tile::Covered(Mark::None);

#[test]
fn an_unproven_click_is_stopped_alike_on_a_mine_and_on_a_free_tile() {
    for y in [0, 2] {
        let mut rig = coached(&SMALL_FIELD);
        rig.open(3, y).says("could be a mine").says("Why not?").says("Nudge");
        assert_eq!((rig.tile(3, y), rig.game().outcome()), (COVERED, None));
        rig.open(2, 0).lacks("Wait");
        assert_eq!(rig.tile(2, 0), Tile::Number(2));
    }
}

#[test]
fn a_certain_mine_and_a_chord_onto_it_are_stopped() {
    let mut rig = coached(&SMALL_FIELD);
    rig.open(2, 1).says("this tile is a mine");
    rig.mark(2, 0).lacks("Wait").open(1, 0).says("a flag beside that number is wrong");
    assert_eq!(rig.game().outcome(), None);
    rig.click_text("Why not?").lacks("Wait");
}

#[test]
fn a_guess_goes_through_where_no_tile_is_safe() {
    let rows = ["...", ".*.", "..*"];
    coached(&rows).open(2, 0).says("That guess was fair: no tile was certainly safe.");
    assert_eq!(coached(&rows).open(1, 1).game().outcome(), Some(Outcome::Lost));
}

#[test]
fn a_true_fifty_fifty_goes_through_although_a_tile_is_safe() {
    let mut rig = on_field(&["*....*.", "......."]);
    rig.open(2, 0).open(5, 1).run(Setting::CoachedPlay(true));
    rig.open(0, 1).says("no number could ever have told");
    assert_eq!(rig.tile(0, 1), Tile::Number(1));
}

#[test]
fn fast_clicks_wait_for_the_coach_and_keep_their_order() {
    let mut rig = coached(&SMALL_FIELD);
    rig.is_engine_slow = true;
    rig.open(2, 0).mark(2, 1).open(3, 0).open(1, 1);
    assert_eq!([rig.tile(2, 0), rig.tile(2, 1)], [COVERED; 2]);
    rig.catch_up();
    let tiles = [(2, 0), (2, 1), (3, 0), (2, 2)].map(|(x, y)| rig.tile(x, y));
    assert_eq!(tiles, [Tile::Number(2), Tile::Covered(Mark::Flag), COVERED, Tile::Number(1)]);
}

#[test]
fn coached_play_is_remembered_and_is_practice() {
    let mut rig = on_board(Board::MEDIUM);
    rig.run(Setting::CoachedPlay(true));
    rig.restarted().says("Coached play").open(0, 0).says("Practice");
}

#[test]
fn stops_are_counted_and_come_back_as_cards() {
    let mut rig = coached(&SMALL_FIELD);
    rig.wait(3000).open(2, 1).open(2, 1);
    assert_eq!(rig.app.context.progress().cards.len(), 1);
    rig.run(Setting::CoachedPlay(false)).win().says("stopped you 2 times");
    assert_eq!(rig.restarted().app.context.progress().cards.len(), 1);
}

#[test]
fn the_mistake_that_loses_a_practice_game_comes_back_as_a_card() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).wait(3000).open(2, 1).says("of the safe tiles open");
    assert_eq!(rig.app.context.progress().cards.len(), 1);
    rig.click_text("Try again").says("The same mines again").write("\n").lacks("The same mines");
    assert_eq!(rig.tile(0, 0), Tile::Number(0));
}

#[test]
fn coached_play_keeps_the_next_step_in_sight() {
    let mut rig = on_board(Board::EASY);
    rig.app.context.learn(|progress| {
        progress.lessons_done.insert(crate::coach::path::Lesson::ALL[0]);
    });
    rig.run(Setting::CoachedPlay(true)).says("Coached play is on.").says("Finding a mine");
}

#[test]
fn a_flag_on_a_safe_tile_stands_but_is_warned_of() {
    let mut rig = coached(&SMALL_FIELD);
    rig.mark(2, 1).lacks("Careful").mark(2, 0).says("that flag is wrong");
    assert_eq!(rig.tile(2, 0), Tile::Covered(Mark::Flag));
    rig.click_text("Why not?").says("(1/3) This tile is safe. The next steps show why.");
}

#[test]
fn switching_the_coach_on_or_off_is_announced() {
    on_board(Board::EASY).write("k").says("the coach stops you").write("k").says("is off");
}
