//! The solver as a whole, against brute force.

use proptest::prelude::*;

use super::testing::{any_view, covered, lattice, layouts, wins, wins_after};
use super::*;
use crate::mines::Board;
use crate::testing::seeded;

fn advice(position: &str) -> Advice {
    advise(&position.parse().unwrap(), Opening::Safe).unwrap()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn probabilities_are_shares_of_all_layouts(view in any_view(15)) {
        let odds = probabilities(&view).unwrap();
        let layouts = layouts(&view);
        prop_assert!(odds.is_exact());
        for cell in covered(&view) {
            let mined = layouts.iter().filter(|layout| layout.contains(&cell)).count();
            let share = mined as f64 / layouts.len() as f64;
            prop_assert!((odds.probability(cell).unwrap() - share).abs() < 1e-12);
            prop_assert_eq!(odds.is_safe(cell), mined == 0);
            prop_assert_eq!(odds.is_mine(cell), mined == layouts.len());
        }
    }

    #[test]
    fn a_position_is_refused_just_when_no_layout_fits(
        mut view in any_view(13), at: prop::sample::Index, number in 0..5_u8,
    ) {
        view.reveal(*at.get(&view.board().cells().collect::<Vec<_>>()), number);
        prop_assert_eq!(advise(&view, Opening::Safe).is_err(), layouts(&view).is_empty());
    }

    #[test]
    fn a_guess_in_an_endgame_is_weighed_exactly(view in any_view(8)) {
        let advice = advise(&view, Opening::Safe).unwrap();
        let cells = covered(&view);
        let layouts = layouts(&view);
        let layouts: Vec<_> = layouts.iter().collect();
        let is_forced = advice.hint().is_some_and(|hint| hint.risk > 0.0);
        for &cell in cells.iter().filter(|&&cell| is_forced && !advice.odds().is_mine(cell)) {
            let share = wins_after(cell, &layouts, &cells) as f64 / wins(&layouts, &cells) as f64;
            prop_assert_eq!(compare_guess(&view, cell, &Cancel::default()).unwrap().1, Kept { share, is_exact: true });
        }
    }

    #[test]
    fn an_endgame_gets_a_best_move_and_its_chance(view in any_view(9)) {
        let advice = advise(&view, Opening::Safe).unwrap();
        let cells = covered(&view);
        let layouts = layouts(&view);
        let layouts: Vec<_> = layouts.iter().collect();
        let most = wins(&layouts, &cells);
        prop_assert_eq!(advice.win_probability(), Some(most as f64 / layouts.len() as f64));
        match advice.cell() {
            Some(cell) => prop_assert_eq!(wins_after(cell, &layouts, &cells), most),
            None => prop_assert_eq!(cells.len(), view.board().mines()),
        }
    }
}

#[test]
fn a_contradiction_names_its_number() {
    let fault = |position: &str| probabilities(&position.parse().unwrap()).unwrap_err();
    assert_eq!(fault("3x2x3\nHH4\nHHH"), Contradiction::Number(Cell::new(2, 0)));
    assert_eq!(fault("3x2x1\nHH2\nHHH"), Contradiction::Total);
}

#[test]
fn the_largest_board_is_counted_without_overflow() {
    let mut view = View::covered(Board::new(100, 100, 3300).unwrap());
    view.reveal(Cell::new(0, 0), 1);
    let odds = probabilities(&view).unwrap();
    assert!((odds.probability(Cell::new(1, 1)).unwrap() - 1.0 / 3.0).abs() < 1e-12);
    assert!((odds.probability(Cell::new(9, 9)).unwrap() - 3299.0 / 9996.0).abs() < 1e-12);
    assert!(advise(&view, Opening::Safe).unwrap().hint().unwrap().risk < 0.34);
}

#[test]
fn a_tangle_gets_estimates_that_say_so_and_no_wrong_certainty() {
    let (field, view) = lattice(Board::new(40, 40, 450).unwrap());
    let advice = advise(&view, Opening::Safe).unwrap();
    let odds = advice.odds();
    let cells = covered(&view);
    assert!(!odds.is_exact() && advice.cell().is_some());
    assert!(cells.iter().any(|&cell| odds.is_safe(cell)));
    for &cell in &cells {
        assert!(!if field.is_mine(cell) { odds.is_safe(cell) } else { odds.is_mine(cell) });
    }
    let expected: f64 = cells.iter().filter_map(|&cell| odds.probability(cell)).sum();
    assert!((expected - 450.0).abs() < 5.0, "{expected}");
}

#[test]
fn a_cancelled_search_gives_no_answer() {
    let cancel = Cancel::default();
    cancel.cancel();
    let view = Position::new("3x2x1\n1HH\nHHH".parse().unwrap(), |_| false);
    assert_eq!(advise_near(&view, Opening::Safe, None, &cancel).unwrap_err(), Halt::Cancelled);
}

#[test]
fn of_equally_simple_proofs_the_nearest_is_taken() {
    let view = Position::new("7x1x1\n0HHHHH0".parse().unwrap(), |_| false);
    let hint = |x| advise_near(&view, Opening::Safe, Some(Cell::new(x, 0)), &Cancel::default());
    assert_eq!(hint(0).unwrap().cell(), Some(Cell::new(1, 0)));
    assert_eq!(hint(6).unwrap().cell(), Some(Cell::new(5, 0)));
}

#[test]
fn the_first_move_suits_the_opening() {
    let first = |board, opening| advise(&View::covered(board), opening).unwrap().cell().unwrap();
    assert_eq!(first(Board::HARD, Opening::Safe), Cell::new(0, 0));
    assert_eq!(first(Board::HARD, Opening::Zero), Cell::new(3, 3));
    assert_eq!(first(Board::new(3, 3, 8).unwrap(), Opening::Zero), Cell::new(0, 0));
}

#[test]
fn a_fifty_fifty_is_called_a_coin_toss() {
    let advice = advice("2x2x1\n11\nHH");
    assert_eq!(advice.hint().unwrap().reason, Reason::Guess(Preference::CoinToss));
    assert_eq!(advice.win_probability(), Some(0.5));
}

/// The odds that a position gets once its count is given up, without the wait for that.
fn estimates(view: &View) -> Odds {
    let mut known = Deductions::new(view);
    let cancel = Cancel::default();
    estimate::decide_patches(&mut known, &mut Budget::new(odds::COUNT_WORK, &cancel)).unwrap();
    Odds::new(&known, None)
}

#[test]
fn estimates_are_calibrated() {
    let mut bands = [(0.0, 0.0, 0.0); 5];
    for (side, mines) in [(30, 230), (32, 250), (34, 330), (36, 300), (38, 420)] {
        let (field, view) = lattice(Board::new(side, side, mines).unwrap());
        let odds = estimates(&view);
        for cell in covered(&view).into_iter().filter(|&it| odds.content(it).is_none()) {
            let risk = odds.probability(cell).unwrap();
            assert!((0.001..0.999).contains(&risk));
            let (cells, expected, found) =
                &mut bands[[0.1, 0.2, 0.4, 0.7].partition_point(|&end| end < risk)];
            (*cells, *expected, *found) =
                (*cells + 1.0, *expected + risk, *found + f64::from(u8::from(field.is_mine(cell))));
        }
    }
    assert!(
        bands[1].0 > 100.0
            && bands
                .iter()
                .all(|(cells, expected, found)| (expected - found).abs() <= 0.04 * cells + 5.0),
        "{bands:?}"
    );
}
