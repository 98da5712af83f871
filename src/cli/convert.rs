//! `retromines convert`: writes a replay or its board for other programs.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::files::{read_input, replay_of, shared_field, shown, write_layout, write_output};
use super::usage::UsageError;
use crate::mines::formats::replay::{write_evf, write_rawvf};
use crate::store;

const EXAMPLES: &str = "\
Examples:
  retromines convert 000001.replay --out game.evf
  retromines convert game.avf --out board.mbf
  retromines convert 5x5:0,0,u0000008 --out board.mbf";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Any replay that `review` takes; of a set, the first game. For .mbf, a shared board too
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
    let bytes = read_input(&file)?;
    let replay = replay_of(&bytes, &file);
    if replay.is_err()
        && let Some(field) = shared_field(&bytes)
    {
        let field = field.with_context(|| format!("cannot read {}", shown(&file)))?;
        ensure!(matches!(format, Format::Mbf), "that is a board without moves: write it as .mbf");
        return write_layout(&out, &field);
    }
    let recording = replay?.into_recording().context("that is a game of Connect Four")?;
    let is_replay = |old: File| store::read_replay(old).is_ok();
    match format {
        Format::Evf => write_output(&out, &write_evf(&recording), "a replay", is_replay),
        Format::Rawvf => write_output(&out, &write_rawvf(&recording), "a replay", is_replay),
        Format::Mbf => write_layout(&out, recording.field()),
    }
}
