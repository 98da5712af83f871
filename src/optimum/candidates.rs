//! The numbers on which a chord could be played, with all that ties one to another.

use crate::mines::{Board, Cell, Game, Grid};

/// Cells that open each other whatever is chosen: an opening, chords that are settled, or all
/// that is open already.
pub(super) type Hub = usize;

/// The hub of the cells that are open already.
const OPEN_CELLS: Hub = 0;

pub(super) struct Candidate {
    pub(super) cell: Cell,
    /// Those around it that have no flag yet.
    pub(super) mines: Vec<Cell>,
    /// The covered ones among it and its neighbours.
    pub(super) lone_numbers: Vec<Cell>,
    pub(super) hubs: Vec<Hub>,
    /// The candidates that it touches, but for those that share a hub with it.
    pub(super) links: Vec<usize>,
}

impl Candidate {
    pub(super) fn shares_hub_with(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }

    /// Whether two chords would be in one group by themselves.
    pub(super) fn is_tied_to(&self, other: &Self) -> bool {
        self.cell.distance(other.cell) <= 1 || self.shares_hub_with(other)
    }
}

pub(super) struct Candidates {
    pub(super) board: Board,
    pub(super) hub_count: usize,
    pub(super) all: Vec<Candidate>,
}

impl Candidates {
    /// The numbers that are `is_wanted`, given that those in `is_chorded` are chorded.
    pub(super) fn new(
        game: &Game,
        is_chorded: &Grid<bool>,
        is_wanted: impl Fn(Cell) -> bool,
    ) -> Self {
        let board = game.board();
        let field = game.field();
        let (hub_of, hub_count) = hubs(game, is_chorded);
        let is_to_do = Grid::from_fn(board, |cell| {
            let is_done = !game.can_open(cell)
                || is_chorded[cell]
                || board.neighbours(cell).any(|near| is_chorded[near]);
            !is_done && (field.is_mine(cell) || field.is_lone_number(cell))
        });

        let mut all = Vec::new();
        let mut index_of = Grid::filled(board, None);
        for cell in board.cells() {
            if field.number(cell).unwrap_or(0) == 0 || is_chorded[cell] || !is_wanted(cell) {
                continue;
            }
            let block = board.neighbours(cell).chain([cell]);
            let (mines, lone_numbers) =
                block.filter(|&near| is_to_do[near]).partition(|&near| field.is_mine(near));
            let mut hubs: Vec<Hub> =
                board.neighbours(cell).filter_map(|near| hub_of[near]).collect();
            if !game.view().is_covered(cell) {
                hubs.push(OPEN_CELLS);
            }
            hubs.sort_unstable();
            hubs.dedup();
            index_of[cell] = Some(all.len());
            all.push(Candidate { cell, mines, lone_numbers, hubs, links: Vec::new() });
        }
        for index in 0..all.len() {
            let touched = board.neighbours(all[index].cell).filter_map(|near| index_of[near]);
            all[index].links =
                touched.filter(|&it| !all[index].shares_hub_with(&all[it])).collect();
        }
        Self { board, hub_count, all }
    }

    pub(super) fn retain(&mut self, is_kept: &[bool]) {
        let mut new_index = Vec::new();
        let mut kept = Vec::new();
        for (candidate, &is_kept) in self.all.drain(..).zip(is_kept) {
            new_index.push(is_kept.then_some(kept.len()));
            if is_kept {
                kept.push(candidate);
            }
        }
        for candidate in &mut kept {
            candidate.links = candidate.links.iter().filter_map(|&it| new_index[it]).collect();
        }
        self.all = kept;
    }
}

/// The hub of each covered zero and each settled chord, and how many hubs there are.
fn hubs(game: &Game, is_chorded: &Grid<bool>) -> (Grid<Option<Hub>>, usize) {
    let board = game.board();
    let is_covered = |cell| game.view().is_covered(cell);
    let is_member =
        |cell| is_chorded[cell] || (is_covered(cell) && game.field().number(cell) == Some(0));
    let (open, covered): (Vec<Cell>, Vec<Cell>) =
        board.cells().filter(|&cell| is_member(cell)).partition(|&cell| !is_covered(cell));

    let mut hub_of = Grid::filled(board, None);
    let mut count = OPEN_CELLS + 1;
    let spread = |hub_of: &mut Grid<Option<Hub>>, mut waiting: Vec<Cell>, hub| {
        while let Some(cell) = waiting.pop() {
            if hub_of[cell].replace(hub).is_none() {
                waiting.extend(board.neighbours(cell).filter(|&near| is_member(near)));
            }
        }
    };
    spread(&mut hub_of, open, OPEN_CELLS);
    for cell in covered {
        if hub_of[cell].is_none() {
            spread(&mut hub_of, vec![cell], count);
            count += 1;
        }
    }
    (hub_of, count)
}
