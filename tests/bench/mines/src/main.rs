//! Measures the Minesweeper engine beside its peers. `tests/minesweeper.md` has the results.

mod answers;
mod boards;
mod clicks;
mod clock;
mod position;
mod replays;
mod speed;

use std::path::PathBuf;

use clap::Parser;

#[derive(Parser)]
enum Command {
    /// Checks probabilities.jsonl and endgames.jsonl of a data folder
    Answers { data: PathBuf },
    /// Times a hint on each position in tangled.mine of a data folder
    Tangled { data: PathBuf },
    /// Times exact probabilities beside ms_toollib
    Odds,
    /// Times every hint of whole Hard games
    Latency,
    /// Shows how time and memory grow with the board
    Growth,
    /// Times no-guess boards beside sgt-mines and ms_toollib
    NoGuess {
        #[arg(long, default_value = "/usr/games/sgt-mines")]
        sgt_mines: PathBuf,
    },
    /// Times reading the replays of a folder, with their figures, beside ms_toollib
    Replays { folder: PathBuf },
    /// Checks 3BV against ms_toollib
    ThreeBv,
    /// Times the fewest clicks beside ms_toollib's cal_rzini
    Optimum { seed: u64 },
    /// Times the efficiency hint, and counts its clicks
    Efficiency { seed: u64 },
    /// Checks optima.jsonl of a data folder, and plays its no-guess.jsonl beside David Hill's clicks
    Clicks { data: PathBuf },
}

fn main() -> anyhow::Result<()> {
    match Command::parse() {
        Command::Answers { data } => answers::check(&data),
        Command::Tangled { data } => speed::tangled(&data),
        Command::Odds => speed::odds(),
        Command::Latency => speed::latency(),
        Command::Growth => speed::growth(),
        Command::NoGuess { sgt_mines } => boards::no_guess(&sgt_mines),
        Command::Replays { folder } => replays::read(&folder),
        Command::ThreeBv => boards::three_bv(),
        Command::Optimum { seed } => clicks::optimum(seed),
        Command::Efficiency { seed } => clicks::efficiency(seed),
        Command::Clicks { data } => clicks::references(&data),
    }
}
