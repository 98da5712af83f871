//! The console twin for Windows, which ships as `retromines.com`.
//!
//! `retromines.exe` is a windowed program, so no shell waits for it or learns its exit code. A shell
//! looks for `.com` first and finds this one, which runs that program and does wait.

use std::env;
use std::io;
use std::process::{Command, ExitStatus, exit};

fn main() {
    match run_program() {
        Ok(status) => exit(status.code().unwrap_or(1)),
        Err(error) => {
            eprintln!(
                "error: cannot run retromines.exe, which must lie in the same folder: {error}"
            );
            exit(1);
        }
    }
}

fn run_program() -> io::Result<ExitStatus> {
    let name = format!("retromines{}", env::consts::EXE_SUFFIX);
    Command::new(env::current_exe()?.with_file_name(name)).args(env::args_os().skip(1)).status()
}
