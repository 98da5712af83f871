//! The whole history, with whose each game is.

use std::collections::BTreeMap;

use super::entry::Entry;
use crate::mines::Outcome;
use crate::store::folder::Folder;
use crate::store::roster::{Name, Player, Roster};
use crate::store::trouble::Trouble;

#[derive(Default, PartialEq)]
pub(crate) struct Archive {
    /// Oldest first, as are those that are `removed`.
    pub(crate) entries: Vec<Entry>,
    pub(crate) removed: Vec<Entry>,
    pub(crate) roster: Roster,
}

/// A name under which games were imported.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Signature {
    pub(crate) name: Name,
    /// The most frequent first.
    pub(crate) spellings: Vec<String>,
    pub(crate) games: usize,
    pub(crate) wins: usize,
    pub(crate) counts_as: Player,
}

impl Signature {
    pub(crate) fn is_merged(&self) -> bool {
        !matches!(&self.counts_as, Player::Other(name) if *name == self.name)
    }
}

impl Folder {
    pub(crate) fn archive(&mut self) -> Result<Archive, Trouble> {
        let all = self.all_entries()?;
        let ids = self.removed_ids();
        let (removed, entries) = all.into_iter().partition(|entry| ids.contains(&entry.id));
        Ok(Archive { entries, removed, roster: self.or_report(Self::load) })
    }

    /// Those that were played here, or imported under a name that counts as mine. Oldest first.
    pub(crate) fn my_history(&mut self) -> Result<Vec<Entry>, Trouble> {
        let Archive { mut entries, roster, .. } = self.archive()?;
        entries.retain(|entry| roster.player_of(entry) == Player::Me);
        Ok(entries)
    }
}

impl Archive {
    /// The name with the most games first.
    pub(crate) fn signatures(&self) -> Vec<Signature> {
        let mut counts = BTreeMap::<&str, (usize, usize)>::new();
        for entry in &self.entries {
            let Some(spelling) = entry.imported_name() else { continue };
            let (games, wins) = counts.entry(spelling).or_default();
            *games += 1;
            *wins += usize::from(entry.outcome() == Some(Outcome::Won));
        }
        let mut spellings: Vec<_> = counts.into_iter().collect();
        spellings.sort_by_key(|&(_, (games, _))| std::cmp::Reverse(games));

        let mut by_name = BTreeMap::<Name, Signature>::new();
        for (spelling, (games, wins)) in spellings {
            let signature =
                by_name.entry(Name::of(spelling)).or_insert_with_key(|name| Signature {
                    name: name.clone(),
                    spellings: Vec::new(),
                    games: 0,
                    wins: 0,
                    counts_as: self.roster.player_named(name),
                });
            signature.spellings.push(spelling.trim().into());
            signature.games += games;
            signature.wins += wins;
        }
        let mut signatures: Vec<_> = by_name.into_values().collect();
        signatures.sort_by_key(|signature| std::cmp::Reverse(signature.games));
        signatures
    }
}
