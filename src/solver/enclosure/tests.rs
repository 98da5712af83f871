//! Enclosures against brute force.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::*;
use crate::solver::testing::{Layout, any_view, covered, layouts, shown, wins, wins_after};
use crate::testing::seeded;

/// Each enclosure's cells, in reading order.
fn found_in(position: &str) -> Vec<Vec<(u8, u8)>> {
    let view: View = position.parse().unwrap();
    let places = |enclosure: &Enclosure| {
        let cells: BTreeSet<Cell> = enclosure.cells().iter().copied().collect();
        cells.into_iter().map(|cell| (cell.x(), cell.y())).collect()
    };
    enclosures(&view, &covered(&view), &Cancel::default()).iter().map(places).collect()
}

/// Whether a player who saw everything outside `group` would know no more about it.
fn is_enclosed(group: &[Cell], layouts: &[Layout], view: &View) -> bool {
    let inside = |layout: &Layout| -> Layout {
        layout.iter().copied().filter(|mine| group.contains(mine)).collect()
    };
    let fillings: BTreeSet<Layout> = layouts.iter().map(inside).collect();
    let first = fillings.first().unwrap();
    let may_be_free = |cell: &Cell| layouts.iter().any(|layout| !layout.contains(cell));
    let mut outside = view.board().cells().filter(|it| !group.contains(it) && may_be_free(it));
    fillings.iter().all(|filling| filling.len() == first.len())
        && outside.all(|cell| fillings.iter().all(|it| shown(it, cell) == shown(first, cell)))
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn nothing_can_settle_an_enclosure_and_its_best_guess_costs_nothing(view in any_view(8)) {
        let cells = covered(&view);
        let layouts = layouts(&view);
        let all: Vec<&Layout> = layouts.iter().collect();
        for enclosure in enclosures(&view, &cells, &Cancel::default()) {
            prop_assert!(is_enclosed(enclosure.cells(), &layouts, &view));
            let mut best = enclosure.cells().to_vec();
            best.retain(|&cell| enclosure.is_best_guess(cell, &[]));
            prop_assert!(!best.is_empty());
            let most = wins(&all, &cells);
            for cell in best {
                prop_assert_eq!(wins_after(cell, &all, &cells), most);
            }
        }
    }

    #[test]
    fn every_enclosure_is_found(view in any_view(7)) {
        let layouts = layouts(&view);
        let mut unknown = covered(&view);
        unknown.retain(|cell| layouts.iter().any(|it| it.contains(cell) != layouts[0].contains(cell)));
        let mut enclosed = BTreeSet::new();
        for chosen in 1..1 << unknown.len() {
            let group: Vec<Cell> =
                (0..unknown.len()).filter(|it| chosen >> it & 1 == 1).map(|it| unknown[it]).collect();
            if is_enclosed(&group, &layouts, &view) {
                enclosed.extend(group);
            }
        }
        let found = enclosures(&view, &covered(&view), &Cancel::default());
        prop_assert_eq!(found.iter().flat_map(|it| it.cells.clone()).collect::<BTreeSet<_>>(), enclosed);
    }
}

#[test]
fn a_pair_is_enclosed_though_other_cells_are_safe() {
    assert_eq!(found_in("2x6x1\nHH\n11\n00\nHH\nHH\nHH"), [[(0, 0), (1, 0)]]);
}

#[test]
fn a_pair_is_enclosed_unless_another_cell_can_settle_it() {
    assert_eq!(found_in("3x2x1\n1HH\n1HH"), [[(1, 0), (1, 1)]]);
    assert!(found_in("3x3x2\n1HH\n1HH\nHHH").is_empty());
}

#[test]
fn a_block_of_four_is_enclosed_only_once_its_mines_are_counted() {
    let block = [(0, 0), (1, 0), (0, 1), (1, 1)];
    assert_eq!(found_in("4x4x3\nHH10\nHH21\n12H1\n0111"), [block]);
    let with_room_for_mines = format!("4x30x20\nHH10\nHH21\n12H1\n0111{}", "\nHHHH".repeat(26));
    assert!(found_in(&with_room_for_mines).is_empty());
}
