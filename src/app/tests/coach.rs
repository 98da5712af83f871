//! Hints, the map, auto-play and no-guess boards.

use super::*;
use crate::mines::{Outcome, Tile};

#[test]
fn a_hint_shows_its_proof_and_enter_plays_it_through_a_flag() {
    let mut rig = on_field(&SMALL_FIELD);
    let plain = rig.open(0, 0).mark(2, 2).tile_pixels(1, 1);
    rig.write("h").says("Wrong flag! Safe: the ✓ tile. Pattern: 1-1.");
    assert_ne!(rig.tile_pixels(1, 1), plain);
    assert_eq!(rig.write("\n").lacks("Safe").tile(2, 2), Tile::Number(1));
}

#[test]
fn further_presses_walk_through_the_slides_and_a_right_flag_saves_one() {
    let mut rig = on_board(Board::EASY);
    rig.paste("4x1x1\n1H1H").says("Pattern: counting");
    rig.write("h").says("(1/2) The 1 on blue has just 1 tile").write("h").says("(2/2)");
    rig.write("h").says("Pattern: counting").press(&[Key::Right]).write("fh");
    rig.says("The 1 on blue already touches 1 flag").lacks("(1/");
}

#[test]
fn buttons_lead_from_a_nudge_to_the_last_slide_and_back() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).write("i").click_text("Show where").says("numbers on blue");
    rig.click_text("Show the tile").says("Pattern: 1-1").click_text("Why?").says("(1/3)");
    rig.click_text("Next").click_text("Next").says("(3/3)").click_text("Back").says("(2/3)");
    rig.click_text("Next").click_text("Done").says("Pattern: 1-1");
}

#[test]
fn a_tile_that_is_clicked_to_be_explained_stays_covered_and_that_counts_as_help() {
    let mut rig = on_board(Board::HARD);
    let before = rig.open(0, 0).lacks("Assisted").game().clone();
    rig.click_text("Coach").click_text("Why this tile?").says("Click any tile");
    rig.open(29, 15).says("No number touches this tile").click_text("Done").says("Assisted");
    assert_eq!(rig.game(), &before);
    assert_ne!(rig.open(29, 15).game(), &before);
}

#[test]
fn a_doubtful_tile_gets_a_layout_and_then_its_risk() {
    let mut rig = on_field(&["..*", "..."]);
    rig.open(0, 0).write("he").open(2, 1).says("The framed tile could be a mine");
    rig.write("h").says("The risk of a mine is 50%").write("h").says("A guess, 50");
}

#[test]
fn a_key_explains_the_pointed_tile_in_play_in_the_review_and_on_the_analysis_board() {
    for screen in ["", "b"] {
        let mut rig = on_field(&SMALL_FIELD);
        rig.open(0, 0).write(screen);
        rig.gesture(Gesture::Move, rig.tile_at(1, 1)).write("e").says("The 1 on blue says");
    }
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).lose().write("ve").says("Click any tile").open(1, 1).says("The 1 on blue says");
}

#[test]
fn a_nudge_says_whether_and_then_where_but_never_marks_the_tile() {
    let mut rig = on_board(Board::EASY);
    rig.write("g").open(0, 0).write("i").says("There is a safe tile").says("Assisted");
    let before = rig.pixels(rig.board_layout().field());
    rig.write("i").says("on blue").lacks("✓");
    assert_ne!(rig.pixels(rig.board_layout().field()), before);
    on_field(&SMALL_FIELD).open(0, 0).mark(2, 2).write("i").says("One of your flags is wrong");
    on_field(&["..*", "..."]).open(0, 0).write("i").says("No tile is safe");
}

#[test]
fn a_guess_says_what_it_buys() {
    let mut rows = vec!["................"; 16];
    (rows[0], rows[1], rows[7], rows[15]) =
        ("***************.", "..*************.", ".......*........", ".****...........");
    on_field(&rows)
        .open(8, 8)
        .write("h")
        .says("but a safe move follows 2 times in 3. After the 12.5% tile");
}

#[test]
fn a_guess_is_called_a_guess_with_its_risk_and_the_chance_to_win() {
    on_field(&["..*", "..."]).open(0, 0).write("h").says("A guess, 50").says("Chance to win: 50%");
    on_field(&SMALL_FIELD).write("h").says("even the first tile can be a mine");
}

