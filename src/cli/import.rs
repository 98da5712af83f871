//! `retromines import`: adds other programs' replays to the history.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::files::shown;
use super::terminal::warn_of_reports;
use crate::language::Language::English;
use crate::store::{Folder, Imported, replay_files};

const EXAMPLES: &str = "\
A game that is there already is not added again. Imported games never rank.

Examples:
  retromines import best.avf
  retromines import Arbiter/videos Metasweeper/replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Replays, or folders to search for .evf, .avf, .rmv, .mvf, .rawvf and .replay files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let files: Vec<PathBuf> = arguments.paths.iter().flat_map(|path| replay_files(path)).collect();
    ensure!(!files.is_empty(), "found no replay there");
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
    let (progress, mut folder) =
        (ProgressBar::new(files.len() as u64).with_style(style), Folder::of_user());
    let imported = folder.import(&files, |done| progress.set_position(done as u64));
    progress.finish_and_clear();
    warn_of_reports(&mut folder);
    let Imported { added, known, refused } = imported?;
    for (path, error) in &refused {
        anstream::eprintln!("error: cannot read {}: {error}", shown(path));
    }
    writeln!(io::stdout(), "{}", English.imported(added, known, refused.len()))?;
    ensure!(refused.is_empty(), "files left out: {}", refused.len());
    Ok(())
}
