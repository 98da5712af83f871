//! The best guesses side by side, as JSON and as a table.

use serde_json::{Value, json};

use super::pairs;
use crate::cli::columns::table;
use crate::language::Language;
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

pub(super) fn as_lines(shortlist: &Shortlist, language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    if shortlist.candidates.len() > 1 {
        let mut rows = vec![vec![
            language.best_guesses_heading(),
            language.risk_heading(),
            language.safe_move_next_heading(),
            language.wins_heading(),
        ]];
        for candidate in &shortlist.candidates {
            let mut row = vec![language.place(candidate.cell)];
            row.extend(language.guess_figures(candidate));
            rows.push(row);
        }
        lines.extend(table(&rows, &[20, 6, 15, 6]).iter().map(|line| format!("  {line}")));
    }
    let places = |cells: &[Cell]| {
        let places = cells.iter().map(|&cell| language.place(cell));
        places.reduce(|list, place| language.places_go_on(list, place)).unwrap_or_default()
    };
    for toss in &shortlist.tosses {
        lines.push(language.fifty_fifty_at(places(toss)));
    }
    if !shortlist.dead.is_empty() && !shortlist.candidates.is_empty() {
        lines.push(language.dead_tiles_at(places(&shortlist.dead)));
    }
    lines
}
