//! `retromines hint`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::retromines;

const PROVABLE: &str = "4x3x2\n01HH\n01HH\n01HH\n";
const TOSS: &str = "2x2x1\n11\nHH\n";

fn output(arguments: &[&str], input: &str) -> String {
    let run =
        retromines().args(["hint", "-"]).args(arguments).write_stdin(input).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

fn answer(position: &str) -> Value {
    serde_json::from_str(&output(&["--json"], position)).unwrap()
}

#[test]
fn json_holds_the_move_and_all_that_is_certain() {
    let answer = answer(PROVABLE);
    assert_eq!(answer["move"], json!({"x": 2, "y": 0, "mine_probability": 0.0}));
    assert_eq!(answer["safe"], json!([[2, 0], [2, 2]]));
    assert_eq!(answer["mines"], json!([[2, 1]]));
    assert_eq!(answer["probability"][1], json!([null, null, 1.0, 1.0 / 3.0]));
    assert_eq!(answer["exact"], true);
    assert!(answer["reason"].as_str().unwrap().starts_with("Safe: "));
}

#[test]
fn a_guess_comes_with_its_risk_and_the_chance_of_winning() {
    let answer = answer(TOSS);
    assert_eq!([&answer["move"]["mine_probability"], &answer["win_probability"]], [0.5, 0.5]);
    assert!(answer["reason"].as_str().unwrap().starts_with("A guess"));
}

#[test]
fn a_finished_game_has_no_move() {
    assert_eq!(answer("2x2x1\n11\n1F\n")["move"], Value::Null);
}

#[test]
fn a_wrong_flag_is_not_trusted() {
    let mut flagged = answer("4x3x2\n01FH\n01HH\n01FH\n");
    flagged["position"] = PROVABLE.into();
    assert_eq!(flagged, answer(PROVABLE));
}

#[test]
fn a_puzzle_gets_a_hint_in_steps_that_name_its_pattern() {
    let puzzle = || {
        retromines()
            .args(["puzzle", "--pattern", "HOLE", "--seed", "3", "--count", "2"])
            .output()
            .unwrap()
            .stdout
    };
    assert_eq!(puzzle(), puzzle());
    let answers = output(&["--json"], str::from_utf8(&puzzle()).unwrap());
    assert_eq!(answers.lines().count(), 2);
    for answer in answers.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let last = answer["steps"].as_array().unwrap().last().unwrap();
        assert_eq!((&last["pattern"], &last["total"]), (&json!("hole"), &json!(false)));
        assert!(
            last["safe"]
                .as_array()
                .unwrap()
                .contains(&json!([answer["move"]["x"], answer["move"]["y"]]))
        );
    }
}

#[test]
fn the_first_move_follows_the_opening() {
    let untouched = format!("8x8x10\n{}", "HHHHHHHH\n".repeat(8));
    assert!(output(&[], &untouched).contains("Open column 1, row 1."));
    assert!(output(&["--opening", "zero"], &untouched).contains("Open column 3, row 3."));
}

#[test]
fn text_marks_the_move_and_its_proof_without_colour_in_a_pipe() {
    let text = output(&[], PROVABLE);
    let lines: Vec<&str> = text.lines().map(str::trim_end).collect();
    let board = ["     1  2  3  4", "  1  .  1 [?] #", "  2  . (1) *  #", "  3  . (1) +  #"];
    assert_eq!(lines[..4], board);
    assert!(lines[4].starts_with("Open column 3, row 1. Safe:"));
}

#[test]
fn a_pipe_gets_each_answer_before_it_sends_the_next_position() {
    let mut child = Command::new(env!("CARGO_BIN_EXE_retromines"))
        .args(["hint", "-", "--json"])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    for position in [PROVABLE, TOSS] {
        input.write_all(position.as_bytes()).unwrap();
        let line = lines.next().unwrap().unwrap();
        assert_eq!(serde_json::from_str::<Value>(&line).unwrap(), answer(position));
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

#[test]
fn bad_input_fails_with_its_cause() {
    let folder = tempfile::tempdir().unwrap();
    let cases = [
        (Some("3x2x3\nHH4\nHHH\n"), "the number in column 3, row 1"),
        (Some("3x2x1\nHH2\nHHH\n"), "the mine total"),
        (Some("101x100x5\n"), "the width must be from 1 to 100"),
        (Some("2x2x1\n1H\n"), "ends after 1 of its 2 rows"),
        (None, "cannot open"),
    ];
    for (index, (text, cause)) in cases.into_iter().enumerate() {
        let path = folder.path().join(format!("{index}.mine"));
        if let Some(text) = text {
            std::fs::write(&path, text).unwrap();
        }
        let run = retromines().arg("hint").arg(&path).assert().code(1).stdout("");
        let message = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(message.contains(cause) && message.contains(".mine"), "{message}");
    }
}

fn at(place: &str, position: &str) -> Value {
    let answer: Value =
        serde_json::from_str(&output(&["--json", "--at", place], position)).unwrap();
    answer["at"].clone()
}

#[test]
fn a_certain_tile_is_named_by_its_last_step_even_under_a_flag() {
    for (place, position, kind, tile) in [
        ("2,2", PROVABLE, "safe", [2, 2]),
        ("2,1", PROVABLE, "mines", [2, 1]),
        ("2,1", "4x3x2\n01HH\n01FH\n01HH\n", "mines", [2, 1]),
    ] {
        let at = at(place, position);
        let last = at["steps"].as_array().unwrap().last().unwrap();
        assert!(last[kind].as_array().unwrap().contains(&json!(tile)), "{at}");
        assert_eq!(at.get("example"), None);
    }
    assert!(output(&["--at", "2,1"], PROVABLE).contains("row 2 is certainly a mine.\n  1. "));
}

#[test]
fn a_doubtful_tile_gets_all_the_mines_of_a_layout_with_one_on_it() {
    assert_eq!(at("3,2", PROVABLE)["example"], json!([[2, 1], [3, 2]]));
    assert_eq!(at("1,0", "2x2x1\nHH\nHH\n")["example"], json!([[1, 0]]));
    assert!(output(&["--at", "1,1"], TOSS).ends_with("  1  1  1 \n  2  # [*]\n"));
}

#[test]
fn an_open_tile_is_called_open_and_one_off_the_board_is_refused() {
    assert_eq!(at("0,0", PROVABLE)["verdict"], "open");
    for (place, cause) in
        [("4,0", "0,0 to 3,2"), ("0,300", "off the board"), ("-1,0", "such as 4,0")]
    {
        let run = retromines().args(["hint", "-", "--at", place]).write_stdin(PROVABLE).assert();
        let error = String::from_utf8(run.failure().get_output().stderr.clone()).unwrap();
        assert!(error.contains(cause), "{error}");
    }
}
