//! Drops candidates without which the best choice is just as good. About two in five go.

use super::candidates::{Candidate, Candidates};
use crate::mines::{Board, Cell, Grid};

/// A chord costs a click, and so does starting it.
const CLICKS_OF_LONELY_CHORD: usize = 2;

pub(super) fn prune(candidates: &mut Candidates) {
    loop {
        let mut pruner = Pruner::new(candidates);
        for index in 0..candidates.all.len() {
            if pruner.never_pays(index) || pruner.has_substitute(index) {
                pruner.drop(index);
            }
        }
        let is_kept = pruner.is_kept;
        if !is_kept.contains(&false) {
            return;
        }
        candidates.retain(&is_kept);
    }
}

struct Pruner<'a> {
    all: &'a [Candidate],
    is_kept: Vec<bool>,
    /// For each mine, how many of the kept candidates need its flag.
    users: Grid<u8>,
    /// The kept candidates, by their cell.
    index_of: Grid<Option<usize>>,
    board: Board,
}

impl<'a> Pruner<'a> {
    fn new(candidates: &'a Candidates) -> Self {
        let board = candidates.board;
        let mut users = Grid::filled(board, 0);
        let mut index_of = Grid::filled(board, None);
        for (index, candidate) in candidates.all.iter().enumerate() {
            index_of[candidate.cell] = Some(index);
            for &mine in &candidate.mines {
                users[mine] += 1;
            }
        }
        let is_kept = vec![true; candidates.all.len()];
        Self { all: &candidates.all, is_kept, users, index_of, board }
    }

    fn drop(&mut self, index: usize) {
        self.is_kept[index] = false;
        self.index_of[self.all[index].cell] = None;
        for &mine in &self.all[index].mines {
            self.users[mine] -= 1;
        }
    }

    fn links(&self, index: usize) -> impl Iterator<Item = &Candidate> {
        self.all[index].links.iter().filter(|&&it| self.is_kept[it]).map(|&it| &self.all[it])
    }

    fn own_mines(&self, candidate: &Candidate) -> usize {
        candidate.mines.iter().filter(|&&mine| self.users[mine] == 1).count()
    }

    /// Whether a chord beside it does all that it does, for no more flags.
    fn has_substitute(&self, index: usize) -> bool {
        let own = &self.all[index];
        let missing =
            |some: &[Cell], others: &[Cell]| some.iter().filter(|it| !others.contains(it)).count();
        for near in self.board.neighbours(own.cell).filter_map(|near| self.index_of[near]) {
            let other = &self.all[near];
            let extra_clicks =
                missing(&other.mines, &own.mines) + missing(&own.lone_numbers, &other.lone_numbers);
            if extra_clicks <= self.own_mines(own)
                && own.hubs.iter().all(|hub| other.hubs.contains(hub))
                && self.links(index).all(|linked| linked.is_tied_to(other))
            {
                return true;
            }
        }
        false
    }

    /// Whether leaving it out costs nothing, whichever of its neighbours are chorded.
    fn never_pays(&self, index: usize) -> bool {
        let own = &self.all[index];
        let links: Vec<&Candidate> = self.links(index).collect();
        let saving = own.hubs.len() + most_saved(&links, &own.lone_numbers);
        saving <= CLICKS_OF_LONELY_CHORD + self.own_mines(own)
    }
}

/// The most clicks that a chord can save: one for each of the `links` that it alone joins, and one
/// for each of the `lone_numbers` that none of those opens.
fn most_saved(links: &[&Candidate], lone_numbers: &[Cell]) -> usize {
    let Some((first, rest)) = links.split_first() else { return lone_numbers.len() };
    let apart: Vec<&Candidate> = rest.iter().copied().filter(|it| !it.is_tied_to(first)).collect();
    let unopened: Vec<Cell> =
        lone_numbers.iter().copied().filter(|it| it.distance(first.cell) > 1).collect();
    most_saved(rest, lone_numbers).max(1 + most_saved(&apart, &unopened))
}
