//! The program as its users run it.

mod font;

use assert_cmd::Command;

/// The built program, speaking English and with no display.
fn retromines() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retromines"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("DISPLAY");
    command
}

#[test]
fn an_unknown_flag_is_wrong_usage() {
    retromines().arg("--frobnicate").assert().code(2);
}
