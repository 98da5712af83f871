//! `retromines generate`: writes a board as an `.mbf` file.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;

use super::board::{BoardFlags, GradeFlag, OpeningFlag};
use super::files::{is_standard, write_layout};
use super::usage::UsageError;
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Opening};
use crate::{no_guess, solver};

const EXAMPLES: &str = "\
Examples:
  retromines generate --level hard --no-guess --out fair.mbf
  retromines generate --level medium --no-guess --grade 4 --out tough.mbf
  retromines generate --size 20x12 --mines 50 --start 3,3 --seed 7 --out board.mbf
  retromines --board fair.mbf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    board: BoardFlags,
    /// Deal a board that logic alone finishes from the start, which is a zero where that fits
    #[arg(long)]
    no_guess: bool,
    #[command(flatten)]
    grade: GradeFlag,
    /// The first cell to open, counted from 0 at the top left [default: a corner; further in where
    /// a zero is promised]
    #[arg(long, value_name = "X,Y", value_parser = parse_start)]
    start: Option<Cell>,
    /// The same seed gives the same board [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    opening: OpeningFlag,
    /// The file to write; with -, the board goes to standard output and the start to standard error
    #[arg(long, value_name = "FILE.mbf")]
    out: PathBuf,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let board = arguments.board.required(Board::playable)?;
    let opening = arguments.opening.given().unwrap_or_default();
    let grade = arguments.grade.grade;
    let opening = if arguments.no_guess || grade.is_some() { Opening::Zero } else { opening };
    let start = arguments.start.unwrap_or_else(|| solver::usual_start(board, opening));
    let (x, y) = (start.x(), start.y());
    if !board.contains(start) {
        let right = board.width() - 1;
        let bottom = board.height() - 1;
        let message = format!("--start {x},{y} is outside the board: 0,0 to {right},{bottom}");
        return Err(UsageError(message).into());
    }

    let seed = arguments.seed.map_or_else(super::entropy::random_seed, Ok)?;
    let field = if let Some(grade) = grade {
        let dice = &mut Dice::new(seed);
        no_guess::deal_graded(board, start, grade, dice, &Cancel::default()).with_context(|| {
            let grade = grade.number();
            format!("found no {board} board of grade {grade} from {x},{y}: try another grade, size or number of mines")
        })?
    } else if arguments.no_guess {
        no_guess::field(board, start, seed).with_context(|| {
            format!("found no {board} board that needs no guess from {x},{y}: try fewer mines, or a larger board")
        })?
    } else {
        Field::deal(board, start, opening, &mut Dice::new(seed))
    };
    let path = &arguments.out;
    write_layout(path, &field)?;
    let report: &mut dyn Write =
        if is_standard(path) { &mut io::stderr() } else { &mut io::stdout() };
    Ok(writeln!(report, "{x},{y}")?)
}

fn parse_start(text: &str) -> Result<Cell, &'static str> {
    const EXPECTED: &str = "expected a column and a row on the board, such as 3,3";
    let (x, y) = text.split_once(',').ok_or(EXPECTED)?;
    let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
    Ok(Cell::new(number(x)?, number(y)?))
}
