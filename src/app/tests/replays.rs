//! Verdicts, replays and the review.

use super::*;
use crate::app::mines::{Purpose, Viewer};
use crate::mines::{Mark, Move, Recording, Rules, Tile, TimedMove};

#[test]
fn a_loss_gets_its_verdict_at_once() {
    on_field(&["..*", "..."]).open(0, 0).open(2, 0).says("bad luck").says("50%");
    on_field(&SMALL_FIELD).open(0, 0).open(3, 0).says("avoidably: you risked 33%");
    on_field(&SMALL_FIELD).open(0, 0).open(2, 1).says("gave that mine away");
    on_field(&SMALL_FIELD)
        .open(0, 0)
        .mark(2, 0)
        .open(1, 0)
        .says("the flag in the red frame was wrong");
}

#[test]
fn following_the_hint_is_never_blamed() {
    let mut rig = on_board(board(9, 9, 22));
    let mut passed_over_the_safest = 0;
    for _ in 0..50 {
        while rig.game().outcome().is_none() {
            rig.write("h\n");
        }
        passed_over_the_safest += usize::from(
            rig.lacks("avoidably").lacks("poor guess").text().contains("the hint takes this"),
        );
        rig.press(&[Key::Function(2)]);
    }
    assert!(passed_over_the_safest > 0);
}

#[test]
fn the_end_gives_the_figures_that_players_compare() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.run(Setting::LiveFigures(true))
        .open(0, 0)
        .mark(3, 0)
        .wait(850)
        .win()
        .says("1.250 s · 3BV 5 · 4.00 3BV/s")
        .says("Clicks 7")
        .says("Efficiency 71%");
}

#[test]
fn a_replay_plays_in_its_own_time_with_the_clock_and_counter_following() {
    let mut rig = on_field(&SMALL_FIELD);
    let start = rig.game().clone();
    let middle = rig.open(0, 0).wait(2000).mark(3, 0).game().clone();
    let end = rig.wait(3000).open(2, 1).game().clone();
    assert_eq!(rig.write("w").wait(1999).counter(), 2);
    assert_eq!((rig.wait(1001).clock(), rig.counter(), rig.game()), (4, 1, &middle));
    assert_eq!(rig.write(" ").wait(9000).game(), &middle);
    assert_eq!(rig.write(" ").wait(2000).game(), &end);
    assert_eq!((rig.press(&[Key::Left]).clock(), rig.game()), (3, &middle));
    assert_eq!(rig.press(&[Key::Home]).game(), &start);

    let layout = rig.app.layout();
    let right_end = layout.chrome.to_window(layout.strip.padded(21, 5));
    assert_eq!(
        rig.click_at(Button::Left, right_end.corner().moved(right_end.width, 0)).game(),
        &end
    );
}

#[test]
fn the_review_opens_on_its_summary_and_one_key_finds_each_mistake() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0)
        .open(3, 2)
        .open(2, 1)
        .write("v")
        .says("Mistakes in this game: 2. Guesses: 1, with a 67% chance");
    rig.write("j")
        .says("Move 2: Needless guess (33.3% risk)")
        .says("Pattern: 1-1")
        .write("h")
        .says("(1/3) The 1 on blue");
    rig.write("j")
        .says("Move 3: Blunder")
        .write("m")
        .says("risk of a mine")
        .press(&[Key::Escape])
        .says("Lost");
}

#[test]
fn any_move_can_be_tried_again_as_practice() {
    let mut rig = on_board(Board::HARD);
    let before = rig.lose().write("v").press(&[Key::Left]).game().clone();
    assert_eq!(rig.write("t").says("Practice").game(), &before);
}

#[test]
fn a_replay_shows_the_pointer_at_any_speed_and_names_the_long_pause() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0)
        .wait(100)
        .mark(2, 1)
        .wait(8000)
        .open(2, 2)
        .wait(100)
        .open(2, 0)
        .wait(100)
        .open(3, 0);
    let still = rig.write("vk").says("8.0 s before a move that the number on blue").game().clone();
    assert_eq!(rig.press(&[Key::Up; 5]).says("at 8×").wait(900).game(), &still);
    assert!(
        rig.tile_pixels(2, 1).contains(&crate::render::Colour::WHITE)
            && rig.wait(120).game() != &still
    );
    rig.press(&[Key::Down; 9]).says("at 0.25×").write("f").says("ZiNi").says("4 + 1 + 0");
}

#[test]
fn the_last_game_and_a_ranked_one_can_be_watched_after_a_restart() {
    let mut rig = on_board(Board::EASY);
    rig.write("v").says("no recorded game");
    let won = rig.win().game().clone();
    let lost = rig.write("\nn").lose().game().clone();
    let mut rig = rig.closed_and_restarted();
    assert_eq!(rig.write("w").wait(60_000).game(), &lost);
    assert_eq!(rig.write("r").click_text("▶").wait(60_000).game(), &won);
}

