//! Drawing a whole frame, beside a plain copy of the buffer:
//! `cargo bench --features probes --bench frame`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use retromines::probes::Window;

const ROUNDS: usize = 1000;

fn main() {
    println!("{:<22} {:>9} {:>9} {:>6}", "Hard at scale 2", "draw", "copy", "ratio");
    let half_a_game = "h\n".repeat(90);
    for (name, keys) in [
        ("covered", ""),
        ("half played", &half_a_game),
        ("with the map", &format!("{half_a_game}m")),
    ] {
        let mut window = Window::on_hard_after(keys);
        let (source, mut target) = (window.draw().to_vec(), window.draw().to_vec());
        let round = |_| {
            (
                timed(|| _ = black_box(window.draw())),
                timed(|| black_box(&mut target).copy_from_slice(&source)),
            )
        };
        let (draws, copies) = (0..ROUNDS).map(round).unzip();
        let (draw, copy) = (median(draws), median(copies));
        println!("{name:<22} {draw:>9.0?} {copy:>9.0?} {:>6.2}", draw.div_duration_f64(copy));
    }
}

fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}
