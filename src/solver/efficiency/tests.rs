use proptest::prelude::*;

use super::*;
use crate::mines::testing::{any_field, any_moves};
use crate::mines::{Board, Field, Game, Mark, Move, Opening, Outcome, PositionReader};
use crate::solver::{self, Advice};
use crate::testing::seeded;
use crate::{no_guess, optimum};

fn advice_on(text: &str) -> Advice {
    let position = PositionReader::new(text.as_bytes(), None).read().unwrap().unwrap();
    let flags: Vec<Cell> = position.flags().collect();
    solver::advise_efficiently(position.view(), &flags, Opening::Safe).unwrap()
}

fn advice_in(game: &Game) -> Advice {
    let flags: Vec<Cell> = game.flagged().collect();
    solver::advise_efficiently(game.view(), &flags, Opening::Safe).unwrap()
}

#[test]
fn it_flags_a_mine_whose_chord_pays_and_then_chords() {
    let flag = Move::Mark(Cell::new(1, 1), Mark::Flag);
    assert_eq!(advice_on("3x3x1\nH1H\nHHH\n111").click(), Some(flag));
    assert_eq!(advice_on("3x3x1\nH1H\nHFH\n111").click(), Some(Move::Chord(Cell::new(1, 0))));
}

#[test]
fn it_sets_no_flag_for_one_tile() {
    let advice = advice_on("3x2x1\nH11\n1H1");
    assert_eq!(advice.click(), Some(Move::Open(Cell::new(0, 0))));
    assert_eq!(advice.saving, Some(Saving::OwnClick));
}

#[test]
fn it_clicks_a_zero_rather_than_the_numbers_around_it() {
    let advice = advice_on("5x3x1\n11HHH\n1HHHH\n11HHH");
    assert!(advice.cell().unwrap().x() > 2);
    assert_eq!(advice.saving, Some(Saving::Opening { is_certain: true }));
}

#[test]
fn a_wrong_flag_comes_off_when_nothing_else_is_left() {
    let unflag = Move::Mark(Cell::new(0, 0), Mark::None);
    assert_eq!(advice_on("3x2x1\nF11\n1H1").click(), Some(unflag));
}

#[test]
fn it_takes_fewer_clicks_than_any_player_without_flags() {
    let board = Board::new(12, 10, 25).unwrap();
    let start = Cell::new(3, 3);
    let mut clicks = 0;
    let mut fewest = 0;
    let mut three_bv = 0;
    for seed in 0..4 {
        let field: Field = no_guess::field(board, start, seed).unwrap();
        fewest += optimum::fewest_clicks(&field).line().len();
        three_bv += field.three_bv();
        let mut game = Game::new(field);
        let mut click = Move::Open(start);
        while game.apply(click) {
            clicks += 1;
            click = advice_in(&game).click().unwrap_or(click);
        }
        assert_eq!(game.outcome(), Some(Outcome::Won));
    }
    assert!(fewest <= clicks && clicks < three_bv, "{fewest}, {clicks}, {three_bv}");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn whatever_the_flags_each_click_does_something_and_none_is_a_needless_risk(field in any_field(), moves in any_moves()) {
        let mut game = Game::new(field);
        game.open(Cell::new(0, 0));
        for mark in moves.into_iter().filter(|it| matches!(it, Move::Mark(..))).take(8) {
            game.apply(mark);
        }
        for _ in 0..3 * game.board().area() {
            if game.outcome().is_some() {
                break;
            }
            let advice = advice_in(&game);
            let click = advice.click().unwrap();
            let is_safe = |cell| advice.odds().is_safe(cell);
            if game.board().cells().any(is_safe) {
                prop_assert!(game.targets(click).into_iter().all(is_safe));
            }
            prop_assert!(game.apply(click));
        }
        prop_assert!(game.outcome().is_some());
    }
}
