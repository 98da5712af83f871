//! The engine against answers that were worked out independently.

use std::fs;
use std::path::Path;

use anyhow::{Context, ensure};
use retromines::mines::{Cell, Opening};
use retromines::solver;
use serde::Deserialize;
use serde::de::DeserializeOwned;

const TOLERANCE: f64 = 1e-9;

#[derive(Deserialize)]
struct Counted {
    name: String,
    position: String,
    probability: Vec<Vec<Option<f64>>>,
}

#[derive(Deserialize)]
struct Searched {
    position: String,
    layouts: f64,
    wins: f64,
    best: Vec<[u8; 2]>,
}

pub fn check(data: &Path) -> anyhow::Result<()> {
    let counted: Vec<Counted> = read(&data.join("probabilities.jsonl"))?;
    let mut worst: f64 = 0.0;
    for Counted { name, position, probability } in &counted {
        let odds = solver::probabilities(&position.parse()?)?;
        ensure!(odds.is_exact(), "{name} is only estimated");
        for (y, row) in (0..).zip(probability) {
            for (x, expected) in (0..).zip(row) {
                let found = odds.probability(Cell::new(x, y));
                let error = (found.unwrap_or(-1.0) - expected.unwrap_or(-1.0)).abs();
                ensure!(error < TOLERANCE, "{name} at {x},{y}: {found:?}, not {expected:?}");
                worst = worst.max(error);
            }
        }
    }
    println!("{} positions have the right probabilities, to {worst:.1e}", counted.len());

    let searched: Vec<Searched> = read(&data.join("endgames.jsonl"))?;
    for Searched { position, layouts, wins, best } in &searched {
        let advice = solver::advise(&position.parse()?, Opening::Safe)?;
        let (cell, chance) = (advice.cell(), advice.win_probability());
        let is_best = cell.is_some_and(|cell| best.contains(&[cell.x(), cell.y()]));
        let is_exact = chance.is_some_and(|chance| (chance - wins / layouts).abs() < TOLERANCE);
        ensure!(is_best && is_exact, "{cell:?} with {chance:?} is wrong in\n{position}");
    }
    println!("{} endgames get a best move and its exact chance", searched.len());
    Ok(())
}

pub fn read<T: DeserializeOwned>(path: &Path) -> anyhow::Result<Vec<T>> {
    let text = fs::read_to_string(path).with_context(|| path.display().to_string())?;
    Ok(text.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
}
