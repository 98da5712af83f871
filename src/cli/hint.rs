//! `retromines hint`: advises on each position of a `.mine` file or of a pipe.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::Context;
use serde_json::{Value, json};

use super::board::OpeningFlag;
use crate::language::Language;
use crate::mines::{Cell, PositionReader, View};
use crate::solver::{self, Advice, Reason};

const EXAMPLES: &str = "\
Examples:
  retromines hint stuck.mine
  printf '4x3x2\\n01HH\\n01HH\\n01HH\\n' | retromines hint - --json

A position is a header WIDTHxHEIGHTxMINES and then its rows, with 0 to 8 for a number and H for a
covered cell. The answer marks the move [?], the numbers that prove it (1), other safe cells + and
certain mines *.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A .mine file with one position or more, or - for standard input
    file: PathBuf,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// The mine total, in place of the header's or of a missing header
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    #[command(flatten)]
    opening: OpeningFlag,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    if arguments.file.as_os_str() == "-" {
        return advise_all(io::stdin(), "standard input", &arguments);
    }
    let name = arguments.file.display().to_string();
    let file = File::open(&arguments.file).with_context(|| format!("cannot open {name}"))?;
    advise_all(file, &name, &arguments)
}

fn advise_all(source: impl Read, name: &str, arguments: &Arguments) -> anyhow::Result<()> {
    let opening = arguments.opening.given().unwrap_or_default();
    let mut reader = PositionReader::new(source, arguments.mines);
    let mut output = anstream::stdout().lock();
    let mut ordinal = 0;
    while let Some(position) = reader.read().with_context(|| name.to_owned())? {
        let view = position.view().clone();
        ordinal += 1;
        let advice = solver::advise(&view, opening)
            .with_context(|| format!("{name}: position {ordinal}"))?;
        let answer = if arguments.json {
            as_json(&view, &advice).to_string()
        } else {
            format!("{}{}", if ordinal > 1 { "\n" } else { "" }, as_text(&view, &advice))
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(())
}

fn as_json(view: &View, advice: &Advice) -> Value {
    let (board, odds) = (view.board(), advice.odds());
    let places = |is_wanted: &dyn Fn(Cell) -> bool| -> Vec<[u8; 2]> {
        board.cells().filter(|&cell| is_wanted(cell)).map(|cell| [cell.x(), cell.y()]).collect()
    };
    let row = |y| (0..board.width()).map(|x| odds.probability(Cell::new(x, y))).collect::<Vec<_>>();
    json!({
        "move": advice.hint().map(|hint| {
            json!({"x": hint.cell.x(), "y": hint.cell.y(), "mine_probability": hint.risk})
        }),
        "safe": places(&|cell| odds.is_safe(cell)),
        "mines": places(&|cell| odds.is_mine(cell)),
        "probability": (0..board.height()).map(row).collect::<Vec<_>>(),
        "exact": odds.is_exact(),
        "win_probability": advice.win_probability(),
        "reason": Language::English.hint(view, advice),
    })
}

fn as_text(view: &View, advice: &Advice) -> String {
    let board = view.board();
    let columns: String = (1..=board.width()).map(|column| format!("{column:^3}")).collect();
    let mut lines = vec![format!("    {columns}")];
    for y in 0..board.height() {
        let tiles = (0..board.width()).map(|x| tile(view, advice, Cell::new(x, y)));
        let row: String = tiles.map(|(text, style)| format!("{style}{text}{style:#}")).collect();
        lines.push(format!("{:>3} {row}", y + 1));
    }
    let sentence = Language::English.hint(view, advice);
    lines.push(match advice.cell() {
        Some(cell) => format!("Open {}. {sentence}", Language::English.place(cell)),
        None => sentence,
    });
    lines.join("\n")
}

/// Three characters, which say as much without their colour.
fn tile(view: &View, advice: &Advice, cell: Cell) -> (String, Style) {
    let is_in_proof = advice.hint().is_some_and(
        |hint| matches!(&hint.reason, Reason::Proven(proof) if proof.numbers.contains(&cell)),
    );
    let odds = advice.odds();
    match view.number(cell) {
        Some(number) if is_in_proof => (format!("({number})"), AnsiColor::Cyan.on_default().bold()),
        Some(0) => (" . ".into(), Style::new()),
        Some(number) => (format!(" {number} "), Style::new()),
        None if advice.cell() == Some(cell) => {
            ("[?]".into(), AnsiColor::Black.on(AnsiColor::Yellow))
        }
        None if odds.is_safe(cell) => (" + ".into(), AnsiColor::Green.on_default()),
        None if odds.is_mine(cell) => (" * ".into(), AnsiColor::Red.on_default()),
        None => (" # ".into(), Style::new().dimmed()),
    }
}