#[test]
fn keys_typed_ahead_of_the_engine_wait_for_their_hints() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).is_engine_slow = true;
    rig.write("h\nh\n").says("Thinking").catch_up();
    assert_eq!((rig.game().outcome(), rig.game().view().covered_count()), (None, 4));
}

#[test]
fn an_answer_for_an_earlier_position_is_never_shown() {
    let changes: [fn(&mut Rig); 3] =
        [|rig| _ = rig.open(2, 2), |rig| _ = rig.write("n"), |rig| _ = rig.write("3")];
    for change in changes {
        let mut rig = on_field(&SMALL_FIELD);
        rig.open(0, 0).is_engine_slow = true;
        rig.write("hm");
        let late: Vec<Event> = std::iter::from_fn(|| rig.think()).flatten().collect();
        assert_eq!(late.len(), 2);
        change(&mut rig);
        let before = rig.picture();
        late.into_iter().for_each(|answer| rig.send(answer));
        assert!(rig.picture() == before);
    }
}

#[test]
fn the_map_follows_the_game_and_tells_the_figure_under_the_pointer() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0).write("m").says("Every unmarked tile has 33.3%");
    rig.gesture(Gesture::Move, rig.tile_at(3, 1)).says("column 4, row 2: 33.3333%");
    rig.open(2, 2);
    rig.gesture(Gesture::Move, rig.tile_at(3, 1)).says("column 4, row 2 is certainly safe");
    rig.write("m").lacks("certainly");
}

#[test]
fn the_map_shows_no_risk_before_the_first_click() {
    on_board(Board::EASY).write("m").says("Every tile is safe").lacks("16");
}

#[test]
fn auto_play_finishes_a_no_guess_board_at_a_pace_one_can_watch() {
    let mut rig = on_board(Board::MEDIUM);
    rig.write("ga").says("Auto-play").says("Practice").wait(1000);
    assert!(rig.game().has_begun() && rig.game().outcome().is_none());
    assert_eq!(rig.wait(120_000).lacks("best time").game().outcome(), Some(Outcome::Won));
}

#[test]
fn any_input_stops_auto_play_and_does_nothing_else() {
    let inputs: [fn(&mut Rig); 3] =
        [|rig| _ = rig.write("a"), |rig| _ = rig.write("5"), |rig| _ = rig.open(29, 15)];
    for input in inputs {
        let mut rig = on_board(Board::HARD);
        let before = rig.write("ga").wait(700).game().clone();
        input(&mut rig);
        assert_eq!(rig.wait(5000).game(), &before);
    }
}

#[test]
fn clicks_made_while_a_fair_board_is_sought_are_kept() {
    let mut rig = on_board(Board::HARD);
    rig.write("g").is_engine_slow = true;
    rig.open(5, 5).mark(29, 15).says("Looking for a board").catch_up();
    assert_eq!((rig.tile(5, 5), rig.game().flags()), (Tile::Number(0), 1));
    rig.closed_and_restarted().says("No-guess");
}

#[test]
fn an_unfair_board_is_never_passed_off_as_fair() {
    let mut rig = on_board(board(3, 2, 1));
    rig.write("g").open(0, 0);
    rig.says("No fair board").click_text("Play an ordinary board").lacks("No-guess");
    assert!(rig.game().has_begun());
}

#[test]
fn the_hinted_tile_alone_bears_a_tick_even_with_a_flag_on_it_or_the_map_on() {
    // The status line names the tick too, with a word after it.
    let ticks = |rig: &Rig| rig.text().replace("✓ tile", "").matches('✓').count();
    let mut rig = on_board(Board::EASY);
    assert_eq!(ticks(rig.paste("4x1x1\n1H1F").says("the ✓ tile")), 1);
    rig.paste("7x1x2\n1H1H1HH").write("m");
    assert_eq!(ticks(rig.says("the ✓ tile").says(" 0%")), 1);
}

#[test]
fn a_nudge_begins_with_the_mine_that_the_safe_tile_rests_on() {
    let mut rig = on_field(&["....", "..*.", "....", "*..."]);
    rig.open(0, 0).open(2, 0).open(2, 2).open(1, 2).write("ii").says("number on purple");
}
