//! A data folder with 100,000 games, beside an empty one:
//! `cargo bench --features probes --bench history`. It takes 400 MB for a few minutes.

use std::fs;
use std::process::Command;

use retromines::mines::Board;
use retromines::probes::{Store, Win, Window};
use tempfile::TempDir;

mod turns;

use turns::report;

const GAMES: u64 = 100_000;
const ROUNDS: usize = 200;

fn main() {
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut stores = folders.each_ref().map(|folder| Store::at(folder.path()));
    (0..GAMES).for_each(|seed| stores[1].record(&Win::on(Board::EASY, seed)));

    println!("{:<28} {:>22} {:>22}", "median / worst", "empty at first", "100,000 games");
    let hard = Win::on(Board::HARD, 1);
    report("what a start reads", ROUNDS, |side| stores[side].recall());
    report("recording a Hard game", ROUNDS, |side| stores[side].record(&hard));
    report("opening the browser", 11, |side| {
        let mut window = Window::on_hard_after("");
        window.type_keys("y", Some(&mut stores[side]));
        window.draw();
    });
    for flags in [&[][..], &["--json"], &["--csv"]] {
        report(&format!("history {}", flags.concat()), 5, |side| {
            let mut command = Command::new(env!("CARGO_BIN_EXE_retromines"));
            command.env("RETROMINES_DATA_DIR", folders[side].path()).arg("history").args(flags);
            assert!(command.output().unwrap().status.success());
        });
    }
    let bytes = |name: &str| fs::metadata(folders[1].path().join(name)).unwrap().len();
    let (easy, hard) = (bytes("replays/000001.replay"), bytes("replays/100001.replay"));
    let index = bytes("history.bin") / GAMES;
    println!("bytes a game: Easy {easy}, Hard {hard}, and {index} in the index");
}
