//! `time`, `players` and remembered folders, on replays that a script has played.

use std::fmt::Write;
use std::fs;
use std::process::Output;

use retromines::mines::{Board, Cell, Game, Opening};
use retromines::{no_guess, solver};
use serde_json::Value;
use tempfile::TempDir;

use crate::retromines;

const CLICK_MILLIS: u64 = 250;

/// Follows the hints on Easy, with so many idle clicks after its first.
fn replay(player: &str, seed: u64, idle_clicks: usize) -> String {
    let start = Cell::new(3, 3);
    let field = no_guess::field(Board::EASY, start, seed).unwrap();
    let mut text =
        format!("RawVF_Version: Rev6\nPlayer: {player}\nWidth: 8\nHeight: 8\nMines: 10\nBoard:\n");
    for cell in Board::EASY.cells() {
        text.push(if field.mines().any(|mine| mine == cell) { '*' } else { '0' });
        text.push_str(if cell.x() == 7 { "\n" } else { "" });
    }
    let mut game = Game::new(field);
    let mut clicks = vec![start];
    while game.open(clicks[clicks.len() - 1]) && game.outcome().is_none() {
        clicks.extend(solver::advise(game.view(), Opening::Zero).unwrap().cell());
    }
    clicks.splice(1..1, vec![start; idle_clicks]);

    text.push_str("Events:\n");
    for (number, cell) in (0..).zip(clicks) {
        let seconds = (number * CLICK_MILLIS) as f64 / 1000.0;
        let (x, y) = (16 * cell.x() + 8, 16 * cell.y() + 8);
        for action in ["lc", "lr"] {
            writeln!(text, "{seconds:.3} {action} {} {} ({x} {y})", cell.x() + 1, cell.y() + 1)
                .unwrap();
        }
    }
    text
}

struct Home {
    data: TempDir,
    videos: TempDir,
}

impl Home {
    /// Ada, under two spellings, has eight idle clicks a game. Bo has none.
    fn with_two_players() -> Self {
        let home = Self { data: TempDir::new().unwrap(), videos: TempDir::new().unwrap() };
        for seed in 0..6 {
            home.add(if seed < 4 { "Ada" } else { "ADA " }, seed, 8);
            home.add("Bo", 100 + seed, 0);
        }
        assert!(home.run(&["import", home.videos.path().to_str().unwrap()]).status.success());
        home
    }

    fn add(&self, player: &str, seed: u64, idle_clicks: usize) {
        let path = self.videos.path().join(format!("{seed}.rawvf"));
        fs::write(path, replay(player, seed, idle_clicks)).unwrap();
    }

    fn run(&self, arguments: &[&str]) -> Output {
        retromines().env("RETROMINES_DATA_DIR", self.data.path()).args(arguments).output().unwrap()
    }

    fn time(&self, flags: &[&str]) -> Value {
        serde_json::from_slice(&self.run(&[&["time", "--json"], flags].concat()).stdout).unwrap()
    }
}

#[test]
fn the_parts_add_up_and_the_habit_comes_first() {
    let home = Home::with_two_players();
    let report = home.time(&["--level", "easy", "--player", "ada", "--against", "Bo"]);
    let history = String::from_utf8(home.run(&["history", "--json"]).stdout).unwrap();
    let rows = history.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let total: f64 =
        rows.filter(|row| row["player"] != "Bo").map(|row| row["millis"].as_f64().unwrap()).sum();
    let parts: f64 =
        report["parts"].as_object().unwrap().values().map(|it| it.as_f64().unwrap()).sum();
    assert_eq!(report["games"], 6);
    assert!((parts - total / 6.0).abs() < 0.01);

    let first = &report["advice"][0];
    assert_eq!((&first["part"], &first["millis"]), (&"idle".into(), &(8 * CLICK_MILLIS).into()));
    assert!(home.data.path().join(first["examples"][0]["replay"].as_str().unwrap()).exists());
    let text = home.run(&["time", "--player", "ada", "--against", "Bo"]).stdout;
    assert!(
        String::from_utf8(text).unwrap().contains("1. Idle clicks: 2.0\u{a0}s a game to save.")
    );
}

#[test]
fn the_report_is_everyones_until_a_name_is_mine_and_says_when_games_are_too_few() {
    let home = Home::with_two_players();
    assert_eq!(home.time(&[])["games"], 12);
    assert!(home.run(&["players", "--merge", "Bo", "--into", "me"]).status.success());
    let mine = home.time(&[]);
    assert_eq!((&mine["games"], &mine["advice"]), (&6.into(), &Value::Array(vec![])));
    assert!(mine["remark"].as_str().unwrap().starts_with("Too few games"));
    assert_eq!(home.time(&["--level", "hard"])["games"], 0);

    for (flags, code) in [(["--player", "Cy"], 1), (["--against", "Cy"], 1), (["--last", "0"], 2)] {
        assert_eq!(home.run(&[&["time"], &flags[..]].concat()).status.code(), Some(code));
    }
}

#[test]
fn new_replays_are_taken_in_until_their_folder_is_forgotten() {
    let home = Home::with_two_players();
    home.add("Bo", 200, 0);
    assert_eq!(home.time(&["--player", "Bo"])["games"], 7);
    assert!(
        home.run(&["import", "--forget", home.videos.path().to_str().unwrap()]).status.success()
    );
    home.add("Bo", 201, 0);
    assert_eq!(home.time(&["--player", "Bo"])["games"], 7);
}
