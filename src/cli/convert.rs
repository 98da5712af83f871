//! `retromines convert`: writes a replay for other programs.

use std::fs::File;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::files::{read_replay, write_output};
use super::usage::UsageError;
use crate::mines::formats::replay::{write_evf, write_rawvf};
use crate::mines::{Field, Recording};
use crate::store;

const EXAMPLES: &str = "\
Examples:
  retromines convert 000001.replay --out game.evf
  retromines convert game.avf --out board.mbf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Any replay that `review` takes
    file: PathBuf,
    /// The file to write: its name ends in .evf, .rawvf or .mbf
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

type Writer = fn(&Recording) -> Vec<u8>;

pub(super) fn run(Arguments { file, out }: Arguments) -> Result<()> {
    let is_replay = |old: File| store::read_replay(old).is_ok();
    let (write, kind, is_alike): (Writer, _, fn(File) -> bool) =
        match out.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("evf") => (write_evf, "a replay", is_replay),
            Some("rawvf") => (write_rawvf, "a replay", is_replay),
            Some("mbf") => (
                |recording| recording.field().to_mbf(),
                "a mine layout",
                |old| Field::read_mbf(old).is_ok(),
            ),
            _ => {
                return Err(UsageError(
                    "--out takes a name that ends in .evf, .rawvf or .mbf".into(),
                )
                .into());
            }
        };
    let recording =
        read_replay(&file)?.into_recording().context("that is a game of Connect Four")?;
    write_output(&out, &write(&recording), kind, is_alike)
}
