//! `retromines hint`: advises on each position of a `.mine` file or of a pipe.

mod efficient;
mod guesses;
mod inquiry;

use std::io::{BufRead, BufReader, Read, Write};
use std::path::PathBuf;

use anstyle::{AnsiColor, Style};
use anyhow::{Context, Result, anyhow};
use serde_json::{Value, json};

use super::board::OpeningFlag;
use super::files::{is_standard, open_input, shown};
use super::language::LanguageFlag;
use crate::cancel::Cancel;
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::shared::SharedBoard;
use crate::mines::{Board, Cell, Move, PositionReader, Sketch, View};
use crate::picture;
use crate::solver::{self, Advice, Hint, Step};
use inquiry::Inquiry;

const EXAMPLES: &str = "\
Examples:
  retromines hint stuck.mine
  retromines hint screenshot.png
  retromines hint stuck.mine --at 4,0
  retromines hint stuck.mine --efficient
  retromines hint stuck.mine --lang ja
  printf '4x3x2\\n01HH\\n01HH\\n01HH\\n' | retromines hint - --json

A position is a header WIDTHxHEIGHTxMINES and then its rows, with 0 to 8 for a number and H for a
covered cell. The answer marks the move [?], the numbers that prove it (1), other safe cells +
and certain mines *. In a screenshot, ! is a tile that could not be read.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// A .mine file with one position or more, a screenshot, a shared board, or - for standard input
    file: PathBuf,
    /// Print one line of JSON for each position
    #[arg(long)]
    json: bool,
    /// Advise the safe click that leaves the fewest clicks to make. Flags (F) count as placed
    #[arg(long)]
    efficient: bool,
    /// The mine total, in place of the header's or of a missing header
    #[arg(long, value_name = "N")]
    mines: Option<usize>,
    /// Also explain this tile: its proof, or a layout with a mine on it. 0,0 is the top left
    #[arg(long, value_name = "X,Y", value_parser = parse_place, allow_hyphen_values = true)]
    at: Option<(usize, usize)>,
    #[command(flatten)]
    opening: OpeningFlag,
    #[command(flatten)]
    lang: LanguageFlag,
}

fn parse_place(text: &str) -> Result<(usize, usize), &'static str> {
    let parse = |(x, y): (&str, &str)| Some((x.trim().parse().ok()?, y.trim().parse().ok()?));
    text.split_once(',').and_then(parse).ok_or("expected a column and a row from 0, such as 4,0")
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let path = &arguments.file;
    let name = if is_standard(path) { "standard input".into() } else { shown(path) };
    let mut source = BufReader::new(open_input(path)?);
    let start = source.fill_buf().with_context(|| name.clone())?;
    if picture::is_picture(start) || SharedBoard::read(start).is_some() {
        let sketch = read_whole(source, arguments.mines).with_context(|| name.clone())?;
        return advise(&sketch, &name, 1, &arguments);
    }
    let mut reader = PositionReader::new(source, arguments.mines);
    let mut ordinal = 1;
    while let Some(position) = reader.read().with_context(|| name.clone())? {
        advise(&position.into(), &name, ordinal, &arguments)?;
        ordinal += 1;
    }
    Ok(())
}

