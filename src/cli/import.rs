//! `retromines import`: adds other programs' replays to the history.

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};

use super::files::shown;
use super::grading::grade_waiting_games;
use super::terminal::{tell, warn_of_reports};
use crate::language::Language::English;
use crate::store::{
    Folder, GameToImport, ImportCount, ImportFolders, Name, Player, ReplayFileError,
};
use crate::user_files::{Harvest, ReplayPath, UserFiles};

const FILES_AT_A_TIME: usize = 128;

const EXAMPLES: &str = "\
A game that is there already is not added again. Imported games never rank.
A folder is remembered: the window, `history` and `time` take in its new replays.

Examples:
  retromines import best.avf
  retromines import --mine Arbiter/videos Metasweeper/replay";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub(super) struct Arguments {
    /// Replays, or folders to search for .evf, .evfs, .avf, .rmv, .mvf, .rawvf, .txt and .replay files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Count the names of these games as yours
    #[arg(long)]
    mine: bool,
    /// Import nothing, and stop taking in new replays from these folders
    #[arg(long, conflicts_with = "mine")]
    forget: bool,
}

#[derive(Default)]
struct Imported {
    count: ImportCount,
    names: BTreeSet<Name>,
    refused: Vec<(PathBuf, ReplayFileError)>,
}

pub(super) fn run(arguments: Arguments) -> Result<()> {
    let mut folder = Folder::of_user().patient();
    let result = if arguments.forget {
        forget(arguments.paths, &mut folder)
    } else {
        import(&arguments, &mut folder)
    };
    warn_of_reports(&mut folder);
    result
}

fn import(arguments: &Arguments, folder: &mut Folder) -> Result<()> {
    let mut harvest = Harvest::default();
    for path in &arguments.paths {
        let found = UserFiles.harvest(path);
        harvest.replays.extend(found.replays);
        harvest.folders.extend(found.folders);
    }
    let Imported { count: ImportCount { added, known }, names, refused } =
        import_files(&harvest.replays, folder)?;
    ensure!(added + known + refused.len() > 0, "found no replay there");
    if arguments.mine {
        folder.assign(&Vec::from_iter(names), Some(&Player::Me))?;
    }
    for found in &harvest.folders {
        folder.remember_folder(found)?;
    }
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

fn import_files(files: &[ReplayPath], folder: &mut Folder) -> Result<Imported> {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} files, {eta} left")?;
    let progress = ProgressBar::new(files.len() as u64).with_style(style);
    let mut imported = Imported::default();
    for batch in files.chunks(FILES_AT_A_TIME) {
        let read = UserFiles.read_replays(batch);
        imported.count += folder.import(&read.games)?;
        imported.names.extend(read.games.iter().map(GameToImport::name));
        imported.refused.extend(read.refused);
        progress.inc(batch.len() as u64);
    }
    progress.finish_and_clear();
    Ok(imported)
}

fn forget(paths: Vec<PathBuf>, folder: &mut Folder) -> Result<()> {
    let ImportFolders(remembered) = folder.load()?;
    for path in paths {
        let path = UserFiles.absolute(path);
        let is_remembered = remembered.iter().any(|folder| folder.path() == path);
        ensure!(is_remembered, "{} is no folder that was imported", shown(&path));
        folder.forget_folder(&path)?;
    }
    Ok(())
}

/// From the folders that were imported before. Trouble with that stops no other command.
pub(super) fn take_in_new_replays(folder: &mut Folder) {
    let harvest = UserFiles.harvest_again(&folder.or_report(Folder::load));
    if harvest.replays.is_empty() {
        return;
    }
    match import_files(&harvest.replays, folder) {
        Ok(Imported { count, refused, .. }) => {
            folder.or_report(|folder| folder.renew_folders(&harvest.folders));
            for (path, error) in &refused {
                tell(format!("warning: cannot read {}: {error}", shown(path)));
            }
            if count.added > 0 {
                tell(format!("note: {}", English.new_games_taken_in(count.added)));
            }
        }
        Err(error) => tell(format!("warning: {error:#}")),
    }
}
