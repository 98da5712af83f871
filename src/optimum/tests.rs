use std::collections::HashSet;

use proptest::prelude::*;

use super::*;
use crate::mines::{Board, Difficulty, Mark, Opening, Outcome};
use crate::testing::seeded;

fn field(width: usize, height: usize, mines: usize, seed: u64) -> Field {
    Field::seeded(Board::new(width, height, mines).unwrap(), Cell::new(0, 0), Opening::Safe, seed)
}

fn assert_wins(mut game: Game, line: &[Move]) {
    for &click in line {
        assert!(game.apply(click), "{click:?} changes nothing");
    }
    assert_eq!(game.outcome(), Some(Outcome::Won));
}

/// Tries every sequence of clicks, the shortest first. It knows nothing of groups.
fn fewest_by_trying(field: &Field) -> usize {
    let board = field.board();
    let mut games = vec![Game::new(field.clone())];
    let mut seen = HashSet::new();
    for clicks in 1.. {
        for game in std::mem::take(&mut games) {
            for cell in board.cells() {
                let click = match (field.is_mine(cell), game.view().is_covered(cell)) {
                    (true, _) => Move::Mark(cell, Mark::Flag),
                    (false, true) => Move::Open(cell),
                    (false, false) => Move::Chord(cell),
                };
                let mut next = game.clone();
                next.apply(click);
                if next.outcome().is_some() {
                    return clicks;
                }
                if seen.insert(board.cells().map(|it| next.can_open(it)).collect::<Vec<_>>()) {
                    games.push(next);
                }
            }
        }
    }
    unreachable!()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn no_sequence_of_clicks_is_shorter(width in 3..6_usize, mines in 1..5_usize, seed: u64) {
        let field = field(width, 3, mines, seed);
        let optimum = fewest_clicks(&field);
        prop_assert!(optimum.is_proven());
        prop_assert_eq!(optimum.line().len(), fewest_by_trying(&field));
        assert_wins(Game::new(field), optimum.line());
    }

    #[test]
    fn what_is_left_of_a_best_line_is_best(mines in 20..60_usize, played in 0..20_usize, seed: u64) {
        let mut game = Game::new(field(16, 14, mines, seed));
        let whole = fewest_clicks(game.field());
        let (done, left) = whole.line().split_at(played.min(whole.line().len()));
        for &click in done {
            game.apply(click);
        }
        let rest = of_rest(&game, &Cancel::default()).unwrap();
        prop_assert_eq!(rest.line().len(), left.len());
        assert_wins(game, rest.line());
    }

    #[test]
    fn turning_the_board_changes_nothing(mines in 20..70_usize, seed: u64) {
        let field = field(18, 13, mines, seed);
        let mines: Vec<Cell> = field.mines().map(|it| Cell::new(it.y(), 17 - it.x())).collect();
        let turned = Field::new(Board::new(13, 18, mines.len()).unwrap(), &mines).unwrap();
        let fewest = fewest_clicks(&field).line().len();
        prop_assert_eq!(fewest_clicks(&turned).line().len(), fewest);
        prop_assert!(fewest <= Difficulty::of(&field).zini);
    }
}

#[test]
fn past_the_budget_the_line_is_unproven_and_still_beats_zini() {
    // The second is too broad for one sweep.
    for field in [field(30, 24, 170, 1), field(56, 56, 900, 2)] {
        let game = Game::new(field.clone());
        let best = search(&game, 0, &Cancel::default()).unwrap();
        assert!(!best.is_proven());
        assert!(best.line().len() < Difficulty::of(&field).zini);
        assert_wins(game, best.line());
    }
}

#[test]
fn boards_without_a_choice_take_one_click() {
    for field in [field(1, 1, 0, 0), field(100, 100, 0, 0), field(100, 100, 9999, 0)] {
        assert_eq!(fewest_clicks(&field).line().len(), 1);
    }
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    assert_eq!(of_rest(&Game::new(field(30, 16, 99, 0)), &cancel), None);
}
