//! The time report on 10,000 Hard wins, beside an empty data folder:
//! `cargo bench --features probes --bench time -- FOLDER`, with a folder of real Hard wins.

use std::fs;
use std::process::Command;
use std::time::Instant;

use retromines::probes::{Store, Window};
use tempfile::TempDir;

mod turns;

use turns::report;

const GAMES: usize = 10_000;

fn main() {
    let source =
        std::env::args().nth(1).filter(|it| it != "--bench").expect("name a folder of replays");
    let files = fs::read_dir(source).unwrap().map(|entry| fs::read(entry.unwrap().path()).unwrap());
    let folders = [(); 2].map(|()| TempDir::new().unwrap());
    let mut stores = folders.each_ref().map(|folder| Store::at(folder.path()));
    stores[1].import_copies(&files.collect::<Vec<_>>(), GAMES);

    let mut show = |side: usize, keys| {
        let mut window = Window::on_hard_after("");
        window.type_keys(keys, Some(&mut stores[side]));
        window.draw();
    };
    let command = |side: usize| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_retromines"));
        command.env("RETROMINES_DATA_DIR", folders[side].path()).args(["time", "--json"]);
        assert!(command.output().unwrap().status.success());
    };
    let start = Instant::now();
    show(1, "%");
    println!("the page, with no game timed yet: {:.2?}", start.elapsed());
    let start = Instant::now();
    command(1);
    println!("the command, timing all the others: {:.2?}", start.elapsed());

    println!("{:<28} {:>22} {:>22}", "median / worst", "empty", "10,000 wins");
    report("the page", 11, |side| show(side, "%"));
    report("the page, on to all wins", 11, |side| show(side, "%nnn"));
    report("time --json", 11, command);
    report("what a start reads", 200, |side| stores[side].recall());
}
