use super::*;
use crate::coach::grading::Grading;
use crate::dice::Dice;
use crate::mines::{Board, Field, Mark, Move, Opening};

/// After the first click, the middle of the third column is a mine and the rest of it is safe.
const FIELD: [&str; 3] = ["...*", "..*.", "...."];
/// After a click on the third row, the top row is a 50/50 and the fifth row is safe but for its
/// first tile, which the numbers give away.
const FIFTY_FIFTY: [&str; 7] = ["*.", "..", "..", "..", "..", "*.", ".."];

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

/// The moves follow each other at a steady `pace`, in milliseconds.
fn recording(field: &[&str], moves: &[Move], pace: u64) -> Recording {
    let timed = (0..).zip(moves).map(|(index, &played)| (index * pace, played));
    Recording::of_moves(Field::drawn(field), timed).unwrap()
}

fn last_of(recording: &Recording) -> Judgement {
    let cancel = &Cancel::default();
    let last = review(recording, 0, cancel).unwrap().pop().unwrap();
    assert_eq!(review(recording, last.index, cancel).unwrap(), std::slice::from_ref(&last));
    last
}

fn last_judgement(field: &[&str], moves: &[Move]) -> Judgement {
    last_of(&recording(field, moves, 0))
}

fn grading(recording: &Recording) -> Grading {
    Grading::of(recording, &Cancel::default()).unwrap()
}

#[test]
fn the_first_click_and_a_provable_cell_are_safe() {
    assert_eq!(last_judgement(&FIELD, &[open(0, 0)]).grade, Grade::Safe);
    assert_eq!(last_judgement(&FIELD, &[open(0, 0), open(2, 2)]).grade, Grade::Safe);
}

#[test]
fn a_lucky_guess_is_still_needless_and_gets_a_better_move() {
    let judgement = last_judgement(&FIELD, &[open(0, 0), open(3, 2)]);
    let Grade::NeedlessGuess { risk } = judgement.grade else { panic!("{judgement:?}") };
    assert!((risk - 1.0 / 3.0).abs() < 1e-12);
    assert_eq!((judgement.is_fatal, judgement.better.unwrap().cell), (false, Cell::new(2, 2)));
}

#[test]
fn a_wrong_chord_is_a_blunder_that_points_at_its_flag() {
    let flag = Cell::new(2, 0);
    let moves = [open(0, 0), Move::Mark(flag, Mark::Flag), Move::Chord(Cell::new(1, 0))];
    let judgement = last_judgement(&FIELD, &moves);
    assert_eq!(judgement.loss(), Some(Loss::WrongChord));
    assert_eq!((judgement.grade, judgement.wrong_flags), (Grade::Blunder, vec![flag]));
    assert_eq!(judgement.mine_proof.unwrap().cell, Cell::new(2, 1));
}

#[test]
fn a_coin_toss_is_forced() {
    let judgement = last_judgement(&["..*", "..."], &[open(0, 0), open(2, 0)]);
    assert_eq!((judgement.grade.risk(), judgement.loss()), (Some(0.5), Some(Loss::BadLuck)));
}

#[test]
fn a_fifty_fifty_is_bad_luck_though_other_tiles_were_safe() {
    let by_click = [open(0, 2), open(0, 0)];
    let by_chord =
        [open(0, 2), Move::Mark(Cell::new(1, 0), Mark::Flag), Move::Chord(Cell::new(0, 1))];
    for moves in [&by_click[..], &by_chord] {
        let recording = recording(&FIFTY_FIFTY, moves, 5000);
        let odds = solver::probabilities(recording.game_after(1).view()).unwrap();
        assert!(odds.is_safe(Cell::new(0, 6)));
        assert_eq!(
            last_of(&recording).grade,
            Grade::UnavoidableGuess { risk: 0.5, best_risk: 0.5 }
        );
        assert_eq!(
            grading(&recording),
            Grading { loss: Some(Loss::BadLuck), mistakes: Vec::new(), timing: None }
        );
    }
}

