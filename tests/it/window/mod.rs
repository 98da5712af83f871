//! The game in a real window, played through the X server. `tests/README.md` has the commands.
//!
//! `everywhere` also runs on the portable path, with `RETROMINES_PORTABLE_INPUT`, and on the
//! Windows program under Wine, with its path in `RETROMINES_EXE`.

mod everywhere;
mod game;
mod on_x11;
mod under_wine;
