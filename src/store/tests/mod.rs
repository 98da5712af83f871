//! What the store promises: old files open, bad ones do no harm, and no time is ever lost.

mod damage;
mod fixtures;
mod history;
mod processes;

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Move, Opening, Recording};
use crate::testing::number_from_environment;

/// A game on `board` that is won after `millis`.
fn win(board: Board, millis: u64) -> Ending {
    let field = Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut Dice::new(millis));
    let free = board.cells().filter(|&cell| !field.is_mine(cell));
    let steps = free.map(|cell| (millis, Move::Open(cell))).collect::<Vec<_>>();
    let recording = Recording::of_moves(field, steps).unwrap();
    Ending { recording, standing: Standing::Unaided, no_guess: false, name: "Ada".into() }
}

/// Says whether the time was acknowledged as ranked.
fn enter(folder: &mut Folder, ending: Ending) -> bool {
    matches!(folder.record(&ending), Ok(Some(_)))
}

fn times(folder: &mut Folder, board: Board, no_guess: bool, unassisted: bool) -> Vec<u64> {
    let rankings: Rankings = folder.load().unwrap();
    rankings.best(board, no_guess, unassisted).map(|score| score.millis).collect()
}

#[test]
fn a_time_with_help_never_costs_one_without() {
    let data = TempDir::new().unwrap();
    let folder = &mut Folder::at(data.path());
    let ranks = [60, 20, 50, 30, 40, 70, 10].map(|millis| enter(folder, win(Board::EASY, millis)));
    assert_eq!(ranks, [true, true, true, true, true, false, true]);
    for millis in 1..=6 {
        enter(folder, Ending { standing: Standing::Assisted, ..win(Board::EASY, millis) });
    }
    assert_eq!(times(folder, Board::EASY, false, false), [1, 2, 3, 4, 5]);
    assert_eq!(times(folder, Board::EASY, false, true), [10, 20, 30, 40, 50]);
}
