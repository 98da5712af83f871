//! `retromines connect4 review`: where a game of Connect Four turned.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::json;

use crate::cancel::Cancel;
use crate::coach::four::review::{Judgement, review};
use crate::four::{Column, Game, Solver, Verdict};
use crate::language::Language::English;

pub(super) fn print(moves: &[Column], as_json: bool) -> Result<()> {
    let (solver, mut judgements) = (&mut Solver::new(), Vec::new());
    review(moves, solver, &Cancel::default(), |judgement| judgements.push(judgement));
    let mut out = io::stdout().lock();
    if !as_json {
        for judgement in judgements.iter().rev() {
            writeln!(
                out,
                "{}",
                English.four_judgement(moves[judgement.index], judgement).replace('\u{a0}', " ")
            )?;
        }
        let mistakes = judgements.iter().filter(|it| it.is_mistake()).count();
        return Ok(writeln!(out, "\n{}", English.thrown_away(mistakes))?);
    }
    let numbers = |columns: &[Column]| columns.iter().map(|it| it.index() + 1).collect::<Vec<_>>();
    let entry = |judgement: &Judgement| {
        json!({
            "column": moves[judgement.index].index() + 1,
            "before": name(judgement.before),
            "after": name(judgement.after),
            "mistake": judgement.is_mistake(),
            "best": numbers(&solver.best_columns(Game::of(&moves[..judgement.index]).position())),
            "line": numbers(&judgement.line),
        })
    };
    let mut entries: Vec<_> = judgements.iter().map(entry).collect();
    entries.reverse();
    Ok(writeln!(out, "{}", json!({ "moves": entries }))?)
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}
