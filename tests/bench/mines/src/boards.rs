//! No-guess boards and 3BV, beside the peers.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, ensure};
use retromines::mines::{Board, Cell};
use retromines::no_guess;

use crate::clock::{Times, children_millis};
use crate::position::numbers;

/// A different first click for each seed, all over the board.
fn start(board: Board, seed: u64) -> Cell {
    let within = |side: u8, step: u64| (seed * step % u64::from(side)) as u8;
    Cell::new(within(board.width(), 7), within(board.height(), 11))
}

pub fn no_guess(sgt_mines: &Path) -> anyhow::Result<()> {
    let dense = [Board::new(30, 16, 170)?, Board::new(30, 30, 300)?];
    for (board, count) in [(Board::HARD, 500), (dense[0], 50), (dense[1], 50)] {
        println!("{board}");
        let (rows, columns, mines) = (board.height().into(), board.width().into(), board.mines());
        let report = |name: &str, deal: &dyn Fn(Cell, u64) -> bool| {
            let mut times = Times::default();
            let found = (0..count).filter(|&seed| times.measure(|| deal(start(board, seed), seed)));
            let found = found.count();
            println!("  {name}: {times}; found {found}");
        };
        report("retromines", &|start, seed| no_guess::field(board, start, seed).is_some());
        report("ms_toollib, adjusting", &|start, _| {
            let (row, column) = (start.y().into(), start.x().into());
            ms_toollib::laymine_solvable_adjust(rows, columns, mines, row, column).1
        });
        if board == Board::HARD {
            report("ms_toollib, rejecting", &|start, _| {
                let (row, column) = (start.y().into(), start.x().into());
                ms_toollib::laymine_solvable(rows, columns, mines, row, column, 100_000).1
            });
        }
        println!("  sgt-mines: mean {:.3} ms", time_sgt_mines(sgt_mines, board, count)?);
    }

    // The densest board that the window takes, and two on which the search gives up.
    for board in [Board::new(30, 30, 800)?, Board::new(30, 2, 41)?, Board::new(5, 5, 20)?] {
        let mut times = Times::default();
        let deal = |&seed: &u64| {
            times.measure(|| no_guess::field(board, start(board, seed), seed)).is_some()
        };
        let found = (0..10).filter(deal).count();
        println!("{board}\n  retromines: {times}; found {found}");
    }
    Ok(())
}

/// The milliseconds for one board, without those for starting the program.
fn time_sgt_mines(program: &Path, board: Board, count: u64) -> anyhow::Result<f64> {
    let run = |count: u64, kind: &str| -> anyhow::Result<f64> {
        let began = children_millis()?;
        let output = Command::new(program).args(["--generate", &count.to_string(), kind]).output();
        ensure!(output.context("cannot run sgt-mines")?.status.success(), "sgt-mines failed");
        Ok(children_millis()? - began)
    };
    let kind = format!("{}x{}n{}", board.width(), board.height(), board.mines());
    Ok((run(count, &kind)? - run(1, "9x9n10")?) / count as f64)
}

pub fn three_bv() -> anyhow::Result<()> {
    const BOARDS: u64 = 1000;
    let kinds =
        [Board::new(8, 8, 10)?, Board::new(16, 16, 40)?, Board::HARD, Board::new(20, 9, 55)?];
    for (seed, board) in (0..BOARDS).zip(kinds.into_iter().cycle()) {
        let field = no_guess::field(board, start(board, seed), seed).context("no board")?;
        let (ours, theirs) =
            (field.three_bv(), ms_toollib::cal_bbbv(&numbers(board, field.mines())));
        ensure!(
            ours == theirs,
            "{board} with seed {seed}: 3BV {ours}, but ms_toollib has {theirs}"
        );
    }
    println!("{BOARDS} boards have the same 3BV");
    Ok(())
}
