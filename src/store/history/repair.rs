//! Completes the index from the files in `replays`.

use std::fs;
use std::path::Path;

use jiff::Timestamp;

use super::entry::{Entry, Summary};
use super::index::{self, Listing};
use crate::store::category::{GameId, Standing};
use crate::store::envelope::read_file;
use crate::store::folder::{Ledger, Lock, file_names};
use crate::store::past_game::{Origin, PastGame};
use crate::store::rankings::Rankings;
use crate::store::trouble::Trouble;

pub(super) fn is_needed(root: &Path, listing: &Listing) -> bool {
    let is_unlisted = listing.entries.is_empty() && stored_ids(root).next().is_some();
    listing.is_damaged || is_unlisted || has_file_after(root, listing.highest)
}

/// As a kill between the file and its entry leaves it.
pub(super) fn has_file_after(root: &Path, highest: u32) -> bool {
    root.join(GameId(highest.saturating_add(1)).file()).exists()
}

/// Counts the ranked games too, whose replays the player may have deleted.
pub(super) fn highest_in_use(root: &Path) -> u32 {
    stored_ids(root).chain(rankings(root).ids()).max().map_or(0, |id| id.0)
}

pub(super) fn without_writing(root: &Path, listing: Listing) -> Listing {
    completed(root, listing, |id| read_file(&root.join(id.file())).ok())
}

impl Lock<'_> {
    pub(super) fn repair_index(&mut self) -> Result<Listing, Trouble> {
        let (root, path) = (self.root, self.root.join(index::FILE));
        let listing = index::read(root)?;
        if listing.is_damaged {
            let aside = self.place_aside(index::FILE);
            fs::copy(&path, &aside).map_err(Trouble::unwritable(&aside))?;
            self.reports.push(Trouble::KeptAside(aside));
        }
        let listing = completed(root, listing, |id| {
            self.read(&id.file()).map_err(|trouble| self.reports.push(trouble)).unwrap_or_default()
        });
        self.write_bytes(&path, &listing.bytes()).map(|()| listing)
    }
}

fn completed(
    root: &Path,
    mut listing: Listing,
    mut read: impl FnMut(GameId) -> Option<PastGame>,
) -> Listing {
    listing.highest = listing.highest.max(highest_in_use(root));
    let rankings = rankings(root);
    let unlisted: Vec<_> =
        stored_ids(root).filter(|id| !listing.entries.contains_key(id)).collect();
    for id in unlisted {
        let Some(mut game) = read(id) else { continue };
        // Version 1 kept these with the time, and no date but that of the file.
        if let (PastGame::Mines(game), Some(score)) = (&mut game, rankings.find(id)) {
            let standing = if score.assisted { Standing::Assisted } else { Standing::Unaided };
            (game.origin, game.no_guess) = (Origin::Played(standing), score.no_guess);
            game.recording.metadata.player = score.name.clone();
        }
        let date = game.date_mut().or_else(|| written(&root.join(id.file()))).unwrap_or_default();
        listing.entries.insert(id, Entry { id, date, summary: Summary::of(&game) });
    }
    listing
}

fn written(path: &Path) -> Option<i64> {
    Some(Timestamp::try_from(fs::metadata(path).ok()?.modified().ok()?).ok()?.as_second())
}

fn rankings(root: &Path) -> Rankings {
    read_file(&root.join(Rankings::FILE)).unwrap_or_default()
}

fn stored_ids(root: &Path) -> impl Iterator<Item = GameId> + use<> {
    file_names(&root.join("replays")).filter_map(|name| {
        let id = GameId(name.strip_suffix(".replay")?.parse().ok()?);
        // A file that the player has named is not ours to count.
        (id.file().strip_prefix("replays/") == Some(&name)).then_some(id)
    })
}