/// A picture or a shared board, which unlike positions cannot be answered before its end.
fn read_whole(source: impl Read, total: Option<usize>) -> Result<Sketch> {
    let mut bytes = Vec::new();
    source.take(picture::MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    let sketch = match SharedBoard::read(&bytes) {
        Some(board) => {
            board.map_err(|error| anyhow!(Language::English.shared_error(&error)))?.sketch()
        }
        None if !picture::is_picture(&bytes) => Document::position(&bytes)?,
        None => {
            Document::picture(&bytes)
                .map_err(|error| anyhow!(Language::English.picture_error(&error)))?
                .sketch
        }
    };
    let Some(total) = total else { return Ok(sketch) };
    let board = Board::new(sketch.board().width().into(), sketch.board().height().into(), total)?;
    Ok(sketch.on(board, true))
}

fn advise(sketch: &Sketch, name: &str, ordinal: usize, arguments: &Arguments) -> Result<()> {
    let language = arguments.lang.language;
    let opening = arguments.opening.given().unwrap_or_default();
    let context = || format!("{name}: position {ordinal}");
    let advice = if arguments.efficient {
        solver::advise_for_few_clicks(sketch, opening, &Cancel::default())
    } else {
        solver::advise_on(sketch, opening, None, &Cancel::default())
    };
    let advice = advice.with_context(context)?;
    let inquiry = match arguments.at {
        Some(place) => Some(Inquiry::new(sketch, &advice, place).with_context(context)?),
        None => None,
    };
    let shortlist = solver::shortlist(sketch, &advice, &Cancel::default());
    let mut output = anstream::stdout().lock();
    if arguments.json {
        let mut json = as_json(sketch, &advice, language);
        guesses::add_to_json(&mut json, &shortlist);
        if arguments.efficient {
            efficient::add_to_json(&mut json, &advice, language);
        }
        if let Some(inquiry) = inquiry {
            json["at"] = inquiry.as_json(language);
        }
        writeln!(output, "{json}")?;
    } else {
        if ordinal > 1 {
            writeln!(output)?;
        }
        writeln!(output, "{}", as_text(sketch, &advice, arguments.efficient, language))?;
        for line in guesses::as_lines(&shortlist, language) {
            writeln!(output, "{line}")?;
        }
        if let Some(inquiry) = inquiry {
            writeln!(output, "\n{}", inquiry.as_text(language))?;
        }
    }
    Ok(output.flush()?)
}

fn steps(advice: &Advice) -> &[Step] {
    advice.hint().and_then(Hint::proof).map_or(&[], |proof| proof.steps())
}

fn pairs(cells: &[Cell]) -> Vec<[u8; 2]> {
    cells.iter().map(|cell| [cell.x(), cell.y()]).collect()
}

fn steps_as_json(view: &View, steps: &[Step], language: Language) -> Value {
    let as_json = |step: &Step| {
        json!({
            "pattern": step.pattern.code(),
            "numbers": pairs(&step.numbers),
            "total": step.mines_left.is_some(),
            "safe": pairs(&step.safe),
            "mines": pairs(&step.mines),
            "text": language.step(view, step),
        })
    };
    steps.iter().map(as_json).collect()
}

fn steps_as_lines(view: &View, steps: &[Step], language: Language) -> Vec<String> {
    let mut lines = Vec::new();
    for (number, step) in (1..).zip(steps) {
        let text = language.named_step(language.pattern(step.pattern), language.step(view, step));
        lines.push(format!("{number:>3}. {text}"));
    }
    lines
}

fn as_json(sketch: &Sketch, advice: &Advice, language: Language) -> Value {
    let view = sketch.position.view();
    let board = sketch.board();
    let odds = advice.odds();
    let places = |is_wanted: &dyn Fn(Cell) -> bool| {
        pairs(&board.cells().filter(|&cell| is_wanted(cell)).collect::<Vec<_>>())
    };
    let row = |y| (0..board.width()).map(|x| odds.probability(Cell::new(x, y))).collect::<Vec<_>>();
    let cuts = ["left", "top", "right", "bottom"]
        .into_iter()
        .zip(sketch.cuts)
        .filter_map(|(edge, is_cut)| is_cut.then_some(edge));
    let best_move = |hint: &Hint| json!({"x": hint.cell.x(), "y": hint.cell.y(), "mine_probability": hint.risk});
    json!({
        "move": advice.hint().map(best_move),
        "safe": places(&|cell| odds.is_safe(cell)),
        "mines": places(&|cell| odds.is_mine(cell)),
        "probability": (0..board.height()).map(row).collect::<Vec<_>>(),
        "exact": odds.is_exact(),
        "win_probability": advice.win_probability(),
        "reason": language.whole_advice(view, advice),
        "steps": steps_as_json(view, steps(advice), language),
        "position": sketch.position.to_string(),
        "total_known": sketch.knows_total,
        "doubtful": pairs(&sketch.doubtful),
        "cut": cuts.collect::<Vec<_>>(),
    })
}

fn as_text(sketch: &Sketch, advice: &Advice, is_efficient: bool, language: Language) -> String {
    let view = sketch.position.view();
    let board = sketch.board();
    let has_several_steps = steps(advice).len() > 1;
    let clicked = if is_efficient { advice.click().map(Move::cell) } else { advice.cell() };
    let columns: String = (1..=board.width()).map(|column| format!("{column:^3}")).collect();
    let mut lines = vec![format!("    {columns}")];
    for y in 0..board.height() {
        let tiles = (0..board.width()).map(|x| tile(sketch, advice, Cell::new(x, y), clicked));
        let row: String = tiles.map(|(text, style)| format!("{style}{text}{style:#}")).collect();
        lines.push(format!("{:>3} {row}", y + 1));
    }
    let sentence = if has_several_steps {
        language.safe_by_these_steps()
    } else {
        language.whole_advice(view, advice)
    };
    lines.push(match advice.cell() {
        Some(_) if is_efficient => efficient::as_text(advice, sentence, language),
        Some(cell) => {
            language.two_sentences(language.order_to_open(language.place(cell)), sentence)
        }
        None => sentence,
    });
    if has_several_steps {
        lines.extend(steps_as_lines(view, steps(advice), language));
    }
    if !sketch.is_whole() {
        let caveats = language.caveats(sketch).into_iter().map(|it| language.with_full_stop(it));
        lines.push(
            language.two_sentences(language.odds_are_estimates(), language.sentences(caveats)),
        );
    }
    lines.join("\n")
}

/// Three characters, which say as much without their colour.
fn tile(sketch: &Sketch, advice: &Advice, cell: Cell, clicked: Option<Cell>) -> (String, Style) {
    if sketch.doubtful.contains(&cell) {
        return (" ! ".into(), AnsiColor::Yellow.on_default());
    }
    let is_in_proof = steps(advice).iter().any(|step| step.numbers.contains(&cell));
    let odds = advice.odds();
    let highlight = AnsiColor::Black.on(AnsiColor::Yellow);
    match sketch.position.view().number(cell) {
        Some(number) if clicked == Some(cell) => (format!("[{number}]"), highlight),
        Some(number) if is_in_proof => (format!("({number})"), AnsiColor::Cyan.on_default().bold()),
        Some(0) => (" . ".into(), Style::new()),
        Some(number) => (format!(" {number} "), Style::new()),
        None if clicked == Some(cell) => ("[?]".into(), highlight),
        None if odds.is_safe(cell) => (" + ".into(), AnsiColor::Green.on_default()),
        None if odds.is_mine(cell) => (" * ".into(), AnsiColor::Red.on_default()),
        None => (" # ".into(), Style::new().dimmed()),
    }
}
