//! `retromines connect4`: the solver, for scripts. Positions are lists of the columns played.

use std::fs::File;
use std::io::{self, Read, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::files::open_input;
use super::four_review;
use super::language::LanguageFlag;
use crate::four::{Book, Builder, Column, Position, Solver, every_core};
use crate::lines::Lines;

/// A game has 42 moves at most. The rest is room for a remark after them.
const LONGEST_LINE: usize = 1 << 20;
const LARGEST_BOOK: u64 = 1_000_000;

const EXAMPLES: &str = "\
Examples:
  echo 4453 | retromines connect4 solve
  retromines connect4 solve --no-book --threads 1 positions.txt
  retromines connect4 review 4453 --json
  retromines connect4 show 4453
  retromines connect4 book assets/connect4-book.txt";

/// Play Connect Four, or solve its positions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(subcommand)]
    pub(super) command: Option<Command>,
}

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print the exact score of each position
    ///
    /// Each line lists the columns played, 1 to 7. Blank lines and a remark after a space are
    /// ignored. The answer is `MOVES SCORE`, for the side to move: 0 is a draw, a win is 22 minus
    /// the discs that the winner has played by then, and a loss is the negative of that.
    #[command(after_help = EXAMPLES)]
    Solve {
        /// Search every position, even those in the opening book
        #[arg(long)]
        no_book: bool,
        /// Print seven scores, one for playing each column; - where that is not possible
        #[arg(long)]
        columns: bool,
        #[command(flatten)]
        threads: Threads,
        /// One position a line; - is standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
    /// Say of each move of a game whether it kept a win or a draw
    #[command(after_help = EXAMPLES)]
    Review {
        /// The columns played, 1 to 7, such as 4453
        moves: String,
        /// Print one JSON object, with the best columns of each move
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        lang: LanguageFlag,
    },
    /// Print a board as text
    #[command(after_help = EXAMPLES)]
    Show {
        /// The columns played, 1 to 7, such as 4453
        moves: String,
    },
    /// Build the opening book, or go on with one that was cut off
    ///
    /// The program has its book built in. This is the command that made it. It takes about
    /// ten minutes on one thread, and 520 MiB of memory.
    #[command(after_help = EXAMPLES)]
    Book {
        #[command(flatten)]
        threads: Threads,
        /// The lines that this file lacks are added to it
        file: PathBuf,
    },
}

#[derive(clap::Args)]
pub(super) struct Threads {
    /// Threads to search on
    #[arg(long = "threads", value_name = "N", default_value_t = every_core())]
    count: NonZeroUsize,
}

pub(super) fn run(command: Command) -> Result<()> {
    match command {
        Command::Solve { no_book, columns, threads, file } => {
            let solver = Solver::new().with_threads(threads.count);
            solve(if no_book { solver.without_book() } else { solver }, &file, columns)
        }
        Command::Review { moves, json, lang } => {
            let digits: String = moves.split([' ', '\t', ',']).map(str::trim).collect();
            digits.parse::<Position>()?;
            let columns = digits.bytes().filter_map(|digit| Column::new((digit - b'1').into()));
            four_review::print(&columns.collect::<Vec<_>>(), json, lang.language)
        }
        Command::Show { moves } => {
            let position: Position = moves.trim().parse()?;
            Ok(writeln!(io::stdout(), "{position}")?)
        }
        Command::Book { threads, file } => build_book(&file, threads.count)
            .with_context(|| format!("cannot build a book in {}", file.display())),
    }
}

fn solve(mut solver: Solver, file: &Path, by_column: bool) -> Result<()> {
    let mut lines = Lines::new(open_input(file)?, LONGEST_LINE);
    let mut bad_lines = 0_u64;
    loop {
        let line = lines.read().map(|line| line.map(|it| String::from_utf8_lossy(it).into_owned()));
        let Some(line) = line.with_context(|| format!("line {}", lines.number()))? else { break };
        match answer(&mut solver, &line, by_column) {
            Ok(None) => {}
            // Standard output is flushed at the end of each line.
            Ok(Some(answer)) => writeln!(io::stdout(), "{answer}")?,
            Err(error) => {
                super::terminal::tell(format!("error: line {}: {error}", lines.number()));
                bad_lines += 1;
            }
        }
    }
    ensure!(bad_lines == 0, "lines left unsolved: {bad_lines}");
    Ok(())
}

/// `None` for a blank line. A remark or a score may follow the moves, but no further moves.
fn answer(solver: &mut Solver, line: &str, by_column: bool) -> Result<Option<String>> {
    let mut words = line.split_whitespace();
    let Some(moves) = words.next() else { return Ok(None) };
    let position: Position = moves.parse()?;
    let is_columns = |word: &&str| word.bytes().all(|digit| (b'1'..=b'7').contains(&digit));
    let is_spaced = match words.take_while(is_columns).collect::<Vec<_>>()[..] {
        [] => false,
        [word] if moves.len() == 1 => word.parse() != Ok(solver.score(position)),
        [word] => word.parse().map_or(true, |score: u8| score > 21),
        _ => true,
    };
    ensure!(!is_spaced, "more columns follow a space: write them together, such as 4453");
    if !by_column {
        return Ok(Some(format!("{moves} {}", solver.score(position))));
    }
    let score =
        |column| position.play(column).map_or("-".into(), |next| (-solver.score(next)).to_string());
    Ok(Some(format!("{moves} {}", Column::all().map(score).collect::<Vec<_>>().join(" "))))
}

fn build_book(path: &Path, threads: NonZeroUsize) -> Result<()> {
    let file = File::options().read(true).append(true).create(true).open(path)?;
    let text = io::read_to_string((&file).take(LARGEST_BOOK + 1))?;
    ensure!(text.len() as u64 <= LARGEST_BOOK, "too large to be a book (over 1 MB)");
    let book: Book = text.parse()?;
    ensure!(text.is_empty() || text.ends_with('\n'), "its last line is cut short");
    let style = ProgressStyle::with_template("{elapsed} {decimal_bytes} added")?;
    let progress = ProgressBar::no_length().with_style(style);
    Ok(Builder::new(book, progress.wrap_write(file), threads).build()?)
}
