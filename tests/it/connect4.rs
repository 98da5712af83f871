//! `retromines connect4`.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use assert_cmd::assert::Assert;

use crate::retromines;

/// The first player has two in the bottom row with both ends open, and wins with the fourth disc.
const POSITIONS: &str = "4433\n44335\n";
const SCORES: &str = "4433 18\n44335 -18\n";

fn solve(input: impl Into<Vec<u8>>) -> Assert {
    retromines().args(["connect4", "solve"]).write_stdin(input).assert()
}

fn errors(run: &Assert) -> String {
    String::from_utf8_lossy(&run.get_output().stderr).into_owned()
}

fn running_solver() -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retromines"));
    command.args(["connect4", "solve"]);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

#[test]
fn solves_a_file_without_the_book() {
    let mut file = tempfile::NamedTempFile::new().unwrap();
    file.write_all(POSITIONS.as_bytes()).unwrap();
    let mut command = retromines();
    command.args(["connect4", "solve", "--no-book", "--threads", "2"]).arg(file.path());
    command.assert().success().stdout(SCORES).stderr("");
}

#[test]
fn the_book_knows_every_first_move() {
    solve("1\n2\n3\n4\n5\n6\n7\n").success().stdout("1 2\n2 1\n3 0\n4 -1\n5 0\n6 1\n7 2\n");
}

#[test]
fn reads_text_as_editors_save_it() {
    let utf16 = format!("\u{feff}{POSITIONS}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [
        utf16,
        format!("\u{feff}{POSITIONS}").into_bytes(),
        POSITIONS.replace('\n', "\r\n").into_bytes(),
        POSITIONS.replace('\n', "\r").into_bytes(),
        b"\n  4433 a remark in Latin-1: \xe4\n \n44335\t7".to_vec(),
    ] {
        solve(input).success().stdout(SCORES);
    }
}

#[test]
fn bad_lines_are_named_and_the_rest_solved() {
    let run = solve("48\n4433\n\n1111111\n12121212\n44335\n").code(1).stdout(SCORES);
    assert_eq!(
        errors(&run).lines().collect::<Vec<_>>(),
        [
            "error: line 1: move 2: '8' is not a column from 1 to 7",
            "error: line 4: move 7: column 1 is full",
            "error: line 5: move 8: the game is already over",
            "error: lines left unsolved: 3",
        ]
    );
}

#[test]
fn an_oversized_line_is_refused() {
    assert!(errors(&solve(vec![b'1'; 2 << 20]).code(1)).contains("line 1: too long"));
}

#[test]
fn a_missing_file_is_named() {
    let run = retromines().args(["connect4", "solve", "no-such-file"]).assert().code(1);
    assert!(errors(&run).contains("cannot open no-such-file"));
}

#[test]
fn answers_come_line_by_line_and_a_closed_pipe_ends_them_quietly() {
    let mut solver = running_solver();
    let mut input = solver.stdin.take().unwrap();
    writeln!(input, "4433").unwrap();
    let answer = BufReader::new(solver.stdout.take().unwrap()).lines().next();
    assert_eq!(answer.unwrap().unwrap(), "4433 18");

    writeln!(input, "44335").unwrap();
    drop(input);
    let end = solver.wait_with_output().unwrap();
    assert!(end.status.success() && end.stderr.is_empty(), "{end:?}");
}

#[test]
fn shows_a_board() {
    let board = "\
        . . . . . . .\n\
        . . . . . . .\n\
        . . . . . . .\n\
        . . . . . . .\n\
        . . . O . . .\n\
        . . O X X . .\n\
        1 2 3 4 5 6 7\n\
        X to move\n";
    retromines().args(["connect4", "show", "4453"]).assert().success().stdout(board);
    let run = retromines().args(["connect4", "show", "40"]).assert().code(1).stdout("");
    assert!(errors(&run).contains("move 2: '0' is not a column"));
}

#[test]
fn the_book_command_leaves_other_files_and_a_finished_book_alone() {
    let finished = include_str!("../../assets/connect4-book.txt");
    for (text, code) in [("a shopping list\n", 1), ("44 1 4", 1), (finished, 0)] {
        let file = tempfile::NamedTempFile::new().unwrap();
        std::fs::write(&file, text).unwrap();
        retromines().args(["connect4", "book"]).arg(file.path()).assert().code(code);
        assert_eq!(std::fs::read_to_string(&file).unwrap(), text);
    }
}

#[test]
fn spaced_moves_are_refused_and_a_score_or_a_remark_is_not() {
    for line in ["4 4 5 3", "44 53", "4 4"] {
        assert!(errors(&solve(line).code(1).stdout("")).contains("write them together"));
    }
    solve("1 2\n4433 18\n4433 12 moves on\n").success().stdout("1 2\n4433 18\n4433 18\n");
}

#[test]
fn a_long_file_with_carriage_returns_is_read_line_by_line() {
    solve(format!("{}\r", " ".repeat(999)).repeat(1100) + "4433\r").success().stdout("4433 18\n");
}

#[test]
fn solve_scores_each_column() {
    let mut solve = crate::retromines();
    solve.args(["connect4", "solve", "--columns"]).write_stdin("55466554422442623\n");
    solve.assert().success().stdout("55466554422442623 -4 0 -4 -4 0 -7 -12\n");
}

fn review_of_a_missed_block(flags: &[&str]) -> Vec<u8> {
    crate::retromines().args(["connect4", "review", "1424747"]).args(flags).output().unwrap().stdout
}

#[test]
fn review_names_the_block_that_was_missed() {
    let text = String::from_utf8(review_of_a_missed_block(&[])).unwrap();
    assert!(text.contains("you had to block column 4"), "{text}");
}

#[test]
fn review_names_the_block_that_was_missed_in_json() {
    let report: serde_json::Value =
        serde_json::from_slice(&review_of_a_missed_block(&["--json"])).unwrap();
    assert_eq!(report["moves"][6]["missed"], "block");
    assert_eq!(report["moves"][5].get("missed"), Some(&serde_json::Value::Null));
}

#[test]
fn review_finds_the_move_that_threw_the_win_away() {
    let output =
        crate::retromines().args(["connect4", "review", "441", "--json"]).output().unwrap();
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let (first, last) = (&report["moves"][0], &report["moves"][2]);
    assert_eq!(
        [&first["before"], &first["after"], &last["before"], &last["after"]],
        ["win", "win", "win", "loss"]
    );
    assert_eq!([&last["column"], &last["best"][0]], [1, 4]);
}
