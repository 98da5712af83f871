//! `retromines scores`: the rankings.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use super::board::SizeFlags;
use super::terminal::{harmless, warn_of_reports};
use crate::language::Language::English;
use crate::mines::{Board, Level};
use crate::store::{Category, Folder, Rankings, Score};

const EXAMPLES: &str = "\
Examples:
  retromines scores
  retromines scores --size 20x12 --mines 40
  retromines scores --no-guess --unassisted --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    /// The best five without hints or the map
    #[arg(long)]
    unassisted: bool,
    /// The rankings of no-guess boards
    #[arg(long)]
    no_guess: bool,
    #[command(flatten)]
    board: SizeFlags,
}

#[derive(Serialize)]
struct Table<'a> {
    easy: Vec<Row<'a>>,
    medium: Vec<Row<'a>>,
    hard: Vec<Row<'a>>,
    custom: Vec<Row<'a>>,
}

#[derive(Serialize)]
struct Row<'a> {
    name: &'a str,
    millis: u64,
    date: String,
    assisted: bool,
    no_guess: bool,
    width: u8,
    height: u8,
    mines: usize,
    /// Within the data folder.
    replay: String,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user();
    folder.complete_earlier_work();
    let rankings: Rankings = folder.load()?;
    warn_of_reports(&mut folder);
    let only = arguments.board.optional(Board::playable)?;
    let no_guess = arguments.no_guess;
    let tables = |level| {
        let is_wanted =
            |board: &Board| level != Level::Custom || only.is_none_or(|it| it == *board);
        let boards = rankings.boards(Category { level, no_guess }).into_iter().filter(is_wanted);
        let table = |board| rankings.best(board, no_guess, arguments.unassisted).collect();
        boards.map(table).collect::<Vec<Vec<&Score>>>()
    };

    let mut out = io::stdout().lock();
    if arguments.json {
        let [easy, medium, hard, custom] = Level::ALL.map(|level| {
            let mut rows: Vec<_> = tables(level).concat().into_iter().map(Row::of).collect();
            rows.sort_by_key(|row| row.millis);
            rows
        });
        let json = serde_json::to_string(&Table { easy, medium, hard, custom })?;
        return Ok(writeln!(out, "{}", harmless(&json))?);
    }
    for level in Level::ALL {
        writeln!(out, "{}", English.level(level))?;
        if tables(level).concat().is_empty() {
            writeln!(out, "  {}", English.no_times_yet())?;
        }
        for (place, score) in tables(level).into_iter().flat_map(|table| (1..).zip(table)) {
            let seconds = English.decimal(score.millis as f64 / 1000.0, 3);
            let board = if level == Level::Custom {
                format!("{:<11}", score.board.to_string())
            } else {
                String::new()
            };
            let help = if score.assisted { "  (assisted)" } else { "" };
            writeln!(
                out,
                "  {place}. {seconds:>8} s  {}  {board}{}{help}",
                score.date,
                harmless(&score.name)
            )?;
        }
    }
    let has_no_guess = |level| {
        let boards = rankings.boards(Category { level, no_guess: true });
        boards.into_iter().any(|board| rankings.best(board, true, false).next().is_some())
    };
    if !arguments.no_guess && Level::ALL.into_iter().any(has_no_guess) {
        writeln!(out, "\nNo-guess boards have rankings of their own: add --no-guess.")?;
    }
    Ok(())
}

impl<'a> Row<'a> {
    fn of(score: &'a Score) -> Self {
        Self {
            name: &score.name,
            millis: score.millis,
            date: score.date.to_string(),
            assisted: score.assisted,
            no_guess: score.no_guess,
            width: score.board.width(),
            height: score.board.height(),
            mines: score.board.mines(),
            replay: score.id.file(),
        }
    }
}
