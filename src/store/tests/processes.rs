//! Real processes that write at once, and are killed. Each test starts itself again as the writer.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{env, thread};

use tempfile::TempDir;

use super::*;

const ACKNOWLEDGED: &str = "acknowledged ";

fn start_writer(data: &TempDir, number: u64) -> Child {
    Command::new(env::current_exe().unwrap())
        .args(["--exact", thread::current().name().unwrap(), "--nocapture"])
        .env("WRITER", number.to_string())
        .env("RETROMINES_DATA_DIR", data.path())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap()
}

fn writer_number() -> Option<u64> {
    env::var("WRITER").ok()?.parse().ok()
}

/// `KILLS` makes a longer run.
#[test]
fn a_kill_during_a_save_loses_no_acknowledged_time() {
    if let Some(number) = writer_number() {
        for millis in (0..100_000_000 - 1000 * number).rev().take(1000) {
            assert!(enter(&mut Folder::of_user().patient(), win(Board::EASY, millis)));
            println!("\n{ACKNOWLEDGED}{millis}");
        }
        return;
    }
    let (data, mut dice) = (TempDir::new().unwrap(), Dice::new(4));
    let folder = &mut Folder::at(data.path().into());
    for number in 0..number_from_environment("KILLS", 25) {
        let mut writer = start_writer(&data, number);
        let lines = BufReader::new(writer.stdout.take().unwrap()).lines().map_while(Result::ok);
        let mut acknowledged =
            lines.filter_map(|line| line.strip_prefix(ACKNOWLEDGED)?.parse::<u64>().ok());
        let first = acknowledged.next().unwrap();
        thread::sleep(Duration::from_micros(dice.below(8000) as u64));
        writer.kill().and_then(|()| writer.wait()).unwrap();

        assert!(recall(folder, |_| true).troubles.is_empty());
        assert!(
            times(folder, Board::EASY, false, false)
                .contains(&acknowledged.last().unwrap_or(first))
        );
        assert!(folder.last_recording().unwrap().is_some());
        let category = Category { level: Board::EASY.level(), no_guess: false };
        let won = folder.load::<Statistics>().unwrap().of(category).won;
        assert_eq!(won as usize, folder.history().unwrap().len());
        assert_eq!(folder.take_reports(), []);
    }
}

#[test]
fn eight_writers_at_once_lose_no_time() {
    let boards = [Board::EASY, Board::MEDIUM, Board::HARD, Board::playable(3, 3, 1).unwrap()];
    let own_games = |number: usize| {
        (1..=5).map(move |millis| {
            let mut game = win(boards[number % 4], millis);
            game.metadata.no_guess = number >= 4;
            game
        })
    };
    if let Some(number) = writer_number() {
        return assert!(
            own_games(number as usize).all(|game| enter(&mut Folder::of_user().patient(), game))
        );
    }
    let data = TempDir::new().unwrap();
    let writers: Vec<Child> = (0..8).map(|number| start_writer(&data, number)).collect();
    assert!(writers.into_iter().all(|writer| writer.wait_with_output().unwrap().status.success()));

    let folder = &mut Folder::at(data.path().into());
    for game in (0..8).flat_map(own_games) {
        let board = game.field().board();
        let category = Category { level: board.level(), no_guess: game.metadata.no_guess };
        assert_eq!(times(folder, board, category.no_guess, false), [1, 2, 3, 4, 5]);
        assert_eq!(folder.load::<Statistics>().unwrap().of(category).won, 5);
    }
    assert_eq!(folder.history().unwrap().len(), 40);
}
