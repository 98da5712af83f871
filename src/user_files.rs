//! The player's own files, outside the data folder: what the Open dialog lists and what an import
//! reads. Nothing here writes.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rayon::prelude::*;
use walkdir::WalkDir;

use crate::document::{Document, DocumentError};
use crate::store::{GameToImport, ImportFolder, ImportFolders, ReplayFileError, read_replays};

const REPLAY_EXTENSIONS: &[&str] = &["avf", "evf", "evfs", "mvf", "rawvf", "replay", "rmv"];
/// The community's converters give RAWVF replays this name, but most such files are no replays.
const TEXT_EXTENSION: &str = "txt";
const OTHER_EXTENSIONS: &[&str] =
    &[TEXT_EXTENSION, "abf", "bmp", "board", "gif", "jpeg", "jpg", "mbf", "mine", "png", "webp"];

/// The right to read them. The app has none; the work that it sends to the files' thread is lent
/// one.
pub(crate) struct UserFiles;

pub(crate) enum Found {
    /// The folders within, and then the files that we may be able to read, each by name.
    Folder(Vec<FolderEntry>),
    File(Box<Document>),
}

pub(crate) struct FolderEntry {
    pub(crate) name: String,
    pub(crate) path: PathBuf,
    pub(crate) is_folder: bool,
}

#[derive(Clone)]
pub(crate) struct ReplayPath {
    path: PathBuf,
    /// If it turns out to be no replay at all, that is no error.
    is_doubtful: bool,
    /// Of its name, its length and when it was written.
    stamp: u32,
}

/// Replays to be imported.
#[derive(Default)]
pub(crate) struct Harvest {
    pub(crate) replays: Vec<ReplayPath>,
    /// The folders that they lie in, as those are to be remembered once all are read.
    pub(crate) folders: Vec<ImportFolder>,
}

#[derive(Default)]
pub(crate) struct ReadReplays {
    pub(crate) games: Vec<GameToImport>,
    pub(crate) refused: Vec<(PathBuf, ReplayFileError)>,
}

impl ReplayPath {
    fn new(path: &Path, is_doubtful: bool) -> Self {
        let mut stamp = crc32fast::Hasher::new();
        stamp.update(path.file_name().unwrap_or_default().as_encoded_bytes());
        if let Ok(metadata) = fs::metadata(path) {
            let written = metadata.modified().ok().and_then(|it| Timestamp::try_from(it).ok());
            stamp.update(&metadata.len().to_le_bytes());
            stamp.update(&written.unwrap_or_default().as_millisecond().to_le_bytes());
        }
        Self { path: path.to_owned(), is_doubtful, stamp: stamp.finalize() }
    }
}

fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let own = path.extension().unwrap_or_default();
    extensions.iter().any(|extension| own.eq_ignore_ascii_case(extension))
}

/// They have no folder above them in common, so each drive's top lists the others.
fn other_drives(own: &Path) -> Vec<FolderEntry> {
    let mut drives = Vec::new();
    for letter in 'A'..='Z' {
        let path = PathBuf::from(format!("{letter}:\\"));
        if path != own && path.is_dir() {
            drives.push(FolderEntry { name: format!("{letter}:"), path, is_folder: true });
        }
    }
    drives
}

impl UserFiles {
    pub(crate) fn absolute(&self, path: PathBuf) -> PathBuf {
        std::path::absolute(&path).unwrap_or(path)
    }

