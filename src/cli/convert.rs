//! `retromines convert`: writes a replay for other programs.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::files::{read_replay, write_layout, write_output};
use super::usage::UsageError;
use crate::mines::formats::replay::{write_evf, write_rawvf};
use crate::store;

const EXAMPLES: &str = "\
Examples:
  retromines convert 000001.replay --out game.evf
  retromines convert game.avf --out board.mbf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Any replay that `review` takes; of a set, the first game
    file: PathBuf,
    /// The file to write: its name ends in .evf, .rawvf or .mbf
    #[arg(long, value_name = "FILE")]
    out: PathBuf,
}

#[derive(Clone, Copy)]
enum Format {
    Evf,
    Rawvf,
    Mbf,
}

impl Format {
    fn of(path: &Path) -> Result<Self, UsageError> {
        match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
            Some("evf") => Ok(Self::Evf),
            Some("rawvf") => Ok(Self::Rawvf),
            Some("mbf") => Ok(Self::Mbf),
            _ => Err(UsageError("--out takes a name that ends in .evf, .rawvf or .mbf".into())),
        }
    }
}

pub(super) fn run(Arguments { file, out }: Arguments) -> Result<()> {
    let format = Format::of(&out)?;
    let recording =
        read_replay(&file)?.into_recording().context("that is a game of Connect Four")?;
    let is_replay = |old: File| store::read_replay(old).is_ok();
    match format {
        Format::Evf => write_output(&out, &write_evf(&recording), "a replay", is_replay),
        Format::Rawvf => write_output(&out, &write_rawvf(&recording), "a replay", is_replay),
        Format::Mbf => write_layout(&out, recording.field()),
    }
}
