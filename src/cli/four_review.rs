//! `retromines connect4 review`: where a game of Connect Four turned.

use std::io::{self, Write};

use anyhow::Result;
use serde_json::{Value, json};

use crate::cancel::Cancel;
use crate::coach::four::review::{Assessment, Missed, review};
use crate::four::{Column, Game, Solver, Verdict};
use crate::language::Language;

pub(super) fn print(moves: &[Column], as_json: bool, language: Language) -> Result<()> {
    let solver = &mut Solver::new();
    let mut assessments = Vec::new();
    review(moves, solver, &Cancel::default(), |assessment| assessments.push(assessment));
    let mut out = io::stdout().lock();
    if as_json {
        // The last move first, as in the review: its proofs shorten those of the earlier ones.
        let mut entries: Vec<_> = assessments.iter().map(|it| entry(moves, it, solver)).collect();
        entries.reverse();
        return Ok(writeln!(out, "{}", json!({ "moves": entries }))?);
    }
    for assessment in assessments.iter().rev() {
        let sentence = language.assessment(moves[assessment.index], assessment);
        writeln!(out, "{}", sentence.replace('\u{a0}', " "))?;
    }
    Ok(writeln!(out, "\n{}", language.four_summary(assessments.iter()))?)
}

fn entry(moves: &[Column], assessment: &Assessment, solver: &mut Solver) -> Value {
    let numbers = |columns: &[Column]| columns.iter().map(|it| it.index() + 1).collect::<Vec<_>>();
    let missed = assessment.missed.map(|missed| match missed {
        Missed::Win(_) => "win",
        Missed::Block(_) => "block",
    });
    json!({
        "column": moves[assessment.index].index() + 1,
        "before": name(assessment.before),
        "after": name(assessment.after),
        "mistake": assessment.is_mistake(),
        "missed": missed,
        "best": numbers(&solver.best_columns(Game::of(&moves[..assessment.index]).position())),
        "line": numbers(&assessment.line),
    })
}

fn name(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Win => "win",
        Verdict::Draw => "draw",
        Verdict::Loss => "loss",
    }
}
