//! What the store promises: old files open, bad ones do no harm, and no game is lost or doubled.

mod damage;
mod faults;
mod fixtures;
mod history;
mod processes;

use std::sync::atomic::{AtomicU64, Ordering};

use jiff::civil::date;

use super::*;
use crate::cancel::Cancel;
use crate::coach::grading::Grading;
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Move, Opening, Recording, Standing};
use crate::testing::number_from_environment;

fn empty() -> (MemoryDisk, Folder) {
    let disk = MemoryDisk::default();
    (disk.clone(), Folder::on(disk))
}

/// A game on `board` that is won after `millis`.
fn win(board: Board, millis: u64) -> Recording {
    let field = Field::deal(board, Cell::new(0, 0), Opening::Safe, &mut Dice::new(millis));
    let free = board.cells().filter(|&cell| !field.is_mine(cell));
    let moves: Vec<_> = free.map(|cell| (millis, Move::Open(cell))).collect();
    Recording::of_moves(field, moves).unwrap()
}

/// After `millis`, a mine is opened that the first click has proved.
fn blunder(millis: u64) -> Recording {
    let moves = [(0, Move::Open(Cell::new(0, 0))), (millis, Move::Open(Cell::new(2, 1)))];
    Recording::of_moves(Field::drawn(&["...*", "..*.", "...."]), moves).unwrap()
}

fn counted_as(standing: Standing, mut recording: Recording) -> Recording {
    recording.metadata.standing = standing;
    recording
}

fn played(recording: Recording) -> PastGame {
    PastGame::Mines(MinesGame { recording, source: Source::Played })
}

fn ending(mut game: PastGame) -> Ending {
    game.set_date(game.date().unwrap_or(1_700_000_000));
    Ending { game, name: "Ada".into(), day: date(2023, 11, 14) }
}

/// No other thread or process of the tests has it.
fn new_ticket() -> Ticket {
    static COUNT: AtomicU64 = AtomicU64::new(0);
    Ticket((u64::from(std::process::id()) << 32) + COUNT.fetch_add(1, Ordering::Relaxed))
}

/// Says whether the time was acknowledged as ranked.
fn enter(folder: &mut Folder, recording: Recording) -> bool {
    let ticket = new_ticket();
    let ending = ending(played(recording));
    folder.end(ticket, &ending);
    matches!(folder.record(ticket, ending), Ok(Some(_)))
}

fn import(folder: &mut Folder, games: &[PastGame]) -> Result<ImportCount, Trouble> {
    let games: Vec<_> = games.iter().map(|game| GameToImport::new(game.clone(), 0)).collect();
    folder.import(&games)
}

fn claim_nameless_games(folder: &mut Folder) {
    folder.assign(&[Name::of("")], Some(&Player::Me)).unwrap();
}

fn grade(folder: &mut Folder) -> Result<(), Trouble> {
    let mut graded = Vec::new();
    for game in folder.games_to_grade(usize::MAX)? {
        let grading = Grading::of(&game.recording, &Cancel::default()).unwrap();
        graded.push((game, grading));
    }
    folder.add_grades(graded, 0)
}

fn times(folder: &mut Folder, board: Board, no_guess: bool, unassisted: bool) -> Vec<u64> {
    let rankings: Rankings = folder.load().unwrap();
    rankings.best(board, no_guess, unassisted).map(|score| score.millis).collect()
}

#[test]
fn a_time_with_help_never_costs_one_without() {
    let (_, mut folder) = empty();
    let folder = &mut folder;
    let ranks = [60, 20, 50, 30, 40, 70, 10].map(|millis| enter(folder, win(Board::EASY, millis)));
    assert_eq!(ranks, [true, true, true, true, true, false, true]);
    for millis in 1..=6 {
        enter(folder, counted_as(Standing::Assisted, win(Board::EASY, millis)));
    }
    assert_eq!(times(folder, Board::EASY, false, false), [1, 2, 3, 4, 5]);
    assert_eq!(times(folder, Board::EASY, false, true), [10, 20, 30, 40, 50]);
}
