//! Places where a player opened tiles one by one, although a chord was in plain sight.

use super::Use;
use crate::mines::{Cell, Game, Grid, Mark, Move, Recording};
use crate::solver;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MissedChord {
    /// It was open, and counting showed all its mines.
    pub(crate) number: Cell,
    /// The flags that it lacked.
    pub(crate) flags: Vec<Cell>,
    /// The tiles that each got a click of their own.
    pub(crate) clicked: Vec<Cell>,
    /// The clicks that it would have added: itself, and the flags that no other chord needed.
    pub(crate) cost: usize,
}

impl MissedChord {
    pub(crate) fn saving(&self) -> usize {
        self.clicked.len().saturating_sub(self.cost)
    }

    /// Whether a flag that it lacked is charged to another chord.
    pub(crate) fn shares_flag(&self) -> bool {
        self.cost <= self.flags.len()
    }
}

/// Each with the move before which it could have been played. No click is saved twice.
pub(super) fn find(recording: &Recording, uses: &[Use]) -> Vec<(usize, MissedChord)> {
    let board = recording.field().board();
    let mut gets_click = Grid::filled(board, false);
    let mut is_flag_paid = Grid::filled(board, false);
    for (timed, _) in recording.moves().iter().zip(uses).filter(|&(_, &what)| what == Use::Useful) {
        match timed.played {
            Move::Open(cell) => gets_click[cell] = true,
            Move::Mark(cell, Mark::Flag) => is_flag_paid[cell] = true,
            Move::Mark(..) | Move::Chord(_) => {}
        }
    }

    let mut found = Vec::new();
    let mut game = recording.game_after(0);
    for (index, timed) in recording.moves().iter().enumerate() {
        if let Move::Open(cell) = timed.played
            && game.can_open(cell)
            && gets_click[cell]
            && let Some(chord) = best_chord_beside(cell, &game, &gets_click, &is_flag_paid)
        {
            for &tile in &chord.clicked {
                gets_click[tile] = false;
            }
            for &flag in &chord.flags {
                is_flag_paid[flag] = true;
            }
            found.push((index, chord));
        }
        game.apply(timed.played);
    }
    found
}

fn best_chord_beside(
    cell: Cell,
    game: &Game,
    gets_click: &Grid<bool>,
    is_flag_paid: &Grid<bool>,
) -> Option<MissedChord> {
    let board = game.board();
    let view = game.view();
    let covered_around = |number| board.neighbours(number).filter(|&near| view.is_covered(near));
    let mut chords = Vec::new();
    for number in board.neighbours(cell).filter(|&near| !view.is_covered(near)) {
        let (mines, free): (Vec<Cell>, Vec<Cell>) =
            covered_around(number).partition(|&near| game.field().is_mine(near));
        let chord = MissedChord {
            number,
            flags: mines.iter().copied().filter(|&mine| !game.is_flagged(mine)).collect(),
            clicked: free.iter().copied().filter(|&tile| gets_click[tile]).collect(),
            cost: 1 + mines.iter().filter(|&&mine| !is_flag_paid[mine]).count(),
        };
        if chord.saving() > 0 && !free.iter().any(|&tile| game.is_flagged(tile)) {
            chords.push(chord);
        }
    }
    if chords.is_empty() {
        return None;
    }
    // The true mines have only narrowed the search. What counts is what the numbers showed.
    let (safe, mines) = solver::counted(view);
    chords.retain(|it| {
        covered_around(it.number).all(|near| safe.contains(&near) || mines.contains(&near))
    });
    chords.into_iter().max_by_key(MissedChord::saving)
}
