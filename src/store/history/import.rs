//! Games from elsewhere enter the history. They never rank, and none is added twice.

use std::collections::HashMap;
use std::ops::AddAssign;

use super::entry::{Entry, Identity, Summary};
use super::index::IndexEnd;
use crate::store::category::GameId;
use crate::store::disk::Flush;
use crate::store::envelope::encode;
use crate::store::folder::Folder;
use crate::store::grades::Ungraded;
use crate::store::lock::Lock;
use crate::store::past_game::{PastGame, Source};
use crate::store::roster::Name;
use crate::store::transaction::Transaction;
use crate::store::trouble::Trouble;

/// A transaction takes no further game once it has this much, so that the lock is soon free again.
const BYTES_AT_A_TIME: usize = 2 << 20;

/// Making one is most of the work of an import, and needs no folder.
pub(crate) struct GameToImport {
    summary: Summary,
    date: i64,
    bytes: Vec<u8>,
}

impl GameToImport {
    /// A game without a date gets `file_date`, in seconds since 1970.
    pub(crate) fn new(mut game: PastGame, file_date: i64) -> Self {
        let date = game.date().unwrap_or(file_date);
        game.set_date(date);
        match &mut game {
            PastGame::Mines(game) => game.source = Source::Imported,
            PastGame::Four(game) => game.is_imported = true,
        }
        Self { summary: Summary::of(&game), date, bytes: encode(&game) }
    }

    pub(crate) fn name(&self) -> Name {
        match &self.summary {
            Summary::Mines(game) => Name::of(&game.player),
            Summary::Four(_) => Name::of(""),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct ImportCount {
    pub(crate) added: usize,
    /// They were in the history already.
    pub(crate) known: usize,
}

impl AddAssign for ImportCount {
    fn add_assign(&mut self, other: Self) {
        self.added += other.added;
        self.known += other.known;
    }
}

/// The games of the index, kept so that an import need not read all of it for each batch.
#[derive(Default)]
pub(in crate::store) struct KnownGames {
    ids: HashMap<Identity, GameId>,
    /// They hold for as long as the index ends here.
    index: Option<IndexEnd>,
}

impl Folder {
    pub(crate) fn import(&mut self, mut games: &[GameToImport]) -> Result<ImportCount, Trouble> {
        let mut total = ImportCount::default();
        while !games.is_empty() {
            let count = self.lock()?.import_some(games)?;
            games = &games[count.added + count.known..];
            total += count;
        }
        Ok(total)
    }
}

impl Lock<'_> {
    /// Takes as many of the first games as fit one transaction.
    fn import_some(&mut self, games: &[GameToImport]) -> Result<ImportCount, Trouble> {
        let index = self.index_end()?;
        let mut known = self.take_known_games(index)?;
        let mut ungraded: Ungraded = self.ledger()?;
        let mut transaction = Transaction::default();
        let mut count = ImportCount::default();
        let mut entries = Vec::new();
        let mut written = Vec::new();
        let mut bytes = 0;
        for game in games {
            let identity = game.summary.identity();
            let id = match known.get(&identity) {
                Some(id) if written.contains(id) || self.has(&id.file())? => {
                    count.known += 1;
                    continue;
                }
                // Its replay was deleted. It comes back under its old number and entry.
                Some(&id) => id,
                None => {
                    let id = GameId(index.next_id().0.saturating_add(entries.len() as u32));
                    let entry = Entry { id, date: game.date, summary: game.summary.clone() };
                    ungraded.add_new(&entry);
                    entries.push(entry);
                    known.insert(identity, id);
                    id
                }
            };
            // The original lies elsewhere, and a flush would take longer than all the rest.
            transaction.replace(&id.file(), game.bytes.clone(), Flush::Later);
            written.push(id);
            count.added += 1;
            bytes += game.bytes.len();
            if bytes > BYTES_AT_A_TIME {
                break;
            }
        }
        let index = index.append(&entries, &mut transaction);
        if count.added > 0 {
            transaction.write_ledger(&ungraded);
            self.commit(&transaction)?;
        }
        self.known_games = KnownGames { ids: known, index: Some(index) };
        Ok(count)
    }

    fn take_known_games(&mut self, index: IndexEnd) -> Result<HashMap<Identity, GameId>, Trouble> {
        let known = std::mem::take(&mut self.known_games);
        if known.index == Some(index) {
            return Ok(known.ids);
        }
        let entries = self.read_index()?.entries.into_values();
        Ok(entries.map(|entry| (entry.summary.identity(), entry.id)).collect())
    }
}