#[test]
fn the_flag_that_misled_a_chord_is_shown_though_its_flood_ran_over_it() {
    let mut rig = on_field(&["*...", "....", "....", "...*"]);
    rig.open(1, 1).mark(2, 1).open(1, 1).says("the flag in the red frame was wrong");
    assert_eq!([rig.tile(2, 1), rig.tile(3, 1)], [Tile::WrongFlag, Tile::Number(0)]);
    rig.says("Flags 1/2");
}

/// Opens another program's game, and plays on from its end.
fn continuing(field: &[&str], moves: &[Move]) -> Rig {
    let timed = |&played| TimedMove { millis: 0, played, clicks: Default::default() };
    let moves = moves.iter().map(timed).collect();
    let recording = Recording::new(Field::drawn(field), Rules::COMMUNITY, moves).unwrap();
    let mut rig = on_board(Board::EASY);
    rig.run(Command::open(|context| Viewer::new(recording, Purpose::Review, context))).write("t");
    rig
}

#[test]
fn a_foreign_game_is_continued_under_the_players_own_rules_and_replays_truly() {
    let field = ["*.....", "......", "......", "...*..", "*...*."];
    let moves = [Move::Open(Cell::new(1, 1)), Move::Mark(Cell::new(0, 0), Mark::Flag)];
    let mut rig = continuing(&field, &moves);
    assert_eq!(rig.mark(5, 4).mark(5, 4).tile(5, 4), Tile::Covered(Mark::Question));
    assert_eq!(rig.mark(5, 0).open(1, 1).tile(5, 0), Tile::Number(0), "a chord, and its flood");
    let end = rig.open(0, 4).says("Lost").game().clone();
    assert_eq!(rig.write("w").wait(60_000).game(), &end);
}

#[test]
fn a_foreign_chord_that_opened_nothing_does_not_go_off_under_our_rules() {
    // Two wrong flags kept it from acting, and our flood sweeps one of them away.
    let moves = [
        Move::Mark(Cell::new(1, 0), Mark::Flag),
        Move::Mark(Cell::new(2, 0), Mark::Flag),
        Move::Open(Cell::new(0, 1)),
        Move::Chord(Cell::new(1, 1)),
    ];
    let rig = continuing(&SMALL_FIELD, &moves);
    assert_eq!((rig.game().outcome(), rig.tile(1, 0)), (None, Tile::Number(1)));
}

#[test]
fn the_mouse_alone_finds_a_mistake_its_reason_and_a_second_try() {
    for language in Language::ALL {
        let mut rig = on_field(&SMALL_FIELD);
        rig.run(crate::store::Setting::Language(language));
        let before = rig.open(0, 0).game().clone();
        rig.open(3, 2).open(2, 1).write("v").says(&language.mistakes_in_game(2));
        rig.click_text(&language.first_mistake()).says(&language.drill_mistake_button());
        assert_eq!(rig.game(), &before);
        let first_slide = language.numbered_slide(1, 3, "");
        rig.click_text(&language.help_why()).says(&first_slide).click_text("!");
        assert_ne!(rig.game(), &before);
        rig.click_text("!").click_text(&language.try_from_here_button());
        assert!(rig.app.shown.find::<Viewer>().is_none() && rig.game() == &before);
    }
}

#[test]
fn only_the_review_of_a_real_game_promises_its_mistakes_for_the_workout() {
    let promise = Language::English.mistakes_come_back();
    on_field(&SMALL_FIELD).open(0, 0).open(3, 2).open(2, 1).write("v").lacks(&promise);
    on_board(Board::HARD).write("g").open(0, 0).wait(3000).lose().write("v").says(&promise);
}

#[test]
fn a_review_without_mistakes_offers_none() {
    let mut rig = on_field(&["...", "...", "..*"]);
    rig.open(0, 0).press(&[Key::Escape]).write("v").says("Mistakes in this game: none");
    rig.lacks("First mistake").lacks("workout");
}

#[test]
fn the_figures_explain_their_names() {
    for language in Language::ALL {
        let mut rig = on_board(Board::EASY);
        rig.run(crate::store::Setting::Language(language)).lose().write("vf");
        rig.click_text(&language.speed_tab()).says_in_lines(&language.about_stnb());
        rig.click_text(&language.clicks_tab()).says_in_lines(&language.about_zini());
        rig.click_text(&language.board_tab()).says_in_lines(&language.about_three_bv());
    }
}
