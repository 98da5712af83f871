//! `retromines clicks`: the fewest clicks that clear a board.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use serde_json::{Value, json};

use super::files::{open_input, shown};
use crate::document::Document;
use crate::language::Language::English;
use crate::mines::formats::shared::SharedBoard;
use crate::mines::{Difficulty, Field, Move};
use crate::optimum::fewest_clicks;

const EXAMPLES: &str = "\
Opening a tile, setting a flag and a chord cost one click each.

Examples:
  retromines clicks game.avf
  retromines generate --level hard --start 3,3 --out - | retromines clicks - --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A layout or a replay, or - for standard input; of a set, the first game
    file: PathBuf,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let field = read_field(&arguments.file)?;
    let optimum = fewest_clicks(&field);
    let fewest = optimum.line().len();
    let three_bv = field.three_bv();
    let zini = Difficulty::of(&field).zini;
    let mut out = io::stdout().lock();
    if arguments.json {
        let line: Vec<Value> = optimum.line().iter().map(|&click| as_json(click)).collect();
        let report = json!({
            "fewest": fewest, "proven": optimum.is_proven(), "line": line,
            "three_bv": three_bv, "zini": zini,
        });
        return Ok(writeln!(out, "{report}")?);
    }
    for (number, &click) in (1..).zip(optimum.line()) {
        writeln!(out, "{number:>4}. {:<5}  {}", click.action(), English.place(click.cell()))?;
    }
    let proof = if optimum.is_proven() { "proven" } else { "the best found, not proven" };
    let board = field.board();
    Ok(writeln!(out, "\n{board}: fewest clicks {fewest} ({proof}); 3BV {three_bv}, ZiNi {zini}")?)
}

pub(super) fn as_json(click: Move) -> Value {
    json!({"x": click.cell().x(), "y": click.cell().y(), "action": click.action()})
}

fn read_field(path: &Path) -> Result<Field> {
    let document = Document::read(open_input(path)?)
        .map_err(|error| anyhow!(error.describe(English)))
        .with_context(|| format!("cannot read {}", shown(path)))?;
    let recording = match document {
        Document::Layout(field) => return Ok(field),
        Document::Set { first, .. } => first,
        Document::Replay(game) => {
            game.into_recording().context("that is a game of Connect Four")?
        }
        Document::Shared(
            SharedBoard::Layout { field, .. } | SharedBoard::Position { field: Some(field), .. },
        ) => return Ok(field),
        Document::Sketch(_) | Document::Shared(_) | Document::Picture(_) => bail!(
            "{} is a position, which does not say where the mines are; try `retromines hint --efficient`",
            shown(path)
        ),
    };
    Ok(recording.field().clone())
}
