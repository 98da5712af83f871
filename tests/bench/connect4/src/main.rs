//! Measures the Connect Four engine. `tests/connect4.md` has the commands and the results.

mod replies;
mod speed;
mod tournament;

use std::error::Error;
use std::time::Duration;

use cpu_time::ProcessTime;

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

fn main() -> Result {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match arguments.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        ["scores", folder] => speed::all_scores(folder.as_ref())?,
        ["peer", folder] => speed::against_peer(folder.as_ref())?,
        ["threads", folder] => speed::on_every_core(folder.as_ref())?,
        ["replies", games, seed] => replies::measure(games.parse()?, seed.parse()?),
        ["tournament", games, seed] => tournament::play(games.parse()?, seed.parse()?),
        _ => Err("usage: scores|peer|threads FOLDER, or replies|tournament GAMES SEED")?,
    }
    Ok(())
}

/// The result of `work`, and the processor time it took on all threads.
fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    (work(), start.elapsed())
}
