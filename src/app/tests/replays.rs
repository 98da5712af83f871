//! Verdicts, replays and the review.

use super::*;

#[test]
fn a_loss_gets_its_verdict_at_once() {
    on_field(&["..*", "..."]).open(0, 0).open(2, 0).says("bad luck").says("50%");
    on_field(&SMALL_FIELD).open(0, 0).open(3, 0).says("avoidably: you risked 33%");
    on_field(&SMALL_FIELD).open(0, 0).open(2, 1).says("gave that mine away");
    on_field(&SMALL_FIELD).open(0, 0).mark(2, 0).open(1, 0).says("the flag in the frame was wrong");
}

#[test]
fn following_the_hint_is_never_blamed() {
    let mut rig = on_board(board(9, 9, 22));
    let mut passed_over_the_safest = 0;
    for _ in 0..150 {
        while rig.game().outcome().is_none() {
            rig.write("h\n");
        }
        passed_over_the_safest += usize::from(
            rig.lacks("avoidably").lacks("but risked").text().contains("the hint takes this"),
        );
        rig.press(&[Key::Function(2)]);
    }
    assert!(passed_over_the_safest > 0);
}

#[test]
fn the_end_gives_the_figures_that_players_compare() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0)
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
    assert_eq!((rig.wait(1001).clock(), rig.counter(), rig.game()), (3, 1, &middle));
    assert_eq!(rig.write(" ").wait(9000).game(), &middle);
    assert_eq!(rig.write(" ").wait(2000).game(), &end);
    assert_eq!((rig.press(&[Key::Left]).clock(), rig.game()), (2, &middle));
    assert_eq!(rig.press(&[Key::Home]).game(), &start);

    let layout = rig.app.layout();
    let right_end = layout.chrome.to_window(layout.strip.padded(21, 5));
    assert_eq!(
        rig.click_at(Button::Left, right_end.corner().moved(right_end.width, 0)).game(),
        &end
    );
}

#[test]
fn the_review_opens_at_the_fatal_move_and_one_key_finds_each_mistake() {
    let mut rig = on_field(&SMALL_FIELD);
    rig.open(0, 0)
        .open(3, 2)
        .open(2, 1)
        .write("v")
        .says("Move 3: Blunder")
        .says("✓ was provably safe");
    rig.write("j").says("Move 2: Needless guess (33.3%)").write("j").says("Move 3");
    rig.press(&[Key::End])
        .says("Needless guesses: 1. Blunders: 1.")
        .press(&[Key::Escape])
        .says("Lost");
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
