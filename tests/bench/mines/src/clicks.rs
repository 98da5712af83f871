//! The fewest clicks beside `ms_toollib`, and the efficiency hint beside David Hill's player.

use std::path::Path;

use anyhow::{Context, ensure};
use retromines::mines::{Board, Cell, Field, Game, Move, Opening, Outcome};
use retromines::{no_guess, optimum, solver};
use serde::Deserialize;

use crate::answers::read;
use crate::clock::Times;
use crate::position::numbers;

const START: Cell = Cell::new(3, 3);

#[derive(Deserialize)]
struct Reference {
    width: usize,
    height: usize,
    mines: Vec<[u8; 2]>,
    optimum: usize,
    start: Option<[u8; 2]>,
    hill_clicks: Option<usize>,
}

impl Reference {
    fn field(&self) -> anyhow::Result<Field> {
        let mines: Vec<Cell> = self.mines.iter().map(|&[x, y]| Cell::new(x, y)).collect();
        Field::new(Board::new(self.width, self.height, mines.len())?, &mines).context("bad mines")
    }
}

pub fn optimum(first_seed: u64) -> anyhow::Result<()> {
    const BOARDS: u64 = 200;
    let [mut ours, mut theirs] = <[Times; 2]>::default();
    let mut proven = 0;
    let mut their_extra = 0;
    for seed in first_seed..first_seed + BOARDS {
        let field = Field::seeded(Board::HARD, START, Opening::Safe, seed);
        let numbers = numbers(Board::HARD, field.mines());
        let best = ours.measure(|| optimum::fewest_clicks(&field));
        let greedy = theirs.measure(|| ms_toollib::cal_rzini(&numbers, 1000));
        their_extra += greedy.checked_sub(best.line().len()).context("the peer needs fewer")?;
        proven += usize::from(best.is_proven());
    }
    println!("retromines: {ours}; {proven} proven");
    println!("cal_rzini:  {theirs}; {:.2} clicks more", their_extra as f64 / BOARDS as f64);
    println!("its median is {:.1} times ours", theirs.percentile(50) / ours.percentile(50));

    for (width, height, mines) in [(30, 24, 180), (30, 30, 250), (100, 100, 2000)] {
        let board = Board::new(width, height, mines)?;
        let mut times = Times::default();
        let mut proven = 0;
        for seed in first_seed..first_seed + 5 {
            let field = Field::seeded(board, START, Opening::Safe, seed);
            proven += usize::from(times.measure(|| optimum::fewest_clicks(&field)).is_proven());
        }
        println!("{board}: {times}; {proven} proven");
    }
    Ok(())
}

/// One hint for each click, on fresh no-guess Hard boards.
pub fn efficiency(first_seed: u64) -> anyhow::Result<()> {
    let mut times = Times::default();
    let mut extra = Vec::new();
    for seed in first_seed..first_seed + 200 {
        let field = no_guess::field(Board::HARD, START, seed).context("no board")?;
        let fewest = optimum::fewest_clicks(&field).line().len();
        extra.push(clicks_by_hint(field, START, &mut times)? as f64 - fewest as f64);
    }
    println!("hints: {times}\nclicks over the optimum: {}", mean(&extra));
    Ok(())
}

pub fn references(data: &Path) -> anyhow::Result<()> {
    let mut boards: Vec<Reference> = read(&data.join("optima.jsonl"))?;
    boards.extend(read(&data.join("no-guess.jsonl"))?);
    let mut beside_hill = Vec::new();
    let mut hills_extra = Vec::new();
    for (number, reference) in (1..).zip(&boards) {
        let best = optimum::fewest_clicks(&reference.field()?);
        ensure!(
            best.is_proven() && best.line().len() == reference.optimum,
            "board {number} differs"
        );
        if let (Some([x, y]), Some(hill)) = (reference.start, reference.hill_clicks) {
            let ours = clicks_by_hint(reference.field()?, Cell::new(x, y), &mut Times::default())?;
            beside_hill.push(ours as f64 - hill as f64);
            hills_extra.push(hill as f64 - reference.optimum as f64);
        }
    }
    println!("{} boards have their optimum, proven", boards.len());
    println!("the hint's clicks less Hill's: {}", mean(&beside_hill));
    println!("Hill's clicks over the optimum: {}", mean(&hills_extra));
    Ok(())
}

fn clicks_by_hint(field: Field, start: Cell, times: &mut Times) -> anyhow::Result<usize> {
    let mut game = Game::new(field);
    game.apply(Move::Open(start));
    let mut clicks = 1;
    while game.outcome().is_none() {
        let flags: Vec<Cell> = game.flagged().collect();
        let advice =
            times.measure(|| solver::advise_efficiently(game.view(), &flags, Opening::Zero))?;
        ensure!(game.apply(advice.click().context("there is no click")?), "a click did nothing");
        clicks += 1;
    }
    ensure!(game.outcome() == Some(Outcome::Won), "a board that needs no guess was lost");
    Ok(clicks)
}

/// With its standard error.
fn mean(values: &[f64]) -> String {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    format!("{mean:.2} ±{:.2}", (squares / (count - 1.0) / count).sqrt())
}
