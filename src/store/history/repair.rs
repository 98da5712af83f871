//! Completes the index from the files in `replays`.

use jiff::Timestamp;

use super::entry::{Entry, Summary};
use super::index::{self, IndexEnd, Listing};
use crate::coach::review::Loss;
use crate::mines::{Outcome, Standing};
use crate::store::category::GameId;
use crate::store::disk::Flush;
use crate::store::folder::Folder;
use crate::store::grades::Ungraded;
use crate::store::ledger::Ledger;
use crate::store::lock::Lock;
use crate::store::past_game::{PastGame, Source};
use crate::store::rankings::Rankings;
use crate::store::trouble::Trouble;

impl Folder {
    pub(super) fn needs_repair(&self, listing: &Listing) -> Result<bool, Trouble> {
        if listing.is_damaged || listing.is_version_2 {
            return Ok(true);
        }
        if listing.entries.is_empty() {
            return Ok(!self.stored_ids()?.is_empty());
        }
        self.has(&GameId(listing.highest.saturating_add(1)).file())
    }

    /// Adds the replays that the listing lacks, and changes no file. Returns those that are
    /// damaged.
    pub(super) fn complete(&mut self, listing: &mut Listing) -> Result<Vec<GameId>, Trouble> {
        let rankings = self.rankings_if_sound()?;
        let mut damaged = Vec::new();
        listing.highest = listing.highest.max(self.highest_in_use()?);
        for id in self.stored_ids()? {
            if listing.entries.contains_key(&id) {
                continue;
            }
            match self.read::<PastGame>(&id.file()) {
                Ok(Some(game)) => {
                    let mut entry = self.dated_entry(id, &game)?;
                    add_what_version_1_ranked(&mut entry, &rankings);
                    listing.entries.insert(id, entry);
                }
                Ok(None) => {}
                Err(Trouble::Damaged(_)) => damaged.push(id),
                Err(newer @ Trouble::Newer(_)) => self.report(newer),
                Err(trouble) => return Err(trouble),
            }
        }
        Ok(damaged)
    }

    /// A replay of format version 1 has no date but that of its file.
    pub(in crate::store) fn dated_entry(
        &self,
        id: GameId,
        game: &PastGame,
    ) -> Result<Entry, Trouble> {
        let mut entry = Entry::of(id, game);
        if game.date().is_none()
            && let Some(facts) = self.facts(&id.file())?
        {
            entry.date = Timestamp::try_from(facts.modified).unwrap_or_default().as_second();
        }
        Ok(entry)
    }

    /// Counts the ranked games too, whose replays the player may have deleted.
    fn highest_in_use(&self) -> Result<u32, Trouble> {
        let ids = self.stored_ids()?.into_iter();
        Ok(ids.chain(self.rankings_if_sound()?.ids()).max().map_or(0, |id| id.0))
    }

    fn rankings_if_sound(&self) -> Result<Rankings, Trouble> {
        match self.read(Rankings::FILE) {
            Err(Trouble::Damaged(_) | Trouble::Newer(_)) => Ok(Rankings::default()),
            result => Ok(result?.unwrap_or_default()),
        }
    }

    fn stored_ids(&self) -> Result<Vec<GameId>, Trouble> {
        let mut ids = Vec::new();
        for name in self.list("replays")? {
            // A file that the player has named is not ours to count.
            if let Some(digits) = name.strip_suffix(".replay")
                && let Ok(number) = digits.parse()
                && GameId(number).file() == format!("replays/{name}")
            {
                ids.push(GameId(number));
            }
        }
        Ok(ids)
    }
}

/// Format version 1 kept a game's standing and player with its time only.
fn add_what_version_1_ranked(entry: &mut Entry, rankings: &Rankings) {
    if let Summary::Mines(game) = &mut entry.summary
        && game.source == Source::PlayedInVersion1
        && let Some(score) = rankings.find(entry.id)
    {
        game.source = Source::Played;
        game.standing = if score.assisted { Standing::Assisted } else { Standing::Unaided };
        game.no_guess = score.no_guess;
        game.set_player(&score.name);
    }
}

impl Lock<'_> {
    /// Reads only the end of the index, unless that calls for a repair.
    pub(in crate::store) fn index_end(&mut self) -> Result<IndexEnd, Trouble> {
        match self.read_index_end() {
            Ok(Some(end)) if !self.has(&end.next_id().file())? => Ok(end),
            Ok(_) => {
                let highest = self.repair_index()?.highest;
                Ok(IndexEnd { highest, length: self.facts(index::FILE)?.map(|facts| facts.length) })
            }
            Err(newer @ Trouble::Newer(_)) => {
                self.report(newer);
                Ok(IndexEnd { highest: self.highest_in_use()?, length: None })
            }
            Err(trouble) => Err(trouble),
        }
    }

    /// The index is written last, so a repair that is cut short is begun again.
    pub(in crate::store) fn repair_index(&mut self) -> Result<Listing, Trouble> {
        let mut listing = self.read_index()?;
        if listing.is_damaged {
            let aside = self.name_aside(index::FILE)?;
            let bytes = self.read_bytes(index::FILE, 0..u64::MAX)?.unwrap_or_default();
            self.replace(&aside, &bytes, Flush::Now)?;
            let report = Trouble::KeptAside(self.path(&aside));
            self.report(report);
        }
        for id in self.complete(&mut listing)? {
            self.read_or_set_aside::<PastGame>(&id.file())?;
        }
        let ungraded = ungraded_losses(&listing);
        if !ungraded.is_empty() {
            self.update_ledger(|waiting: &mut Ungraded| {
                for id in ungraded {
                    waiting.add_old(id);
                }
            })?;
        }
        self.replace(index::FILE, &listing.bytes(), Flush::Now)?;
        Ok(listing)
    }
}

/// Those whose cause is unknown, and those that version 2 may have blamed on the player unfairly.
fn ungraded_losses(listing: &Listing) -> Vec<GameId> {
    let mut ids = Vec::new();
    for entry in listing.entries.values() {
        let Some(game) = entry.mines() else { continue };
        let is_wanted = match game.loss {
            None => game.outcome == Some(Outcome::Lost),
            Some(Loss::NeedlessGuess | Loss::PoorGuess) => listing.is_version_2,
            Some(_) => false,
        };
        if is_wanted {
            ids.push(entry.id);
        }
    }
    ids
}
