//! The window beside three other Minesweepers, all on Hard: `cargo bench --bench window`.
//!
//! It takes the Debian packages xvfb, openbox, xdemineur, sgt-puzzles and gnome-mines.

#[cfg(target_os = "linux")]
#[path = "../it/desktop.rs"]
mod desktop;
#[cfg(target_os = "linux")]
mod window_race;

fn main() {
    #[cfg(target_os = "linux")]
    window_race::run();
}
