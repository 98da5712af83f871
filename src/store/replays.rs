//! The `replays` folder: the latest games and the ranked ones, numbered as they were played.

use std::path::Path;

use super::folder::{Lock, file_names};
use super::{Folder, Rankings, Trouble, read_file};
use crate::mines::Recording;

pub(super) const LATEST_KEPT: usize = 50;

/// The number of a recorded game. It ties a score to its replay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct GameId(pub(super) u32);

impl GameId {
    /// Where the replay lies within the data folder.
    pub(crate) fn file(self) -> String {
        format!("replays/{:06}.replay", self.0)
    }
}

/// Latest first.
fn stored_ids(root: &Path) -> Vec<GameId> {
    let id = |name: String| {
        let id = GameId(name.strip_suffix(".replay")?.parse().ok()?);
        // A file that the player has named is not ours to count or delete.
        (id.file().strip_prefix("replays/") == Some(&name)).then_some(id)
    };
    let mut ids: Vec<GameId> = file_names(&root.join("replays")).filter_map(id).collect();
    ids.sort_by(|left, right| right.cmp(left));
    ids
}

/// Beyond the ranked games too, whose replays the player may have deleted.
pub(super) fn next_id(lock: &Lock, rankings: Option<&Rankings>) -> GameId {
    let ranked = rankings.into_iter().flat_map(Rankings::ids);
    let latest = stored_ids(lock.root).into_iter().chain(ranked).max();
    GameId(latest.map_or(1, |id| id.0.saturating_add(1)))
}

pub(super) fn keep(lock: &mut Lock, id: GameId, replay: &Recording) -> Result<(), Trouble> {
    lock.write(&id.file(), replay)?;
    // Without readable rankings there is no telling which replays they need.
    let rankings: Rankings = lock.load()?;
    for old in stored_ids(lock.root).into_iter().skip(LATEST_KEPT) {
        let is_ranked = rankings.find(old).is_some();
        if !is_ranked && read_file::<Recording>(&lock.root.join(old.file())).is_ok() {
            lock.remove(&old.file())?;
        }
    }
    Ok(())
}

pub(super) fn load(folder: &mut Folder, id: Option<GameId>) -> Result<Option<Recording>, Trouble> {
    let latest = stored_ids(folder.root()?).first().copied();
    id.or(latest).map_or(Ok(None), |id| folder.read(&id.file()))
}
