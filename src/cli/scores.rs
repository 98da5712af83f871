//! `retromines scores`: the rankings.

use std::io::{self, Write};

use anyhow::Result;
use serde::Serialize;

use crate::language::Language::English;
use crate::mines::Level;
use crate::store::{Category, Folder, Rankings, Score};

const EXAMPLES: &str = "\
Examples:
  retromines scores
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
    let rankings: Rankings = folder.load()?;
    folder.take_reports().iter().for_each(|trouble| anstream::eprintln!("warning: {trouble}"));
    let best = |level| {
        rankings.best(Category { level, no_guess: arguments.no_guess }, arguments.unassisted)
    };

    let mut out = io::stdout().lock();
    if arguments.json {
        let [easy, medium, hard, custom] =
            Level::ALL.map(|level| best(level).map(Row::of).collect());
        let json = serde_json::to_string(&Table { easy, medium, hard, custom })?;
        return Ok(writeln!(out, "{}", harmless(&json))?);
    }
    for level in Level::ALL {
        writeln!(out, "{}", English.level(level))?;
        if best(level).next().is_none() {
            writeln!(out, "  {}", English.no_times_yet())?;
        }
        for (place, score) in (1..).zip(best(level)) {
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
    let has_no_guess =
        |level| rankings.best(Category { level, no_guess: true }, false).next().is_some();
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

/// Spells out, as JSON would, whatever a terminal would obey instead of showing.
fn harmless(text: &str) -> String {
    let is_obeyed = |letter: char| {
        letter.is_control() || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    text.chars()
        .map(
            |letter| {
                if is_obeyed(letter) { format!("\\u{:04x}", letter as u32) } else { letter.into() }
            },
        )
        .collect()
}

#[cfg(test)]
mod tests {
    use super::harmless;

    #[test]
    fn a_name_cannot_steer_a_terminal_and_survives_json() {
        let name = "Zoë\u{1b}[2J\u{9b}\u{202e}名\n";
        assert_eq!(harmless(name), r"Zoë\u001b[2J\u009b\u202e名\u000a");
        let json = harmless(&serde_json::to_string(name).unwrap());
        assert_eq!(serde_json::from_str::<String>(&json).unwrap(), name);
    }
}
