//! A board on which any position can be set up or pasted, with the hint following every edit.

mod appearance;
mod board;
mod command;
mod dimensions;
mod draft;
mod guesses;
mod input;
mod pasting;
mod picture_pane;
mod stroke;

pub(in crate::app) use board::Analysis;
