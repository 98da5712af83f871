//! Each kind of click, under each question.

use super::*;
use crate::dice::Dice;
use crate::mines::Click;

/// With the two left columns open, the middle of the third is a mine, the rest of it is safe, and
/// the fourth is unknown.
const FIELD: [&str; 3] = ["...*", "..*.", "...."];
const SAFE: Cell = Cell::new(2, 0);
const OTHER_SAFE: Cell = Cell::new(2, 2);
const MINE: Cell = Cell::new(2, 1);
const UNKNOWN: Cell = Cell::new(3, 2);
const NUMBER: Cell = Cell::new(1, 1);

fn exercise(ask: Ask, flags: &[Cell], spot: Option<Vec<Cell>>) -> Exercise {
    let mut game = Game::new(Field::drawn(&FIELD));
    game.open(Cell::new(0, 0));
    let position = Position::new(game.view().clone(), |cell| flags.contains(&cell));
    Exercise::new(&position, Field::drawn(&FIELD), ask, spot, &Cancel::default()).unwrap()
}

fn reply(exercise: &mut Exercise, reply: Reply) -> Feedback {
    exercise.reply(reply, &mut Dice::new(1), &Cancel::default())
}

fn click(ask: Ask, flags: &[Cell], click: Click, cell: Cell) -> Feedback {
    reply(&mut exercise(ask, flags, None), Reply::Click(click, cell))
}

#[test]
fn any_proven_tile_is_right_and_a_lucky_one_is_not() {
    let open = |cell| click(Ask::SafeTile, &[], Click::Left, cell);
    assert_eq!(open(SAFE), Feedback::Solved(Some(SAFE)));
    assert_eq!(open(OTHER_SAFE), Feedback::Solved(Some(OTHER_SAFE)));
    assert_eq!(open(UNKNOWN), Feedback::Slip(Slip::OpenedUnproven(UNKNOWN)));
    assert_eq!(open(MINE), Feedback::Slip(Slip::OpenedMine(MINE)));
    assert_eq!(open(NUMBER), Feedback::Remark(Remark::OpenTile(NUMBER)));
}

#[test]
fn a_chord_is_judged_by_its_riskiest_tile() {
    let chord = |flag| click(Ask::SafeTile, &[flag], Click::Left, NUMBER);
    assert!(matches!(chord(MINE), Feedback::Solved(_)));
    assert_eq!(chord(SAFE), Feedback::Slip(Slip::OpenedMine(MINE)));
}

#[test]
fn a_mine_is_named_by_a_new_flag() {
    let flag = |cell| click(Ask::Mine, &[], Click::Right, cell);
    assert_eq!(flag(MINE), Feedback::Solved(Some(MINE)));
    assert_eq!(flag(SAFE), Feedback::Slip(Slip::FlaggedSafe(SAFE)));
    assert_eq!(flag(UNKNOWN), Feedback::Slip(Slip::FlaggedUnproven(UNKNOWN)));
    let open = |cell| click(Ask::Mine, &[], Click::Left, cell);
    assert_eq!(open(MINE), Feedback::Remark(Remark::LeftClickOnMine(MINE)));
    assert_eq!(open(SAFE), Feedback::Remark(Remark::SafeTile(SAFE)));

    let mut flagged = exercise(Ask::Mine, &[MINE], None);
    for _ in 0..2 {
        assert_eq!(reply(&mut flagged, Reply::Click(Click::Right, MINE)), Feedback::Played);
    }
}

#[test]
fn only_the_wrong_flag_may_be_taken_away() {
    let remove = |cell| click(Ask::WrongFlag, &[MINE, SAFE], Click::Right, cell);
    assert_eq!(remove(SAFE), Feedback::Solved(Some(SAFE)));
    assert_eq!(remove(MINE), Feedback::Slip(Slip::KeptFlag(MINE)));
}

#[test]
fn a_safe_tile_outside_the_spot_is_no_answer() {
    let mut exercise = exercise(Ask::SafeTile, &[], Some(vec![OTHER_SAFE, MINE]));
    assert_eq!(exercise.solution().unwrap().cell, OTHER_SAFE);
    let feedback = reply(&mut exercise, Reply::Click(Click::Left, SAFE));
    assert_eq!(feedback, Feedback::Remark(Remark::OutsideSpot));
}

#[test]
fn where_nothing_is_safe_saying_so_is_right_and_the_best_guess_survives() {
    let overlooked = reply(&mut exercise(Ask::SafeTileOrNone, &[], None), Reply::NoSafeTile);
    assert_eq!(overlooked, Feedback::Slip(Slip::OverlookedSafeTile));

    let field = Field::drawn(&["..*", "..."]);
    let position = Position::new("3x2x1\n01H\n01H".parse().unwrap(), |_| false);
    let stuck =
        |ask| Exercise::new(&position, field.clone(), ask, None, &Cancel::default()).unwrap();
    assert_eq!(reply(&mut stuck(Ask::SafeTileOrNone), Reply::NoSafeTile), Feedback::Solved(None));
    let mut guess = stuck(Ask::SafestGuess);
    reply(&mut guess, Reply::Click(Click::Left, SAFE));
    assert_eq!(guess.game().outcome(), Some(crate::mines::Outcome::Won));
}
