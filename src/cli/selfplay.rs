//! `retromines selfplay`: measures how often the hint engine wins.

use std::io::{self, Write};
use std::time::Instant;

use clap::{ValueEnum, value_parser};
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::board::{BoardFlags, OpeningFlag};
use crate::bot::selfplay::Run;
use crate::mines::Board;
use crate::solver::Stage;

const EXAMPLES: &str = "\
Examples:
  retromines selfplay --level hard --games 10000
  retromines selfplay --level medium --games 20 --efficient
  retromines selfplay --size 50x50 --mines 500 --games 200 --opening zero --seed 7 --json";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    #[command(flatten)]
    board: BoardFlags,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    games: u64,
    /// Fix the boards [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    opening: OpeningFlag,
    /// Threads to play on; the result is the same [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Leave out the later stages of the engine, to show what they add
    #[arg(long, value_name = "STAGE", default_value = "playout")]
    up_to: StageName,
    /// Follow the hint that saves clicks, and report the clicks of the wins. A Hard game takes a second
    #[arg(long, conflicts_with = "up_to")]
    efficient: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Clone, Copy, ValueEnum)]
enum StageName {
    /// Guess the safest cell
    Count,
    /// Take unavoidable 50/50s at once
    CoinToss,
    /// Search endgames
    Endgame,
    /// Weigh what each guess would lead to
    Lookahead,
    /// Play out the best guesses late in the game: the whole engine
    Playout,
}

pub(super) fn run(arguments: Arguments) -> anyhow::Result<()> {
    let run = Run {
        board: arguments.board.required(Board::new)?,
        opening: arguments.opening.given().unwrap_or_default(),
        last_stage: match arguments.up_to {
            StageName::Count => Stage::Count,
            StageName::CoinToss => Stage::CoinToss,
            StageName::Endgame => Stage::Endgame,
            StageName::Lookahead => Stage::Lookahead,
            StageName::Playout => Stage::Playout,
        },
        seed: arguments.seed.map_or_else(super::entropy::random_seed, Ok)?,
        saves_clicks: arguments.efficient,
    };
    let threads = arguments.threads.map_or(0, usize::from);
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build()?;
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let progress = ProgressBar::new(arguments.games).with_style(style);

    let began = Instant::now();
    let count = pool.install(|| run.play(arguments.games, || progress.inc(1)));
    let seconds = began.elapsed().as_secs_f64();
    progress.finish_and_clear();

    let (Run { board, seed, .. }, games, wins) = (run, count.games, count.wins);
    let report = if arguments.json {
        let rate = count.rate();
        let interval = count.interval();
        let mut report = json!({
            "games": games, "wins": wins, "seconds": seconds,
            "rate": rate, "interval": interval, "seed": seed,
        });
        if arguments.efficient {
            report["mean_clicks"] = count.mean_clicks().into();
        }
        report.to_string()
    } else {
        let (rate, [low, high]) = (100.0 * count.rate(), count.interval().map(|end| 100.0 * end));
        let clicks = match count.mean_clicks() {
            Some(mean) if arguments.efficient => {
                format!("; a win took {mean:.1} clicks on average")
            }
            _ => String::new(),
        };
        format!(
            "{board}: won {wins} of {games} games, {rate:.2}% (95% interval {low:.2}% to \
             {high:.2}%), in {seconds:.1} s with seed {seed}{clicks}"
        )
    };
    Ok(writeln!(io::stdout(), "{report}")?)
}
