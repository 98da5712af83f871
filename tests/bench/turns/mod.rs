//! Times the same work on two data folders.

use std::time::{Duration, Instant};

/// The two folders take turns.
pub(crate) fn report(name: &str, rounds: usize, mut work: impl FnMut(usize)) {
    let mut times: [Vec<Duration>; 2] = Default::default();
    for side in (0..2).cycle().take(2 * rounds) {
        let start = Instant::now();
        work(side);
        times[side].push(start.elapsed());
    }
    let [empty, full] = times.map(|mut times| {
        times.sort();
        format!("{:.2?} / {:.2?}", times[rounds / 2], times[rounds - 1])
    });
    println!("{name:<28} {empty:>22} {full:>22}");
}
