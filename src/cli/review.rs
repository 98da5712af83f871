//! `retromines review`: the grade of each move of a stored replay.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use serde::Serialize;

use crate::cancel::Cancel;
use crate::coach::review::{Grade, Judgement, review};
use crate::language::Language::English;
use crate::language::Pointing;
use crate::mines::{Cell, Game, Move, Outcome, Recording};
use crate::store::{self, PastGame};

const EXAMPLES: &str = "\
Replays lie in the `replays` folder of the data folder; the highest number is the last game.

Examples:
  retromines review ~/.local/share/retromines/replays/000001.replay
  retromines review --json 000001.replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A .replay file
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    width: u8,
    height: u8,
    mines: usize,
    outcome: &'static str,
    millis: u64,
    three_bv: usize,
    clicks: usize,
    verdict: String,
    moves: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    number: usize,
    millis: u64,
    #[serde(flatten)]
    cell: Place,
    chord: bool,
    grade: &'static str,
    risk: Option<f64>,
    best_risk: Option<f64>,
    fatal: bool,
    better: Option<Place>,
    wrong_flags: Vec<Place>,
    reason: String,
}

#[derive(Serialize)]
struct Place {
    x: u8,
    y: u8,
}

impl From<Cell> for Place {
    fn from(cell: Cell) -> Self {
        Self { x: cell.x(), y: cell.y() }
    }
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let past: PastGame = store::read_file(&arguments.file)?;
    let replay = past.into_recording().context("that is a game of Connect Four")?;
    let judgements = review(&replay, 0, &Cancel::default())?;
    let (mut game, mut moves) = (replay.game_after(0), Vec::new());
    for (index, step) in replay.moves().iter().enumerate() {
        let judgement = judgements.get(moves.len()).filter(|judgement| judgement.step == index);
        moves.extend(judgement.map(|judgement| entry(&game, &replay, judgement)));
        game.apply(step.played);
    }
    let (outcome, verdict) = match (game.outcome(), judgements.last()) {
        (Some(Outcome::Won), _) => ("won", "Won.".into()),
        (Some(Outcome::Lost), Some(fatal)) => ("lost", English.verdict(fatal, Pointing::Places)),
        _ => ("unfinished", "Not finished.".into()),
    };

    let (board, millis, clicks) = (game.board(), replay.millis, replay.clicks().total());
    let mut out = io::stdout().lock();
    if arguments.json {
        let (width, height, mines, three_bv) =
            (board.width(), board.height(), board.mines(), game.field().three_bv());
        let report =
            Report { width, height, mines, outcome, millis, three_bv, clicks, verdict, moves };
        return Ok(writeln!(out, "{}", serde_json::to_string(&report)?)?);
    }
    for Entry { number, millis, cell, reason, .. } in moves {
        let place = English.place(Cell::new(cell.x, cell.y));
        writeln!(out, "{number:>4}. {:>8.3} s  {place:<17}  {reason}", millis as f64 / 1000.0)?;
    }
    let figures = English.figures(&game, millis, clicks).replace('\u{a0}', " ");
    Ok(writeln!(out, "\n{board} · {figures}\n{}\n{verdict}", English.summary(&judgements))?)
}

/// `game` is as it was before the move.
fn entry(game: &Game, replay: &Recording, judgement: &Judgement) -> Entry {
    let (grade, risk, best_risk) = match judgement.grade {
        Grade::Safe => ("safe", Some(0.0), Some(0.0)),
        Grade::ForcedGuess { risk, best_risk } => ("forced_guess", Some(risk), Some(best_risk)),
        Grade::NeedlessGuess { risk } => ("needless_guess", Some(risk), Some(0.0)),
        Grade::Blunder => ("blunder", Some(1.0), None),
        Grade::Unknown => ("unknown", None, None),
    };
    let step = replay.moves()[judgement.step];
    Entry {
        number: judgement.step + 1,
        millis: step.millis,
        cell: judgement.cell.into(),
        chord: matches!(step.played, Move::Chord(_)),
        grade,
        risk,
        best_risk,
        fatal: judgement.is_fatal,
        better: judgement.better.as_ref().map(|hint| hint.cell.into()),
        wrong_flags: judgement.wrong_flags.iter().map(|&flag| flag.into()).collect(),
        reason: English.judgement(game.view(), judgement, Pointing::Places),
    }
}
