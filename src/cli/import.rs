//! `retromines import`: adds other programs' replays to the history.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::files::shown;
use super::grading::grade_waiting_games;
use super::terminal::{tell, warn_of_reports};
use crate::language::Language::English;
use crate::store::{Folder, ImportCount};
use crate::user_files::UserFiles;

const FILES_AT_A_TIME: usize = 128;

const EXAMPLES: &str = "\
A game that is there already is not added again. Imported games never rank.

Examples:
  retromines import best.avf
  retromines import Arbiter/videos Metasweeper/replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Replays, or folders to search for .evf, .evfs, .avf, .rmv, .mvf, .rawvf, .txt and .replay files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user().patient();
    let result = import(&arguments.paths, &mut folder);
    warn_of_reports(&mut folder);
    result
}

fn import(paths: &[PathBuf], folder: &mut Folder) -> Result<()> {
    let files: Vec<_> = paths.iter().flat_map(|path| UserFiles.replays_at(path)).collect();
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
    let progress = ProgressBar::new(files.len() as u64).with_style(style);
    let mut count = ImportCount::default();
    let mut refused = Vec::new();
    for batch in files.chunks(FILES_AT_A_TIME) {
        let read = UserFiles.read_replays(batch);
        count += folder.import(&read.games)?;
        refused.extend(read.refused);
        progress.inc(batch.len() as u64);
    }
    progress.finish_and_clear();
    let ImportCount { added, known } = count;
    ensure!(added + known + refused.len() > 0, "found no replay there");
    folder.retry();
    ensure!(!folder.is_behind(), "the import is not complete; run it again");
    grade_waiting_games(folder)?;
    for (path, error) in &refused {
        tell(format!("error: cannot read {}: {error}", shown(path)));
    }
    writeln!(io::stdout(), "{}", English.imported(added, known, refused.len()))?;
    ensure!(refused.is_empty(), "files left out: {}", refused.len());
    Ok(())
}
