//! Other programs' replays enter the history. Files are read and graded on all cores, a batch at a
//! time.

use std::collections::HashSet;
use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::entry::{Entry, Summary};
use super::index;
use crate::coach::mistakes::Mistake;
use crate::store::category::GameId;
use crate::store::envelope;
use crate::store::folder::Folder;
use crate::store::past_game::{MinesGame, Origin, PastGame};
use crate::store::replay_file::{ReplayFileError, read_replay};
use crate::store::trouble::Trouble;

const BATCH: usize = 128;
/// Only these are taken from a folder. A file that is named is read whatever it is called.
const EXTENSIONS: [&str; 6] = ["avf", "evf", "mvf", "rawvf", "replay", "rmv"];

#[derive(Debug, Default)]
pub(crate) struct Imported {
    pub(crate) added: usize,
    /// They were in the history already.
    pub(crate) known: usize,
    pub(crate) refused: Vec<(PathBuf, ReplayFileError)>,
}

/// The path itself or, if it is a folder, the replays anywhere below it.
pub(crate) fn replay_files(path: &Path) -> Vec<PathBuf> {
    let is_replay = |path: &Path| {
        path.extension().is_some_and(|own| EXTENSIONS.iter().any(|it| own.eq_ignore_ascii_case(it)))
    };
    let file = |found: walkdir::Result<walkdir::DirEntry>| match found {
        Ok(found) => (!found.path().is_dir() && (found.depth() == 0 || is_replay(found.path())))
            .then(|| found.into_path()),
        Err(error) => error.path().map(Path::to_owned),
    };
    walkdir::WalkDir::new(path).sort_by_file_name().into_iter().filter_map(file).collect()
}

struct Graded {
    date: i64,
    summary: Summary,
    bytes: Vec<u8>,
    mistakes: Vec<Mistake>,
}

impl Folder {
    /// Tells `report` how many files are done after each batch.
    pub(crate) fn import(
        &mut self,
        files: &[PathBuf],
        mut report: impl FnMut(usize),
    ) -> Result<Imported, Trouble> {
        let (mut imported, mut seen, mut highest_seen) =
            (Imported::default(), HashSet::new(), None);
        for (batch, done) in files.chunks(BATCH).zip((0..).step_by(BATCH)) {
            if highest_seen.is_none() {
                seen.extend(self.history()?.iter().filter_map(|entry| entry.summary.identity()));
            }
            let games: Vec<_> = batch
                .par_iter()
                .map(|path| {
                    grade(path, |summary| summary.identity().is_some_and(|it| seen.contains(&it)))
                })
                .collect();
            let mut lock = self.lock()?;
            let highest = lock.highest_listed()?;
            if highest_seen != Some(highest) {
                // Another copy may be importing the same files.
                seen.extend(
                    index::read(lock.root)?
                        .entries
                        .values()
                        .filter_map(|entry| entry.summary.identity()),
                );
            }
            let (mut entries, mut mistakes) = (Vec::new(), Vec::new());
            for (path, game) in batch.iter().zip(games) {
                match game {
                    Err(error) => imported.refused.push((path.clone(), error)),
                    Ok(game) if !game.summary.identity().is_some_and(|it| seen.insert(it)) => {
                        imported.known += 1
                    }
                    Ok(game) => {
                        let id = GameId(highest + 1 + entries.len() as u32);
                        lock.write_copy(&id.file(), &game.bytes)?;
                        entries.push(Entry { id, date: game.date, summary: game.summary });
                        mistakes.extend(game.mistakes);
                    }
                }
            }
            index::append(lock.root, highest, &entries)?;
            drop(lock);
            self.or_report(|folder| folder.add_mistakes(mistakes));
            (imported.added, highest_seen) =
                (imported.added + entries.len(), Some(highest + entries.len() as u32));
            report(done + batch.len());
        }
        Ok(imported)
    }
}

fn grade(path: &Path, is_known: impl Fn(&Summary) -> bool) -> Result<Graded, ReplayFileError> {
    let mut recording =
        read_replay(fs::File::open(path)?)?.into_recording().ok_or(ReplayFileError::ConnectFour)?;
    let written = || {
        jiff::Timestamp::try_from(fs::metadata(path).ok()?.modified().ok()?)
            .ok()
            .map(|it| it.as_second())
    };
    let date = recording.metadata.date.or_else(written).unwrap_or_default();
    recording.metadata.date = Some(date);
    let game = PastGame::Mines(MinesGame { recording, origin: Origin::Imported, no_guess: false });
    let (summary, bytes) = (Summary::of(&game), envelope::encode(&game));
    let mistakes = game
        .into_recording()
        .filter(|_| !is_known(&summary))
        .map(|it| Mistake::all_in(&it, &Default::default()));
    Ok(Graded { date, summary, bytes, mistakes: mistakes.unwrap_or_default() })
}
