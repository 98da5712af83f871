use proptest::prelude::*;

use super::*;
use crate::mines::testing::{any_field, any_moves};
use crate::testing::seeded;

fn game(rows: &[&str], moves: &[Move]) -> Game {
    let mut game = Game::new(Field::drawn(rows));
    for &next in moves {
        game.apply(next);
    }
    game
}

fn open(x: u8, y: u8) -> Move {
    Move::Open(Cell::new(x, y))
}

fn flag(x: u8, y: u8) -> Move {
    Move::Mark(Cell::new(x, y), Mark::Flag)
}

#[test]
fn opening_wins_and_flagging_does_not() {
    assert_eq!(game(&["*.", ".."], &[open(1, 1), flag(0, 0)]).outcome(), None);
    let cleared = game(&["*.", ".."], &[open(1, 1), open(1, 0), open(0, 1)]);
    assert_eq!((cleared.outcome(), cleared.flags()), (Some(Outcome::Won), 1));
}

#[test]
fn a_flag_guards_its_mine_and_a_question_mark_does_not() {
    assert_eq!(game(&["*.", ".."], &[flag(0, 0), open(0, 0)]).outcome(), None);
    let question = Move::Mark(Cell::new(0, 0), Mark::Question);
    assert_eq!(game(&["*.", ".."], &[question, open(0, 0)]).outcome(), Some(Outcome::Lost));
}

#[test]
fn a_flood_sweeps_a_wrong_flag_away() {
    let game = game(&["...*.", "...*."], &[flag(1, 1), open(0, 0)]);
    assert_eq!((game.tile(Cell::new(1, 1)), game.flags()), (Tile::Number(0), 0));
}

#[test]
fn a_chord_needs_its_flags() {
    let chord = Move::Chord(Cell::new(1, 1));
    assert_eq!(game(&["*.", ".."], &[open(1, 1), chord]).view().covered_count(), 3);
    let flagged = game(&["*.", ".."], &[open(1, 1), flag(0, 0), chord]);
    assert_eq!(flagged.outcome(), Some(Outcome::Won));
}

#[test]
fn a_wrong_chord_loses_and_uncovers_everything() {
    let game = game(&["*..*", "...."], &[open(0, 1), flag(1, 0), Move::Chord(Cell::new(0, 1))]);
    let top_row = [0, 1, 2, 3].map(|x| game.tile(Cell::new(x, 0)));
    assert_eq!(top_row, [Tile::FatalMine, Tile::WrongFlag, Tile::Number(1), Tile::Mine]);
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn every_move_keeps_the_invariants(field in any_field(), moves in any_moves()) {
        let board = field.board();
        let mut game = Game::new(field.clone());
        for next in moves.into_iter().filter(|next| board.contains(next.cell())) {
            let before = game.clone();
            prop_assert_eq!(game.apply(next), game != before);
            prop_assert!(before.outcome().is_none() || game == before);
            for cell in board.cells().filter(|&cell| !game.view().is_covered(cell)) {
                let around = board.neighbours(cell).filter(|&other| field.is_mine(other)).count();
                prop_assert!(!field.is_mine(cell) && game.marks[cell] == Mark::None);
                prop_assert_eq!(game.view().number(cell), Some(around as u8));
                let is_spread = board.neighbours(cell).all(|other| !game.view().is_covered(other));
                prop_assert!(around > 0 || is_spread);
            }
        }
    }

    #[test]
    fn three_bv_is_what_perfect_clicking_takes(field in any_field()) {
        let mut free: Vec<Cell> = field.board().cells().filter(|&cell| !field.is_mine(cell)).collect();
        free.sort_by_key(|&cell| field.number(cell));
        let mut game = Game::new(field.clone());
        let clicks = free.into_iter().filter(|&cell| game.apply(Move::Open(cell))).count();
        prop_assert_eq!((clicks, game.outcome()), (field.three_bv(), Some(Outcome::Won)));
    }
}
