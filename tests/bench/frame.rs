//! Drawing a whole frame, beside a plain copy of the buffer: `cargo bench --bench frame`.
//!
//! The app is private to the library, so it is compiled in here from its source.

#![allow(unused, unreachable_pub, reason = "only drawing is exercised")]

#[path = "../../src/app/mod.rs"]
mod app;
#[path = "../../src/four/mod.rs"]
mod four;
#[path = "../../src/language/mod.rs"]
mod language;
#[path = "../../src/mines/mod.rs"]
mod mines;
#[path = "../../src/render/mod.rs"]
mod render;
#[path = "../../src/solver/mod.rs"]
mod solver;
#[path = "../../src/store/mod.rs"]
mod store;
#[path = "../../src/ui/mod.rs"]
mod ui;
#[path = "../../src"]
mod single_files {
    pub(crate) mod cancel;
    pub(crate) mod dice;
    pub(crate) mod no_guess;
    pub(crate) mod review;
    pub(crate) mod selfplay;
    #[cfg(test)]
    pub(crate) mod testing;
}

use std::hint::black_box;
use std::time::{Duration, Instant};

use app::{App, Effect, Event, Launch, Monitor, Start, Surroundings};
use render::{Frame, Size};
use single_files::*;
use ui::Key;

const ROUNDS: usize = 1000;

fn main() {
    println!("{:<22} {:>9} {:>9} {:>6}", "Hard at scale 2", "draw", "copy", "ratio");
    let half_a_game = "h\n".repeat(90);
    for (name, keys) in [
        ("covered", ""),
        ("half played", &half_a_game),
        ("with the map", &format!("{half_a_game}m")),
    ] {
        let (app, mut frame) = (app_after(keys), Frame::default());
        app.draw(&mut frame);
        let (source, mut target) = (frame.pixels().to_vec(), frame.pixels().to_vec());
        let round = |_| {
            (
                timed(|| app.draw(black_box(&mut frame))),
                timed(|| black_box(&mut target).copy_from_slice(&source)),
            )
        };
        let (draws, copies) = (0..ROUNDS).map(round).unzip();
        let (draw, copy) = (median(draws), median(copies));
        println!("{name:<22} {draw:>9.0?} {copy:>9.0?} {:>6.2}", draw.div_duration_f64(copy));
    }
}

fn app_after(keys: &str) -> App {
    let launch = Launch {
        start: Start::Board(mines::Board::HARD),
        scale: Some(2),
        no_guess: true,
        ..Launch::default()
    };
    let monitor = Monitor { size: Size::new(1920, 1080), dpi: Monitor::USUAL_DPI };
    let surroundings = Surroundings { locale: language::Language::English, monitor, entropy: 1 };
    let mut app = App::new(launch, store::Memory::default(), surroundings);
    for key in
        keys.chars().map(|letter| if letter == '\n' { Key::Enter } else { Key::Char(letter) })
    {
        let mut events = vec![Event::Key(key.into())];
        while let Some(event) = events.pop() {
            for effect in app.update(0, event) {
                if let Effect::Think(job) = effect {
                    job.run(&mut four::Computer::default(), |answer| {
                        events.push(Event::Answer(answer))
                    });
                }
            }
        }
    }
    app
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
