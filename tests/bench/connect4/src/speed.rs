//! Times the solver, without its book, on Pascal Pons's sets. Every score is checked.

use std::num::NonZeroUsize;
use std::path::Path;
use std::time::{Duration, Instant};

use retromines::four::{Position, Solver};

use crate::{Result, timed};

/// Each set, and how many of its first positions are solved.
const SAMPLES: [(&str, usize); 3] =
    [("middle-medium", 1000), ("begin-medium", 200), ("begin-hard", 15)];

const SETS: [&str; 6] =
    ["end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium", "begin-hard"];

pub(crate) fn all_scores(folder: &Path) -> Result {
    for set in SETS {
        let (mut solver, mut times) = (solver(NonZeroUsize::MIN), Vec::new());
        for (moves, score) in read(folder, set, usize::MAX)? {
            let position: Position = moves.parse()?;
            times.push(timed(|| assert_eq!(solver.score(position), score, "{moves}")).1);
            eprint!("{}\r", times.len());
        }
        let (total, worst): (Duration, _) = (times.iter().sum(), times.iter().max().ok_or(set)?);
        println!("{set}: {} right in {total:.2?}, the slowest in {worst:.2?}", times.len());
    }
    Ok(())
}

/// The two take turns position by position, so a busy machine slows both alike. Each keeps its
/// table through a set.
pub(crate) fn against_peer(folder: &Path) -> Result {
    for (set, count) in SAMPLES {
        let (mut ours, mut peer) = (solver(NonZeroUsize::MIN), connect_four_ai::Solver::empty());
        let (mut our_time, mut peer_time) = (Duration::ZERO, Duration::ZERO);
        for (moves, score) in read(folder, set, count)? {
            let position: Position = moves.parse()?;
            let peer_position = connect_four_ai::Position::from_moves(&moves)?;
            our_time += timed(|| assert_eq!(ours.score(position), score, "{moves}")).1;
            peer_time += timed(|| assert_eq!(peer.solve(&peer_position), score, "{moves}")).1;
        }
        let ratio = peer_time.div_duration_f64(our_time);
        println!("{set}, first {count}: ours {our_time:.2?}, peer {peer_time:.2?}, {ratio:.1}x");
    }
    Ok(())
}

/// This one reads the clock on the wall, so it needs an idle machine.
pub(crate) fn on_every_core(folder: &Path) -> Result {
    for (set, count) in SAMPLES {
        let mut runs = [NonZeroUsize::MIN, every_core()].map(|n| (solver(n), Duration::ZERO));
        for (moves, score) in read(folder, set, count)? {
            for (solver, time) in &mut runs {
                let start = Instant::now();
                assert_eq!(solver.score(moves.parse()?), score, "{moves}");
                *time += start.elapsed();
            }
        }
        let [(_, one), (_, all)] = runs;
        let (threads, ratio) = (every_core(), one.div_duration_f64(all));
        println!(
            "{set}, first {count}: 1 thread {one:.2?}, {threads} threads {all:.2?}, {ratio:.1}x"
        );
    }
    Ok(())
}

fn every_core() -> NonZeroUsize {
    std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN)
}

fn solver(threads: NonZeroUsize) -> Solver {
    Solver::new().without_book().with_threads(threads)
}

fn read(folder: &Path, set: &str, count: usize) -> Result<Vec<(String, i8)>> {
    let text = std::fs::read_to_string(folder.join(format!("{set}.txt")))?;
    let case = |line: &str| {
        let (moves, score) = line.split_once(' ').ok_or("expected MOVES SCORE")?;
        Ok((moves.to_owned(), score.parse()?))
    };
    text.lines().take(count).map(case).collect()
}
