//! `--lang` of the commands that print.

use serde_json::Value;
use tempfile::TempDir;

use crate::retromines;

const REPLAY: &str = "tests/data/v4/replays/000001.replay";
const POSITIONS: &str =
    "4x2x2\n1HHH\nHHHH\n2x2x1\n11\nHH\n3x3x1\nHHH\nH1F\nH11\n4x3x3\n01HH\n12HH\nHHHH\n";
const COMMANDS: [&[&str]; 5] = [
    &["hint", "-", "--at", "1,1"],
    &["hint", "-", "--efficient"],
    &["review", REPLAY],
    &["connect4", "review", "41"],
    &["time"],
];

fn printed(arguments: &[&str], flags: &[&str]) -> String {
    let data = TempDir::new().unwrap();
    let mut command = retromines();
    command.env("LC_ALL", "ja_JP.UTF-8").env("RETROMINES_DATA_DIR", data.path());
    let run = command.args(arguments).args(flags).write_stdin(POSITIONS).assert().success();
    String::from_utf8(run.get_output().stdout.clone()).unwrap()
}

#[test]
fn no_english_word_is_left_in_another_script() {
    for tag in ["zh", "JA", "ko", "ru"] {
        for arguments in COMMANDS {
            let text = printed(arguments, &["--lang", tag]);
            let mut words = text.split(|letter: char| !letter.is_ascii_lowercase());
            assert_eq!(words.find(|word| word.len() > 2), None, "{text}");
        }
    }
}

#[test]
fn the_locale_changes_nothing_that_a_script_reads() {
    for arguments in COMMANDS {
        assert_eq!(printed(arguments, &[]), printed(arguments, &["--lang", "en"]));
    }
}

#[test]
fn json_changes_only_in_its_sentences() {
    let report =
        |tag| serde_json::from_str(&printed(&["time", "--json"], &["--lang", tag])).unwrap();
    let [mut english, mut korean]: [Value; 2] = ["en", "ko"].map(report);
    assert_ne!(english["remark"].take(), korean["remark"].take());
    assert_eq!(english, korean);
}
