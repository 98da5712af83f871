//! `retromines clicks`, and what `--efficient` adds to other commands.

use retromines::mines::{Board, Cell, Field, Game, Mark, Move, Opening, Outcome};
use serde_json::{Value, json};

use crate::retromines;

fn output(arguments: &str, input: impl Into<Vec<u8>>) -> Vec<u8> {
    let run = retromines().args(arguments.split(' ')).write_stdin(input).assert().success();
    run.get_output().stdout.clone()
}

fn json_lines(arguments: &str, input: impl Into<Vec<u8>>) -> Vec<Value> {
    let output = output(arguments, input);
    serde_json::Deserializer::from_slice(&output).into_iter().map(Result::unwrap).collect()
}

fn click(json: &Value) -> Move {
    let cell = Cell::new(json["x"].as_u64().unwrap() as u8, json["y"].as_u64().unwrap() as u8);
    match json["action"].as_str().unwrap() {
        "open" => Move::Open(cell),
        "flag" => Move::Mark(cell, Mark::Flag),
        "chord" => Move::Chord(cell),
        other => panic!("{other} is no action"),
    }
}

#[test]
fn the_line_of_a_layout_clears_it_in_the_fewest_clicks() {
    let layout = output("generate --level easy --start 0,0 --seed 2 --out -", "");
    let report = &json_lines("clicks - --json", layout.clone())[0];
    // A greedy player takes 13.
    assert_eq!((&report["fewest"], &report["proven"]), (&json!(12), &json!(true)));
    let line = report["line"].as_array().unwrap();
    let mut game = Game::new(Field::seeded(Board::EASY, Cell::new(0, 0), Opening::Safe, 2));
    assert_eq!(line.iter().filter(|&it| game.apply(click(it))).count(), 12);
    assert_eq!(game.outcome(), Some(Outcome::Won));

    let text = String::from_utf8(output("clicks -", layout)).unwrap();
    assert!(text.ends_with("fewest clicks 12 (proven); 3BV 15, ZiNi 13\n"), "{text}");
}

#[test]
fn a_replay_has_the_same_optimum_in_both_commands() {
    let replay = "tests/data/v2/replays/000001.replay";
    let fewest = |command| {
        json_lines(&format!("{command} {replay} --json"), "")[0]["fewest"].as_u64().unwrap()
    };
    assert_eq!(fewest("clicks"), fewest("review"));
}

#[test]
fn a_position_is_refused_with_the_reason() {
    let run = retromines().args(["clicks", "-"]).write_stdin("2x1x1\n1H\n").assert().code(1);
    let error = String::from_utf8_lossy(&run.get_output().stderr).into_owned();
    assert!(error.contains("does not say where the mines are"), "{error}");
}

#[test]
fn the_efficient_hint_counts_on_flags_and_answers_each_position() {
    let positions = "3x3x1\nH1H\nHHH\n111\n\n3x3x1\nH1H\nHFH\n111\n\n2x1x1\n1H\n";
    let answers = json_lines("hint - --efficient --json", positions);
    assert_eq!(click(&answers[0]["move"]), Move::Mark(Cell::new(1, 1), Mark::Flag));
    assert_eq!(click(&answers[1]["move"]), Move::Chord(Cell::new(1, 0)));
    assert_eq!(answers[1]["reason"], "One chord opens 4 tiles.");
    assert_eq!(answers[2]["move"], Value::Null);

    let text = String::from_utf8(output("hint - --efficient", positions)).unwrap();
    assert!(text.contains("[1]") && text.contains("Chord on column 2, row 1."), "{text}");
    assert!(text.contains("Flag column 2, row 2. It is for a chord on column 2, row 1."), "{text}");
}

#[test]
fn a_flag_that_is_to_come_off_is_called_safe_only_if_it_is() {
    let text = |position| String::from_utf8(output("hint - --efficient", position)).unwrap();
    let guess = text("2x2x1\nFF\n1F\n");
    assert!(guess.contains("Take the flag off column 1, row 1. A guess"), "{guess}");
    let proven = text("3x2x1\nF11\n1H1\n");
    assert!(proven.contains("Take the flag off column 1, row 1, which is safe."), "{proven}");
}

#[test]
fn efficient_self_play_wins_the_same_games_and_counts_their_clicks() {
    let play = "selfplay --size 6x6 --mines 6 --games 12 --seed 3 --json";
    let efficient = &json_lines(&format!("{play} --efficient"), "")[0];
    assert_eq!(efficient["wins"], json_lines(play, "")[0]["wins"]);
    assert!((1.0..30.0).contains(&efficient["mean_clicks"].as_f64().unwrap()));
}
