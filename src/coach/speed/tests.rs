//! Planted habits are found at their size, and chance and easy boards are not taken for one.

use proptest::prelude::*;

use super::scripted;
use super::*;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::testing::{any_field, any_moves};
use crate::mines::{Board, Cell, Field, Mark, Move, Recording};
use crate::testing::{number_from_environment, seeded};

fn timed(recording: &Recording) -> Win {
    let timing = Timing::of(recording, &Cancel::default()).unwrap();
    Win { three_bv: recording.field().three_bv() as u16, timing }
}

/// Hard wins, each with the habit that `habit_of` its number gives, and the mean that it has cost.
fn wins(
    count: usize,
    dice: &mut Dice,
    habit_of: impl Fn(usize) -> Option<Part>,
) -> (Vec<Win>, f64) {
    let mut wins = Vec::new();
    let mut planted = 0;
    for number in 0..count {
        let win = scripted::win(Board::HARD, habit_of(number), dice);
        wins.push(timed(&win.recording));
        planted += win.planted_millis;
    }
    (wins, planted as f64 / count as f64)
}

fn dice() -> Dice {
    Dice::new(number_from_environment("HABIT_SEED", 1))
}

#[track_caller]
fn assert_named_first(report: &Report, habit: Part, planted: f64, tolerance: f64) {
    let first = &report.tips[0];
    println!("{habit:?}: planted {planted:.0} ms, named {:?} {:.0} ms", first.part, first.millis);
    assert_eq!(first.part, habit);
    assert!((first.millis / planted - 1.0).abs() < tolerance);
}

#[test]
fn each_habit_is_named_first_at_its_size_against_a_player_without_it() {
    let dice = &mut dice();
    let (plain, _) = wins(40, dice, |_| None);
    for habit in Part::ALL {
        let (own, planted) = wins(40, dice, |_| Some(habit));
        let report = Report::of(&own, &plain);
        assert_named_first(&report, habit, planted, 0.3);
        let adds_clicks = matches!(habit, Part::Idle | Part::UnusedFlags);
        let cause = if adds_clicks { Cause::MoreClicks } else { Cause::SlowerClicks };
        assert_eq!(report.tips[0].cause, cause);
    }
}

#[test]
fn a_habit_that_comes_and_goes_is_found_against_the_best_games() {
    let dice = &mut dice();
    for habit in [Part::Idle, Part::UnusedFlags, Part::Patterns, Part::Moves, Part::Near] {
        let (own, planted) = wins(40, dice, |number| (number % 3 > 0).then_some(habit));
        let report = Report::against_best(&own);
        assert_named_first(&report, habit, planted, 0.3);
        assert!(report.tips[0].examples.iter().all(|number| number % 3 > 0));
    }
}

#[test]
fn easy_boards_do_not_pass_for_skill() {
    let (mut all, _) = wins(120, &mut dice(), |_| None);
    all.sort_by_key(|win| win.three_bv);
    let (easy, hard) = all.split_at(60);
    let report = Report::of(hard, easy);
    let plain_lead = Mean::total(&report.own) - Mean::total(&Report::of(easy, &[]).own);
    let adjusted_lead = Mean::total(&report.own) - Mean::total(&report.yardstick.unwrap());
    assert!(adjusted_lead.abs() < plain_lead / 3.0, "{adjusted_lead} of {plain_lead}");
}

#[test]
fn too_few_games_give_parts_but_no_advice() {
    let dice = &mut dice();
    let (slow, _) = wins(9, dice, |_| Some(Part::Near));
    let (plain, _) = wins(4, dice, |_| None);
    for report in [Report::of(&slow, &plain), Report::against_best(&slow)] {
        assert_eq!((report.yardstick, report.tips), (None, vec![]));
        assert!(report.own[Part::Near as usize].millis > 0.0);
    }
}

#[test]
fn a_flag_bears_the_time_of_its_pattern_and_the_chord_does_not() {
    let field = Field::drawn(&["....", "....", "*.*.", "...."]);
    let moves = [
        (0, Move::Open(Cell::new(0, 0))),
        (900, Move::Mark(Cell::new(2, 2), Mark::Flag)),
        (1000, Move::Chord(Cell::new(3, 1))),
        (1050, Move::Chord(Cell::new(3, 1))),
        (1350, Move::Mark(Cell::new(0, 2), Mark::Question)),
    ];
    let laps = laps(&Recording::of_moves(field, moves).unwrap(), &Cancel::default()).unwrap();
    assert_eq!(
        laps.iter().map(|lap| (lap.part, lap.millis)).collect::<Vec<_>>(),
        [(Part::Patterns, 900), (Part::Near, 100), (Part::Idle, 50), (Part::UnusedFlags, 300)]
    );
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_parts_add_up_to_the_time(field in any_field(), moves in any_moves(), end in 0..9000_u64) {
        let moves = moves.into_iter().filter(|played| field.board().contains(played.cell()));
        let mut recording = Recording::of_moves(field.clone(), (5..).step_by(70).zip(moves)).unwrap();
        recording.millis = end;
        prop_assert_eq!(timed(&recording).timing.millis(), end);
    }
}
