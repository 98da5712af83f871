use proptest::prelude::*;

use super::naive::Naive;
use super::{digits, game, quiet_game};
use crate::dice::Dice;
use crate::four::{COLUMNS, Column, Game, IllegalMove, Outcome, Position, ROWS, Side};
use crate::testing::seeded;

fn assert_agrees_with_naive(game: &Game) {
    let (naive, moves) = (Naive::of(game), digits(game));
    assert_eq!(game.outcome(), naive.outcome(), "{moves}");
    for (column, x) in Column::all().zip(0..) {
        for (row, y) in (0..ROWS).zip(0..) {
            assert_eq!(game.disc(column, row), naive.disc(x, y), "{moves}");
            assert_eq!(game.is_in_winning_line(column, row), naive.is_in_line(x, y), "{moves}");
        }
    }
}

#[test]
fn random_games_follow_the_naive_rules() {
    let mut dice = Dice::new(1);
    // Random play ends early, so the quiet openings take it to the top of the board.
    for opening in (0..=40).cycle().take(400) {
        let mut game = quiet_game(opening, &mut dice);
        while game.outcome().is_none() {
            let column = Column::new(dice.below(COLUMNS)).unwrap();
            let landing = game.landing_row(column).ok_or(IllegalMove::ColumnFull);
            assert_eq!(game.play(column), landing);
            assert_agrees_with_naive(&game);
        }
        assert!(Column::all().all(|column| game.play(column) == Err(IllegalMove::GameOver)));
    }
}

#[test]
fn the_last_disc_can_draw_or_win() {
    let mut dice = Dice::new(2);
    let mut outcomes = Vec::new();
    for _ in 0..60 {
        for last in quiet_game(40, &mut dice).continuations() {
            for full in last.continuations() {
                assert_agrees_with_naive(&full);
                outcomes.extend(full.outcome());
            }
        }
    }
    assert!(outcomes.contains(&Outcome::Draw) && outcomes.contains(&Outcome::Win(Side::Second)));
}

#[test]
fn undo_goes_back_from_a_win_to_the_start() {
    let mut moves = String::from("1212121");
    let mut played = game(&moves);
    while let Some(digit) = moves.pop() {
        assert_eq!(played.undo(), Column::from_digit(digit));
        assert_eq!(played.position(), moves.parse().unwrap());
    }
    assert_eq!(played.undo(), None);
}

proptest! {
    #![proptest_config(seeded(512))]

    #[test]
    fn any_text_is_read_as_it_would_be_played_or_refused_printably(text in "[1-7]{0,45}(?s:.)?[0-8]?") {
        let mut game = Game::default();
        let is_legal = |digit| Column::from_digit(digit).is_some_and(|it| game.play(it).is_ok());
        let is_playable = text.chars().all(is_legal);
        match text.parse::<Position>() {
            Ok(position) => prop_assert!(is_playable && position == game.position()),
            Err(error) => prop_assert!(!is_playable && !error.to_string().contains(char::is_control)),
        }
    }
}
