//! Boards as people share them, on the command line.

use serde_json::{Value, json};

use crate::retromines;

fn printed(arguments: &[&str], input: &str) -> Vec<u8> {
    retromines().args(arguments).write_stdin(input).assert().success().get_output().stdout.clone()
}

#[test]
fn a_game_id_needs_no_file_around_it() {
    let answer = printed(&["hint", "--json", "3x3:0,0,u008"], "");
    let answer: Value = serde_json::from_slice(&answer).unwrap();
    assert_eq!(answer["mines"], json!([[2, 2]]));
}

#[test]
fn each_kind_converts_to_the_same_layout() {
    let folder = tempfile::tempdir().unwrap();
    let layout = folder.path().join("board.mbf");
    for text in [
        "3x2:0,0,u20",
        "?b=0302&m=40",
        "rows: 2\r\ncolumns: 3\r\nmines: 1\r\n[real]\r\n01*\r\n011\r\n",
        "\u{feff}||:zero:|| ||:one:|| ||:boom:||\n||:zero:|| ||:one:|| ||:one:||\n",
    ] {
        printed(&["convert", "-", "--out", layout.to_str().unwrap()], text);
        assert_eq!(std::fs::read(&layout).unwrap(), [3, 2, 0, 1, 2, 0], "{text}");
    }
}

#[test]
fn a_link_that_was_cut_short_says_so() {
    let run = retromines().args(["hint", "-"]).write_stdin("?b=1&m=g08").assert().code(1);
    assert!(String::from_utf8_lossy(&run.get_output().stderr).contains("take 17 letters"));
}
