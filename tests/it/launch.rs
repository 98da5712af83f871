//! What is refused before a window opens, and the commands that help to install.

use std::fs;

use tempfile::TempDir;

use crate::retromines;

#[track_caller]
fn refuses(arguments: &str, code: i32, words: &str) {
    let data = TempDir::new().unwrap();
    fs::write(data.path().join("short.mbf"), [8, 8, 0, 2, 0, 0]).unwrap();
    let output = retromines()
        .current_dir(&data)
        .args(arguments.split_whitespace())
        .assert()
        .code(code)
        .get_output()
        .clone();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(message.contains(words), "{message}");
}

#[test]
fn wrong_usage_names_its_cause() {
    refuses("--frobnicate", 2, "--frobnicate");
    refuses("--size 31x8 --mines 5", 2, "the width must be from 2 to 30");
    refuses("--size 2x2 --mines 4", 2, "from 1 to 3 mines");
    refuses("--size 8x8", 2, "--mines");
    refuses("--scale 0", 2, "1..=8");
    refuses("--lang fr", 2, "en, de, zh, ja, ko, ru");
    refuses("--level easy --board short.mbf", 2, "cannot be used with");
    refuses("--level easy scores", 2, "after its name");
}

#[test]
fn a_bad_layout_names_its_cause() {
    refuses("--board short.mbf", 1, "2 mines take 8 bytes");
    refuses("--board absent.mbf", 1, "absent.mbf");
}

#[test]
fn a_bare_file_is_opened_and_a_bare_word_is_a_mistyped_command() {
    refuses("absent.avf", 1, "cannot open absent.avf");
    refuses("--lang ja short.mbf --scale 2", 1, "cannot open short.mbf");
    refuses("hnit", 2, "'hint'");
    refuses("connect4 short.mbf", 2, "unrecognized subcommand");
}

#[test]
fn completions_know_the_commands() {
    let script = retromines().args(["completions", "bash"]).output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&script).contains("selfplay"));
}

#[test]
#[cfg(target_os = "linux")]
fn no_display_gets_advice() {
    refuses("", 1, "Set DISPLAY");
    refuses("--lang de connect4", 1, "Set DISPLAY");
}

#[test]
#[cfg(target_os = "linux")]
fn the_desktop_entry_starts_this_program() {
    let data = TempDir::new().unwrap();
    retromines().env("XDG_DATA_HOME", data.path()).arg("install-desktop").assert().success();
    let entry = fs::read_to_string(data.path().join("applications/retromines.desktop")).unwrap();
    assert!(entry.contains(&format!("Exec=\"{}\"", env!("CARGO_BIN_EXE_retromines"))));
    assert!(data.path().join("icons/hicolor/48x48/apps/retromines.png").exists());
}

/// `cargo install --git` searches the whole repository, and gives up if it has a choice.
#[test]
fn no_benchmark_package_has_a_program_to_install() {
    let folders = fs::read_dir("tests/bench").unwrap().map(|entry| entry.unwrap().path());
    for manifest in folders.map(|folder| folder.join("Cargo.toml")).filter(|it| it.exists()) {
        let mut cargo = assert_cmd::Command::new(env!("CARGO"));
        cargo.args(["metadata", "--no-deps", "--format-version", "1", "--manifest-path"]);
        let json = cargo.arg(&manifest).unwrap().stdout;
        let metadata: serde_json::Value = serde_json::from_slice(&json).unwrap();
        let targets = metadata["packages"][0]["targets"].as_array().unwrap();
        assert!(targets.iter().all(|it| it["kind"][0] != "bin"), "{}", manifest.display());
    }
}
