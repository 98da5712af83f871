//! The commands that read what the window has stored.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::retromines;

const VERSION_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/data/v1");

fn scores(folder: impl AsRef<std::ffi::OsStr>, flags: &[&str]) -> std::process::Output {
    retromines().env("RETROMINES_DATA_DIR", folder).arg("scores").args(flags).output().unwrap()
}

fn parsed(bytes: &[u8]) -> Value {
    serde_json::from_slice(bytes).unwrap()
}

#[test]
fn scores_prints_the_rankings() {
    let row = json!({
        "name": "Ada", "millis": 12345, "date": "2026-12-25", "assisted": false, "no_guess": false,
        "width": 8, "height": 8, "mines": 10, "replay": "replays/000001.replay",
    });
    assert_eq!(
        parsed(&scores(VERSION_1, &["--json"]).stdout),
        json!({"easy": [row], "medium": [], "hard": [], "custom": []})
    );
    assert_eq!(
        parsed(&scores(VERSION_1, &["--json", "--no-guess"]).stdout)["custom"][0]["name"],
        "Zoë 名\u{1b}[2J"
    );
    let text = String::from_utf8(scores(VERSION_1, &["--no-guess"]).stdout).unwrap();
    assert!(
        text.contains(r"1.    2.001 s  2026-12-25  4x3/2      Zoë 名\u001b[2J  (assisted)"),
        "{text}"
    );
}

#[test]
fn scores_reports_a_damaged_file_and_refuses_a_newer_one() {
    let data = TempDir::new().unwrap();
    for (bytes, code, words) in
        [(&b"RMSCORES\x01"[..], 0, "kept aside"), (b"RMSCORES\x02\x00", 1, "newer version")]
    {
        fs::write(data.path().join("scores.bin"), bytes).unwrap();
        let output = scores(data.path(), &[]);
        assert_eq!(output.status.code(), Some(code));
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
    }
}

#[test]
fn review_grades_each_move() {
    let replay = format!("{VERSION_1}/replays/000003.replay");
    let report = parsed(&retromines().args(["review", "--json", &replay]).output().unwrap().stdout);
    let grades: Vec<&Value> =
        report["moves"].as_array().unwrap().iter().map(|entry| &entry["grade"]).collect();
    assert_eq!(grades, ["safe", "needless_guess", "blunder"]);
    assert_eq!(
        (&report["outcome"], &report["moves"][2]["wrong_flags"]),
        (&json!("lost"), &json!([{"x": 2, "y": 0}]))
    );
    let text = retromines().args(["review", &replay]).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&text).contains("the flag in column 3, row 1 was wrong"));
}

#[test]
fn review_refuses_a_broken_replay_and_leaves_it_alone() {
    let whole = fs::read(format!("{VERSION_1}/replays/000003.replay")).unwrap();
    let oversized = [&whole[..], &vec![0; 5 << 20]].concat();
    let data = TempDir::new().unwrap();
    let path = data.path().join("broken.replay");
    for (bytes, words) in
        [(&whole[..20], "damaged"), (b"4x3x2", "damaged"), (&oversized, "too large")]
    {
        fs::write(&path, bytes).unwrap();
        let output = retromines().arg("review").arg(&path).assert().code(1).get_output().clone();
        assert!(String::from_utf8_lossy(&output.stderr).contains(words));
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn history_lists_the_replays_of_version_1_with_a_path_that_review_takes() {
    let data = TempDir::new().unwrap();
    let history = |flag: &str| {
        let mut command = retromines();
        command.env("RETROMINES_DATA_DIR", data.path()).args(["history", flag]);
        String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
    };
    assert_eq!((history("--json").as_str(), history("--csv").lines().count()), ("", 1));
    let replay = "replays/000003.replay";
    fs::create_dir(data.path().join("replays")).unwrap();
    fs::copy(format!("{VERSION_1}/{replay}"), data.path().join(replay)).unwrap();
    let game = parsed(history("--json").as_bytes());
    let fields = ["width", "height", "mines", "outcome", "millis", "three_bv", "replay"];
    assert_eq!(json!(fields.map(|name| &game[name])), json!([4, 3, 2, "lost", 3500, 5, replay]));
    assert!(history("--csv").lines().nth(1).unwrap().contains(",4,3,2,lost,3500,5,"));
}

#[test]
fn a_version_1_replay_goes_out_and_comes_back_once_whatever_lies_beside_it() {
    let (data, files) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let run = |arguments: &[&str]| {
        retromines()
            .env("RETROMINES_DATA_DIR", data.path())
            .current_dir(files.path())
            .args(arguments)
            .output()
            .unwrap()
    };
    let replay = format!("{VERSION_1}/replays/000003.replay");
    fs::write(files.path().join("notes.evf"), "precious").unwrap();
    for (name, code) in [("a.EVF", 0), ("a.rawvf", 0), ("a.mbf", 0), ("a.txt", 2), ("notes.evf", 1)]
    {
        assert_eq!(run(&["convert", &replay, "--out", name]).status.code(), Some(code), "{name}");
    }
    let figures = |file| {
        ["outcome", "millis", "solved_three_bv", "zini"]
            .map(|name| parsed(&run(&["review", "--json", file]).stdout)[name].clone())
    };
    assert_eq!(figures("a.EVF"), figures(&replay));
    let import = run(&["import", "."]);
    assert!(
        String::from_utf8_lossy(&import.stdout)
            .contains("history: 1. Already there: 1. Refused: 1.")
    );
    assert!(
        String::from_utf8_lossy(&import.stderr).contains("notes.evf") && !import.status.success()
    );
    let game = parsed(&run(&["history", "--json"]).stdout);
    assert_eq!([&game["source"], &game["lost_by"]], ["imported", "wrong_chord"]);
}

#[test]
fn scores_narrows_the_custom_times_to_one_board() {
    let custom = |mines| {
        let flags = ["--json", "--no-guess", "--size", "4x3", "--mines", mines];
        parsed(&scores(VERSION_1, &flags).stdout)["custom"].as_array().unwrap().len()
    };
    assert_eq!([custom("2"), custom("3")], [1, 0]);
}
