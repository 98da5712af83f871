//! The `retromines` program.

fn main() -> std::process::ExitCode {
    retromines::run()
}
