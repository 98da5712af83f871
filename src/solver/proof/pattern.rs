//! The proofs that a player sees at a glance.

use super::{Logic, Proof};
use crate::mines::{Cell, View};
use crate::solver::deductions::Content;

/// A number with its covered neighbours.
struct Clue {
    at: Cell,
    mines: usize,
    covered: Vec<Cell>,
}

impl Clue {
    fn is_full(&self) -> bool {
        self.covered.len() == self.mines
    }

    fn outside(&self, other: &Self) -> Vec<Cell> {
        self.covered.iter().copied().filter(|cell| !other.covered.contains(cell)).collect()
    }
}

fn clues_around(view: &View, cell: Cell) -> impl Iterator<Item = Clue> {
    let board = view.board();
    board.neighbours(cell).filter_map(move |at| {
        let mines = view.number(at)?.into();
        let covered = board.neighbours(at).filter(|&other| view.is_covered(other)).collect();
        Some(Clue { at, mines, covered })
    })
}

/// The pattern with the fewest numbers that puts `content` into `cell`.
pub(super) fn find(view: &View, cell: Cell, content: Content) -> Option<Proof> {
    let clues: Vec<Clue> = clues_around(view, cell).collect();
    let alone = clues.iter().filter_map(|clue| one_number(clue, cell, content));
    let satisfied = (clues.iter().filter(|_| content == Content::Free))
        .filter_map(|clue| satisfied(view, clue, cell));
    let pairs = clues.iter().filter_map(|clue| pair(view, clue, cell, content));
    alone.chain(satisfied).chain(pairs).min_by_key(|proof| proof.numbers.len())
}

fn one_number(clue: &Clue, cell: Cell, content: Content) -> Option<Proof> {
    let is_forced = match content {
        Content::Free => clue.mines == 0,
        Content::Mine => clue.is_full(),
    };
    let logic = Logic::OneNumber(clue.at);
    is_forced.then(|| Proof { cell, logic, numbers: vec![clue.at], mines: Vec::new() })
}

fn satisfied(view: &View, clue: &Clue, cell: Cell) -> Option<Proof> {
    let pins_of = |mine| clues_around(view, mine).filter(Clue::is_full);
    let mines: Vec<Cell> =
        clue.covered.iter().copied().filter(|&mine| pins_of(mine).next().is_some()).collect();
    if mines.len() != clue.mines {
        return None;
    }
    // Drop each pin that the others make needless, starting with those that hold the fewest mines.
    let mut pins: Vec<Clue> = mines.iter().flat_map(|&mine| pins_of(mine)).collect();
    pins.sort_by_key(|pin| pin.mines - pin.outside(clue).len());
    let mut next = 0;
    while next < pins.len() {
        let pin = pins.remove(next);
        if !mines.iter().all(|mine| pins.iter().any(|other| other.covered.contains(mine))) {
            pins.insert(next, pin);
            next += 1;
        }
    }
    let numbers = [clue].into_iter().chain(&pins).map(|clue| clue.at).collect();
    Some(Proof { cell, logic: Logic::Satisfied(clue.at), numbers, mines })
}

/// If one number exceeds another by as many cells as it has to itself, those are all mines, and
/// the cells that the other has to itself are all free.
fn pair(view: &View, second: &Clue, cell: Cell, content: Content) -> Option<Proof> {
    let overlapping = second.covered.iter().flat_map(|&shared| clues_around(view, shared));
    overlapping.filter(|first| !first.covered.contains(&cell)).find_map(|first| {
        let (greater, lesser) = match content {
            Content::Free => (&first, second),
            Content::Mine => (second, &first),
        };
        let mut mines = greater.outside(lesser);
        (greater.mines == lesser.mines + mines.len()).then(|| {
            mines.retain(|&mine| mine != cell);
            let logic = Logic::Pair(first.at, second.at);
            Proof { cell, logic, numbers: vec![first.at, second.at], mines }
        })
    })
}
