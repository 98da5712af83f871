//! How long the engine takes to answer.

use std::fs;
use std::path::Path;

use anyhow::{Context, anyhow, ensure};
use retromines::mines::{Board, Cell, Opening};
use retromines::solver::{self, Odds};

use crate::clock::{Times, peak_megabytes};
use crate::position::{Game, at};

/// Plays a game by the hints, but opens all safe cells at once. `visit` sees each position.
fn play(board: Board, seed: u64, mut visit: impl FnMut(&Game)) -> anyhow::Result<()> {
    let mut game = Game::new(board, seed);
    loop {
        visit(&game);
        let view = game.view();
        let mut next = safe_cells(board, &solver::probabilities(&view)?);
        if next.is_empty() {
            next.extend(solver::advise(&view, Opening::Safe)?.cell());
        }
        if next.is_empty() || !next.into_iter().all(|cell| game.open(cell)) {
            return Ok(());
        }
    }
}

fn safe_cells(board: Board, odds: &Odds) -> Vec<Cell> {
    board.cells().filter(|&cell| odds.probability(cell) == Some(0.0)).collect()
}

/// Both engines start from the bare numbers, and must agree.
pub fn odds() -> anyhow::Result<()> {
    let board = Board::HARD;
    let mut positions = Vec::new();
    for seed in 0..1000 {
        play(board, seed, |game| positions.push((game.view(), game.shown.clone())))?;
    }
    let is_stuck =
        |view| solver::probabilities(view).is_ok_and(|it| safe_cells(board, &it).is_empty());
    let stuck: Vec<_> = positions.iter().filter(|(view, _)| is_stuck(view)).collect();
    let sample: Vec<_> = positions.iter().step_by(10).collect();
    for (kind, positions) in [("with no safe cell", stuck), ("of every kind", sample)] {
        let [mut ours, mut plain, mut marked] = <[Times; 3]>::default();
        let mines = board.mines() as f64;
        // Each engine takes its turn at all positions, so that none runs in the wake of another.
        for (view, _) in &positions {
            ours.measure(|| solver::probabilities(view))?;
        }
        for (_, shown) in &positions {
            let mut shown = shown.clone();
            let answer = marked.measure(|| {
                let marks = ms_toollib::mark_board(&mut shown, true);
                marks.and_then(|_| ms_toollib::cal_probability_onboard(&shown, mines))
            });
            answer.map_err(|code| anyhow!("ms_toollib failed with {code}"))?;
        }
        for (view, shown) in &positions {
            let theirs = plain.measure(|| ms_toollib::cal_probability_onboard(shown, mines));
            let (theirs, _) = theirs.map_err(|code| anyhow!("ms_toollib failed with {code}"))?;
            let odds = solver::probabilities(view)?;
            let agree = |cell| {
                odds.probability(cell).is_none_or(|it| (it - at(&theirs, cell)).abs() < 1e-6)
            };
            ensure!(board.cells().all(agree), "the engines disagree on {shown:?}");
        }
        println!("Hard positions {kind}\n  retromines: {ours}");
        for (name, theirs) in [("ms_toollib", plain), ("ms_toollib after mark_board", marked)] {
            println!("  {name}: {theirs}: {:.1} times as long", theirs.mean() / ours.mean());
        }
    }
    Ok(())
}

/// One hint for each click, as for a player who presses H every time.
pub fn latency() -> anyhow::Result<()> {
    let [mut all, mut guesses] = <[Times; 2]>::default();
    for seed in 0..500 {
        let mut game = Game::new(Board::HARD, seed);
        loop {
            let view = game.view();
            let advice = all.measure(|| solver::advise(&view, Opening::Safe))?;
            let Some(cell) = advice.cell() else { break };
            if advice.odds().probability(cell) != Some(0.0) {
                guesses.measure(|| solver::advise(&view, Opening::Safe))?;
            }
            if !game.open(cell) {
                break;
            }
        }
    }
    println!("all hints: {all}\nguesses:   {guesses}");
    Ok(())
}

/// At the density of Hard. The boards come in rising order, so each sets the peak of memory anew.
pub fn growth() -> anyhow::Result<()> {
    for (width, height, games) in
        [(30, 16, 200), (40, 24, 100), (60, 40, 40), (80, 60, 30), (100, 100, 20)]
    {
        let board = Board::new(width, height, width * height * 99 / 480)?;
        let mut times = Times::default();
        for seed in 0..games {
            play(board, seed, |game| {
                let view = game.view();
                times.measure(|| solver::advise(&view, Opening::Safe).is_ok());
            })?;
        }
        println!("{board}: {times}; peak {:.1} MB", peak_megabytes()?);
    }
    Ok(())
}

pub fn tangled(data: &Path) -> anyhow::Result<()> {
    let path = data.join("tangled.mine");
    let text = fs::read_to_string(&path).with_context(|| path.display().to_string())?;
    for position in text.split("\n\n").filter(|position| !position.trim().is_empty()) {
        let (view, mut times) = (position.parse()?, Times::default());
        let advice = times.measure(|| solver::advise(&view, Opening::Safe))?;
        let cell = advice.cell().context("there is no move")?;
        println!(
            "{}: {:.0} ms, peak so far {:.0} MB, exact: {}, risk of the move: {:.3}",
            position.lines().next().unwrap_or_default(),
            times.mean(),
            peak_megabytes()?,
            advice.odds().is_exact(),
            advice.odds().probability(cell).context("the move is not on a covered cell")?,
        );
    }
    Ok(())
}
