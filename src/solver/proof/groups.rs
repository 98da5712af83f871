//! The sets of numbers from which a step can follow.

use std::cmp::Reverse;

use super::knowledge::Knowledge;
use crate::mines::Cell;
use crate::solver::budget::{Budget, Exhausted};

/// The covers of the board that are compared for a mine count.
const COVER_TRIES: usize = 2000;
/// The step to the right, the step down, and the length.
const ROW_SHAPES: [(u8, u8, u8); 4] = [(1, 0, 3), (0, 1, 3), (1, 0, 4), (0, 1, 4)];

pub(super) fn decides_alone(known: &Knowledge, number: Cell) -> bool {
    [0, known.room(number).count()].contains(&known.needs(number))
}

/// Each of the `sets` with one more number that shares an unknown cell with it.
pub(super) fn grown(
    known: &Knowledge,
    sets: &[Vec<Cell>],
    budget: &mut Budget,
) -> Result<Vec<Vec<Cell>>, Exhausted> {
    let mut larger = Vec::new();
    for set in sets {
        let mut linked: Vec<Cell> = set
            .iter()
            .flat_map(|&number| known.room(number))
            .flat_map(|cell| known.numbers_around(cell))
            .collect();
        linked.sort_unstable();
        linked.dedup();
        budget.spend(100 * linked.len())?;
        for other in
            linked.into_iter().filter(|&it| !set.contains(&it) && !decides_alone(known, it))
        {
            let mut set = [set, &[other][..]].concat();
            set.sort_unstable();
            larger.push(set);
        }
    }
    larger.sort_unstable();
    larger.dedup();
    Ok(larger)
}

/// The 1-2-1 and 1-2-2-1 in which `two` is the first 2.
pub(super) fn rows_at(known: &Knowledge, two: Cell) -> impl Iterator<Item = Vec<Cell>> {
    let shapes: &[(u8, u8, u8)] = if known.needs(two) == 2 { &ROW_SHAPES } else { &[] };
    shapes.iter().filter_map(move |&(right, down, length)| {
        let first = Cell::new(two.x().checked_sub(right)?, two.y().checked_sub(down)?);
        let row: Vec<Cell> = (0..length)
            .map(|it| Cell::new(first.x() + it * right, first.y() + it * down))
            .collect();
        is_row(known, &row).then_some(row)
    })
}

/// Whether the numbers read 1-2-1 or 1-2-2-1 along a straight edge of unknown cells.
pub(super) fn is_row(known: &Knowledge, numbers: &[Cell]) -> bool {
    let &[first, ref twos @ .., last] = numbers else { return false };
    let across = if first.y() == last.y() { Cell::y } else { Cell::x };
    let needs = |number, count| known.view.get(number).is_some() && known.needs(number) == count;
    let mut edge = numbers.iter().flat_map(|&number| known.room(number)).map(across);
    (1..=2).contains(&twos.len())
        && usize::from(first.distance(last)) == twos.len() + 1
        && numbers.iter().all(|&number| across(number) == across(first))
        && needs(first, 1)
        && needs(last, 1)
        && twos.iter().all(|&two| needs(two, 2) && known.room(two).count() == 3)
        && edge.next().is_some_and(|line| edge.all(|other| other == line))
}

/// The fewest numbers with no cell in common that touch every unknown cell but for some that are
/// `spare`. With them, the total decides the cells that are left out.
pub(super) fn cover(known: &Knowledge, is_spare: impl Fn(Cell) -> bool) -> Option<Vec<Cell>> {
    let (spare, wanted): (Vec<Cell>, Vec<Cell>) =
        known.room_of(None).into_iter().partition(|&cell| is_spare(cell));
    if spare.is_empty() || wanted.iter().any(|&cell| known.numbers_around(cell).next().is_none()) {
        return None;
    }
    let mut best: Option<Vec<Cell>> = None;
    let mut waiting: Vec<Vec<Cell>> = vec![Vec::new()];
    for _ in 0..COVER_TRIES {
        let Some(chosen) = waiting.pop() else { break };
        let is_untouched = |cell: Cell| chosen.iter().all(|number| number.distance(cell) > 1);
        if best.as_ref().is_some_and(|best| best.len() <= chosen.len()) {
            continue;
        }
        match wanted.iter().find(|&&cell| is_untouched(cell)) {
            None if spare.iter().any(|&cell| is_untouched(cell)) => best = Some(chosen),
            None => {}
            Some(&cell) => {
                let mut next: Vec<Cell> = known
                    .numbers_around(cell)
                    .filter(|&it| known.room(it).all(is_untouched))
                    .collect();
                next.sort_by_key(|&number| Reverse(known.room(number).count()));
                next.dedup_by_key(|&mut number| known.room_of(Some(number)));
                waiting
                    .extend(next.into_iter().rev().map(|number| [&chosen, &[number][..]].concat()));
            }
        }
    }
    best
}
