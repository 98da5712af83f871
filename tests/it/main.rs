//! The program as its users run it.

mod clicks;
mod connect4;
#[cfg(target_os = "linux")]
mod desktop;
mod files;
mod font;
mod generate;
mod hint;
mod languages;
mod launch;
mod made_up_skins;
mod selfplay;
mod shared_boards;
#[allow(dead_code, reason = "the trainer uses the rest")]
#[path = "../skins/mod.rs"]
mod skins;
mod stored;
mod time;
#[cfg(target_os = "linux")]
mod window;

use assert_cmd::Command;

/// The built program, speaking English and with no display.
fn retromines() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_retromines"));
    command.env("LC_ALL", "C").env_remove("LANGUAGE").env_remove("DISPLAY");
    command
}