    /// A pipe or a device may never deliver, and the window cannot be interrupted as a command can.
    pub(crate) fn check_ordinary(&self, path: &Path) -> Result<(), DocumentError> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() && !metadata.is_dir() {
            return Err(DocumentError::NotAFile);
        }
        Ok(())
    }

    pub(crate) fn look_at(&self, path: &Path) -> Result<Found, DocumentError> {
        self.check_ordinary(path)?;
        if !path.is_dir() {
            return Ok(Found::File(Box::new(Document::read(File::open(path)?)?)));
        }
        let mut entries = Vec::new();
        for entry in fs::read_dir(path)?.flatten() {
            let name = entry.file_name().to_string_lossy().into_owned();
            let path = entry.path();
            let is_folder = path.is_dir();
            let is_known =
                has_extension(&path, REPLAY_EXTENSIONS) || has_extension(&path, OTHER_EXTENSIONS);
            if !name.starts_with('.') && (is_folder || is_known) {
                entries.push(FolderEntry { name, path, is_folder });
            }
        }
        entries.sort_by_cached_key(|entry| (!entry.is_folder, entry.name.to_lowercase()));
        if cfg!(windows) && path.parent().is_none() {
            entries.splice(0..0, other_drives(path));
        }
        Ok(Found::Folder(entries))
    }

    /// The path itself, whatever it is called, or, if it is a folder, the replays anywhere below.
    pub(crate) fn harvest(&self, path: &Path) -> Harvest {
        if !path.is_dir() {
            return Harvest { replays: vec![ReplayPath::new(path, false)], folders: Vec::new() };
        }
        let replays = self.replays_below(path);
        let stamps = replays.iter().map(|replay| replay.stamp);
        let folder = ImportFolder::new(&self.absolute(path.into()), stamps);
        Harvest { replays, folders: Vec::from_iter(folder) }
    }

    /// The replays that have come since. A folder that is gone may be on a drive that returns.
    pub(crate) fn harvest_again(&self, ImportFolders(folders): &ImportFolders) -> Harvest {
        let mut new = Harvest::default();
        for folder in folders.iter().filter(|folder| folder.path().is_dir()) {
            let mut all = self.harvest(folder.path());
            all.replays.retain(|replay| !folder.has_read(replay.stamp));
            if !all.replays.is_empty() {
                new.replays.extend(all.replays);
                new.folders.extend(all.folders);
            }
        }
        new
    }

    fn replays_below(&self, path: &Path) -> Vec<ReplayPath> {
        let mut replays = Vec::new();
        for found in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let path = match &found {
                Ok(entry) if entry.file_type().is_file() => entry.path(),
                Ok(_) => continue,
                // A link that leads in a circle hides nothing. For any other error, reading the
                // path names the cause.
                Err(error) if error.loop_ancestor().is_some() => continue,
                Err(error) => error.path().unwrap_or(path),
            };
            // Beside each file, macOS leaves `._NAME` on foreign disks.
            let name = path.file_name().unwrap_or_default();
            let is_companion = name.as_encoded_bytes().starts_with(b"._");
            let is_doubtful = has_extension(path, &[TEXT_EXTENSION]);
            let is_closed_folder = found.is_err() && path.is_dir();
            let is_wanted =
                is_doubtful || is_closed_folder || has_extension(path, REPLAY_EXTENSIONS);
            if is_wanted && !is_companion {
                replays.push(ReplayPath::new(path, is_doubtful));
            }
        }
        replays
    }

    /// On all cores.
    pub(crate) fn read_replays(&self, paths: &[ReplayPath]) -> ReadReplays {
        let results: Vec<_> = paths.par_iter().map(|replay| games_in(&replay.path)).collect();
        let mut read = ReadReplays::default();
        for (replay, result) in paths.iter().zip(results) {
            match result {
                Ok(games) => read.games.extend(games),
                Err(error) if replay.is_doubtful && error.means_no_replay() => {}
                Err(error) => read.refused.push((replay.path.clone(), error)),
            }
        }
        read
    }
}

fn games_in(path: &Path) -> Result<Vec<GameToImport>, ReplayFileError> {
    let file = File::open(path)?;
    let written = Timestamp::try_from(file.metadata()?.modified()?).unwrap_or_default();
    let games = read_replays(file)?.into_iter();
    Ok(games.map(|game| GameToImport::new(game, written.as_second())).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::mines::formats::replay::write_rawvf;
    use crate::mines::{Cell, Field, Move, Recording};

    #[test]
    #[cfg(unix)]
    fn a_folder_gives_its_replays_and_nothing_that_would_hang_or_is_no_replay() {
        let top = tempfile::tempdir().unwrap();
        let linked = tempfile::tempdir().unwrap();
        let moves = [(0, Move::Open(Cell::new(0, 0)))];
        let replay = write_rawvf(&Recording::of_moves(Field::drawn(&["..*"]), moves).unwrap());
        fs::write(top.path().join("converted.TXT"), &replay).unwrap();
        fs::write(linked.path().join("game.rawvf"), &replay).unwrap();
        for (name, text) in
            [("notes.txt", "to do"), ("empty.txt", ""), ("._a.avf", "Mac"), ("b.avf", "?")]
        {
            fs::write(top.path().join(name), text).unwrap();
        }
        std::os::unix::fs::symlink(linked.path(), top.path().join("linked")).unwrap();
        std::os::unix::fs::symlink(top.path(), top.path().join("circle")).unwrap();
        let pipe = top.path().join("pipe.evf");
        assert!(std::process::Command::new("mkfifo").arg(&pipe).status().unwrap().success());

        let read = UserFiles.read_replays(&UserFiles.harvest(top.path()).replays);
        let refused: Vec<_> = read.refused.into_iter().map(|(path, _)| path).collect();
        assert_eq!((read.games.len(), refused), (2, vec![top.path().join("b.avf")]));
        assert!(UserFiles.look_at(&pipe).is_err());
    }
}
