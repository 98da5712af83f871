//! Small random positions, and the answers to them by brute force.

use std::collections::BTreeMap;

use proptest::prelude::*;

use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening, View};

/// A position of at most `max_covered` covered cells, with numbers scattered over it.
pub(super) fn any_view(max_covered: usize) -> impl Strategy<Value = View> {
    (2..=6_usize, 2..=4_usize, 10..40_usize, any::<u64>()).prop_map(
        move |(width, height, percent, seed)| {
            let dice = &mut Dice::new(seed);
            let board = Board::new(width, height, 1 + width * height * percent / 100).unwrap();
            let field = Field::deal(board, Cell::new(0, 0), Opening::Safe, dice);
            let mut free: Vec<Cell> = board.cells().filter(|&it| !field.is_mine(it)).collect();
            let opened = (1 + dice.below(4)).max(board.area().saturating_sub(max_covered));
            let opened = opened.min(free.len());
            let mut view = View::covered(board);
            for &cell in dice.draw(&mut free, opened) {
                view.reveal(cell, field.number(cell).unwrap());
            }
            view
        },
    )
}

pub(super) fn covered(view: &View) -> Vec<Cell> {
    view.board().cells().filter(|&cell| view.is_covered(cell)).collect()
}

/// The mines of one layout.
pub(super) type Layout = Vec<Cell>;

pub(super) fn shown(layout: &Layout, cell: Cell) -> u8 {
    layout.iter().filter(|mine| mine.distance(cell) == 1).count() as u8
}

/// Every way to put mines into `cells` that satisfies `numbers`, whatever the total.
pub(super) fn fillings(view: &View, cells: &[Cell], numbers: &[Cell]) -> Vec<Layout> {
    let bits = || cells.iter().zip(0..);
    let needs: Vec<(u32, u32)> = (numbers.iter())
        .map(|&at| {
            let around = bits().filter(|(cell, _)| cell.distance(at) == 1).map(|(_, bit)| 1 << bit);
            (around.sum(), view.number(at).unwrap().into())
        })
        .collect();
    (0..1_u32 << cells.len())
        .filter(|mines| needs.iter().all(|&(around, need)| (mines & around).count_ones() == need))
        .map(|mines| bits().filter(|(_, bit)| mines >> bit & 1 == 1).map(|it| *it.0).collect())
        .collect()
}

/// Every layout that fits the position.
pub(super) fn layouts(view: &View) -> Vec<Layout> {
    let numbers: Vec<Cell> = view.board().cells().filter(|&it| !view.is_covered(it)).collect();
    let mut layouts = fillings(view, &covered(view), &numbers);
    layouts.retain(|layout| layout.len() == view.board().mines());
    layouts
}

/// How many of `layouts` are won by opening `first` and then playing best.
pub(super) fn wins_after(first: Cell, layouts: &[&Layout], cells: &[Cell]) -> usize {
    let mut by_number: BTreeMap<u8, Vec<&Layout>> = BTreeMap::new();
    for &layout in layouts.iter().filter(|layout| !layout.contains(&first)) {
        by_number.entry(shown(layout, first)).or_default().push(layout);
    }
    let rest: Vec<Cell> = cells.iter().copied().filter(|&cell| cell != first).collect();
    by_number.values().map(|part| wins(part, &rest)).sum()
}

/// How many of `layouts` best play wins, by trying every order of `cells`.
pub(super) fn wins(layouts: &[&Layout], cells: &[Cell]) -> usize {
    let is_safe = |cell: &&Cell| layouts.iter().all(|layout| !layout.contains(cell));
    if layouts.len() == 1 {
        return 1;
    }
    match cells.iter().find(is_safe) {
        Some(&safe) => wins_after(safe, layouts, cells),
        None => cells.iter().map(|&cell| wins_after(cell, layouts, cells)).max().unwrap(),
    }
}

/// Numbers on every second cell of every second row, which tie the whole board together.
pub(super) fn lattice(board: Board) -> (Field, View) {
    let is_number = |cell: &Cell| cell.x() % 2 == 1 && cell.y() % 2 == 1;
    let mut others: Vec<Cell> = board.cells().filter(|cell| !is_number(cell)).collect();
    let field = Field::new(board, Dice::new(1).draw(&mut others, board.mines())).unwrap();
    let mut view = View::covered(board);
    board.cells().filter(is_number).for_each(|cell| view.reveal(cell, field.number(cell).unwrap()));
    (field, view)
}