#[test]
fn an_even_chance_that_a_safe_tile_would_have_settled_is_needless() {
    let judgement = last_judgement(&["...", "*..", "..."], &[open(0, 2), open(1, 2), open(0, 1)]);
    assert_eq!(judgement.grade, Grade::NeedlessGuess { risk: 0.5 });
}

#[test]
fn a_reckless_guess_is_a_mistake_though_it_was_forced() {
    let mut rows = vec!["........"; 8];
    rows[0] = ".*......";
    rows[1] = "*.......";
    rows[7] = "*.*.*...";
    let judgement = last_judgement(&rows, &[open(0, 0), open(1, 0)]);
    assert!(matches!(
        judgement.grade,
        Grade::ForcedGuess { kept: Some(Kept { share: ..0.5, .. }), .. }
    ));
    assert_eq!((judgement.loss(), judgement.better.is_some()), (Some(Loss::PoorGuess), true));
    let hasty = recording(&rows, &[open(0, 0), open(1, 0)], 300);
    assert_eq!(grading(&hasty).loss, Some(Loss::OpeningGamble));
}

#[test]
fn a_guess_is_a_gamble_and_no_drill_for_just_two_seconds() {
    let graded = |pace| {
        let recording = recording(&FIELD, &[open(0, 0), open(3, 0)], pace);
        let Grading { loss, mistakes, .. } = grading(&recording);
        (loss, mistakes.len(), last_of(&recording).grade.is_mistake())
    };
    assert_eq!(graded(1999), (Some(Loss::OpeningGamble), 0, false));
    assert_eq!(graded(2000), (Some(Loss::NeedlessGuess), 1, true));
}

#[test]
fn a_provable_mine_is_a_blunder_even_at_the_start() {
    assert_eq!(last_of(&recording(&FIELD, &[open(0, 0), open(2, 1)], 300)).grade, Grade::Blunder);
}

#[test]
fn a_game_that_was_set_up_has_no_opening() {
    let moves = [(0, open(0, 0)), (0, open(2, 2)), (300, open(3, 0))];
    let recording = Recording::of_moves(Field::drawn(&FIELD), moves).unwrap();
    assert!(last_of(&recording).grade.is_mistake());
}

#[test]
fn a_cancelled_grading_gives_nothing() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(Grading::of(&recording(&FIELD, &[open(0, 0)], 0), &cancel), None);
}

#[test]
fn once_the_work_is_spent_only_plainly_safe_moves_and_the_fatal_one_are_graded() {
    let moves = [open(0, 0), open(3, 2), open(2, 0), open(4, 0), open(3, 0)];
    let recording = recording(&["...*.*", "..*...", "......"], &moves, 5000);
    let is_graded = |work| -> Vec<bool> {
        let judgements = judge::review_within(work, &recording, 0, &Cancel::default()).unwrap();
        judgements.iter().map(|it| it.grade != Grade::Unknown).collect()
    };
    assert!(is_graded(usize::MAX).into_iter().all(|is_graded| is_graded));
    assert_eq!(is_graded(1), [true, true, true, false, true]);
}

#[test]
fn scattered_clicks_on_a_board_that_the_window_deals_are_all_graded() {
    let dice = &mut Dice::new(1);
    let field = Field::deal(Board::HARD, Cell::new(0, 0), Opening::Safe, dice);
    let mut free: Vec<Cell> = Board::HARD.cells().filter(|&cell| !field.is_mine(cell)).collect();
    let count = free.len();
    let moves = dice.draw(&mut free, count).iter().map(|&cell| (0, Move::Open(cell)));
    let recording = Recording::of_moves(field, moves).unwrap();
    let judgements = review(&recording, 0, &Cancel::default()).unwrap();
    assert!(judgements.iter().filter(|it| it.grade.is_mistake()).count() > 30);
    assert!(judgements.iter().all(|it| it.grade != Grade::Unknown));
}
