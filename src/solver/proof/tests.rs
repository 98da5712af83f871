use proptest::prelude::*;

use super::*;
use crate::solver::probabilities;
use crate::solver::testing::{any_view, covered, fillings};
use crate::testing::seeded;

/// Whether `numbers` leave `cell` only one content, by brute force.
fn forces(view: &View, numbers: &[Cell], logic: Logic, cell: Cell, is_mine: bool) -> bool {
    let layouts = fillings(view, &covered(view), numbers);
    (layouts.iter())
        .filter(|layout| logic != Logic::Total || layout.len() == view.board().mines())
        .all(|layout| layout.contains(&cell) == is_mine)
}

fn proof(position: &str, x: u8, y: u8) -> Option<Proof> {
    let view = position.parse().unwrap();
    prove(&view, &probabilities(&view).unwrap(), Cell::new(x, y), &Cancel::default())
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_numbers_of_a_proof_force_the_cell_and_none_is_spare(view in any_view(11)) {
        let odds = probabilities(&view).unwrap();
        for cell in covered(&view) {
            let proof = prove(&view, &odds, cell, &Cancel::default());
            prop_assert_eq!(proof.is_some(), odds.content(cell).is_some());
            let Some(Proof { logic, numbers, mines, .. }) = proof else { continue };
            let is_mine = odds.is_mine(cell);
            prop_assert!(forces(&view, &numbers, logic, cell, is_mine));
            prop_assert!(mines.iter().all(|&mine| forces(&view, &numbers, logic, mine, true)));
            // A satisfied number keeps all its pins, even where a subtler argument needs fewer.
            for spare in (0..numbers.len()).filter(|_| !matches!(logic, Logic::Satisfied(_))) {
                let fewer = [&numbers[..spare], &numbers[spare + 1..]].concat();
                prop_assert!(!forces(&view, &fewer, logic, cell, is_mine));
            }
            if logic == Logic::Total {
                let all: Vec<Cell> = view.board().cells().filter(|&it| !view.is_covered(it)).collect();
                prop_assert!(!forces(&view, &all, Logic::Chain, cell, is_mine));
            }
        }
    }
}

#[test]
fn each_kind_of_argument_is_recognised() {
    let logic = |position, x, y| proof(position, x, y).unwrap().logic;
    let at = Cell::new;
    assert_eq!(logic("3x1x1\n0HH", 1, 0), Logic::OneNumber(at(0, 0)));
    assert_eq!(logic("4x1x1\n1H1H", 1, 0), Logic::OneNumber(at(0, 0)));
    assert_eq!(logic("4x1x1\n1H1H", 3, 0), Logic::Satisfied(at(2, 0)));
    assert_eq!(logic("4x2x2\n11HH\nHHHH", 2, 1), Logic::Pair(at(0, 0), at(1, 0)));
    assert_eq!(logic("8x1x3\n1H1H1HHH", 5, 0), Logic::Chain);
    assert_eq!(logic("4x1x1\nH1HH", 3, 0), Logic::Total);
}

#[test]
fn a_satisfied_number_shows_its_mines_and_what_pins_them() {
    let Proof { numbers, mines, .. } = proof("4x1x1\n1H1H", 3, 0).unwrap();
    assert_eq!((numbers, mines), (vec![Cell::new(2, 0), Cell::new(0, 0)], vec![Cell::new(1, 0)]));
}
