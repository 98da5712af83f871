//! The best guesses side by side, as JSON and as a table.

use serde_json::{Value, json};

use super::pairs;
use crate::language::Language::English;
use crate::mines::Cell;
use crate::solver::{Candidate, Shortlist};

pub(super) fn add_to_json(json: &mut Value, shortlist: &Shortlist) {
    let candidate = |candidate: &Candidate| {
        json!({
            "x": candidate.cell.x(),
            "y": candidate.cell.y(),
            "mine_probability": candidate.risk,
            "safe_move_probability": candidate.leads_on,
            "win_probability": candidate.win_probability,
        })
    };
    json["candidates"] = shortlist.candidates.iter().map(candidate).collect();
    json["fifty_fifties"] = shortlist.tosses.iter().map(|toss| json!(pairs(toss))).collect();
    json["dead"] = json!(pairs(&shortlist.dead));
}

pub(super) fn as_lines(shortlist: &Shortlist) -> Vec<String> {
    let mut lines = Vec::new();
    let row = |tile: &str, [risk, leads_on, wins]: [String; 3]| {
        format!("  {tile:<20} {risk:>6} {leads_on:>15} {wins:>6}")
    };
    if shortlist.candidates.len() > 1 {
        lines.push(row("best guesses", ["risk", "safe move next", "wins"].map(String::from)));
        for candidate in &shortlist.candidates {
            lines.push(row(&English.place(candidate.cell), English.guess_figures(candidate)));
        }
    }
    let places = |cells: &[Cell]| {
        cells.iter().map(|&cell| English.place(cell)).collect::<Vec<_>>().join("; ")
    };
    for toss in &shortlist.tosses {
        lines.push(format!("A 50/50 that nothing can settle: {}.", places(toss)));
    }
    if !shortlist.dead.is_empty() && !shortlist.candidates.is_empty() {
        lines.push(format!("Tiles that can teach nothing: {}.", places(&shortlist.dead)));
    }
    lines
}
