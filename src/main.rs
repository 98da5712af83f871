//! The `retromines` program.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    retromines::run()
}
