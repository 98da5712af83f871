//! A game that was won, lost or given up.
//!
//! One write ends it: [`Folder::end`] puts it beside its ticket, with no lock. One transaction then
//! moves it into the history, the rankings and the statistics. If the process dies between the two,
//! the next start makes that transaction.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::category::GameId;
use super::disk::Flush;
use super::envelope::{Stored, encode};
use super::folder::Folder;
use super::four_game::FourGame;
use super::grades::Ungraded;
use super::history::{Entry, Summary};
use super::in_progress::Resumable;
use super::lock::Lock;
use super::past_game::{PastGame, PastGameRecord};
use super::rankings::{Rankings, Score};
use super::records::DateRecord;
use super::saved_game::SavedGame;
use super::statistics::Statistics;
use super::ticket::{RANK, Ticket};
use super::transaction::Transaction;
use super::trouble::Trouble;
use crate::mines::Standing;

pub(super) const ENDED: &str = "ended";

#[derive(Clone, Debug)]
pub(crate) struct Ending {
    pub(crate) game: PastGame,
    /// Stands beside a time until the player gives another.
    pub(crate) name: String,
    /// On the player's calendar.
    pub(crate) day: Date,
}

impl Folder {
    /// Once this has run, the mines may be shown: the game has ended for good or, if that could not
    /// be written, can be resumed only as practice. It waits for no lock and no flush.
    /// [`Self::record`] must follow, and tells of any trouble.
    pub(crate) fn end(&mut self, ticket: Ticket, ending: &Ending) {
        if self.issue(ticket, Standing::Practice).is_ok() {
            self.replace(&ticket.file(ENDED), &encode(ending), Flush::Later).ok();
            self.demote(ticket, Standing::Practice).ok();
        }
        if let Some(held) = self.tickets.get_mut(&ticket) {
            held.unsaved = None;
        }
    }

    /// Gives the place in the rankings that the game has earned. After trouble that may pass, the
    /// game is in the backlog.
    pub(crate) fn record(
        &mut self,
        ticket: Ticket,
        ending: Ending,
    ) -> Result<Option<Score>, Trouble> {
        let result = self.work_off_backlog().and_then(|()| self.enter(ticket, &ending));
        if let Err(trouble) = &result {
            self.postpone(trouble.clone(), move |folder| {
                // The disk may have room again while the lock is still held.
                if !folder.has(&ticket.file(ENDED))? {
                    folder.end(ticket, &ending);
                }
                folder.backlog.late_score = folder.enter(ticket, &ending)?;
                Ok(())
            });
        }
        result
    }

    /// Records the games that earlier runs have ended and not recorded.
    pub(super) fn record_ended_games(&mut self) -> Result<(), Trouble> {
        self.complete_transaction()?;
        let mut endings = Vec::new();
        for ticket in self.tickets_with(ENDED)? {
            let name = ticket.file(ENDED);
            if !self.tickets.contains_key(&ticket) && !self.take_over(ticket)? {
                continue;
            }
            match self.read_or_set_aside::<Ending>(&name) {
                Ok(ending) => endings.extend(ending.map(|ending| (ticket, ending))),
                Err(newer @ Trouble::Newer(_)) => self.report(newer),
                Err(trouble) => return Err(trouble),
            }
            if endings.last().is_none_or(|(last, _)| *last != ticket) {
                self.tickets.remove(&ticket);
            }
        }
        endings.sort_by_key(|(_, ending)| ending.game.date());
        for (ticket, ending) in endings {
            let mut lock = self.lock()?;
            // Taking the lock may have completed the transaction that records it.
            if lock.has(&ticket.file(ENDED))? {
                lock.enter(ticket, &ending)?;
            }
        }
        Ok(())
    }

    fn enter(&mut self, ticket: Ticket, ending: &Ending) -> Result<Option<Score>, Trouble> {
        self.lock()?.enter(ticket, ending)
    }

    /// Puts the player's name on a time, and on its replay.
    pub(crate) fn rename_score(&mut self, id: GameId, name: &str) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        let mut transaction = Transaction::default();
        let mut rankings: Rankings = lock.ledger()?;
        rankings.rename(id, name.into());
        transaction.write_ledger(&rankings);
        if let Some(PastGame::Mines(mut game)) = lock.read_or_set_aside(&id.file())? {
            game.recording.metadata.player = name.into();
            let game = PastGame::Mines(game);
            transaction.replace(&id.file(), encode(&game), Flush::Now);
            lock.index_end()?.append(&[Entry::of(id, &game)], &mut transaction);
        }
        lock.commit(&transaction)
    }
}

impl Lock<'_> {
    fn enter(&mut self, ticket: Ticket, ending: &Ending) -> Result<Option<Score>, Trouble> {
        let mut transaction = Transaction::default();
        let score = match &ending.game {
            PastGame::Mines(_) => self.enter_mines(ending, &mut transaction)?,
            PastGame::Four(game) => {
                self.enter_four(game, &mut transaction)?;
                None
            }
        };
        for extension in [SavedGame::EXTENSION, FourGame::EXTENSION, ENDED, RANK] {
            transaction.remove(&ticket.file(extension));
        }
        self.commit(&transaction)?;
        self.tickets.remove(&ticket);
        Ok(score)
    }

    fn enter_mines(
        &mut self,
        ending: &Ending,
        transaction: &mut Transaction,
    ) -> Result<Option<Score>, Trouble> {
        // Rebuilding either of these rewrites the index, so they are read before its end is.
        let rankings = self.ledger_unless_newer::<Rankings>()?;
        let statistics = self.ledger_unless_newer::<Statistics>()?;
        let index = self.index_end()?;
        let entry = Entry::of(index.next_id(), &ending.game);
        transaction.replace(&entry.id.file(), encode(&ending.game), Flush::Now);
        index.append(std::slice::from_ref(&entry), transaction);

        if let Some(mut ungraded) = self.ledger_unless_newer::<Ungraded>()?
            && ungraded.add_new(&entry)
        {
            transaction.write_ledger(&ungraded);
        }
        if let Some(mut statistics) = statistics
            && statistics.count(&entry)
        {
            transaction.write_ledger(&statistics);
        }
        if let Some(mut rankings) = rankings
            && let Some(score) = Score::of(&entry, ending.name.clone(), ending.day)
            && rankings.enter(score.clone())
        {
            transaction.write_ledger(&rankings);
            return Ok(Some(score));
        }
        Ok(None)
    }

    /// A game that had ended before its moves were taken back replaces its earlier self.
    fn enter_four(
        &mut self,
        game: &FourGame,
        transaction: &mut Transaction,
    ) -> Result<(), Trouble> {
        let index = self.index_end()?;
        let mut id = index.next_id();
        if game.was_taken_back && index.is_usable() {
            for entry in self.read_index()?.entries.into_values() {
                if let Summary::Four(earlier) = &entry.summary
                    && earlier.serial == game.serial
                {
                    id = entry.id;
                }
            }
        }
        let game = PastGame::Four(game.clone());
        transaction.replace(&id.file(), encode(&game), Flush::Now);
        index.append(&[Entry::of(id, &game)], transaction);
        Ok(())
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct EndingRecord {
    game: PastGameRecord,
    name: String,
    day: DateRecord,
}

impl Stored for Ending {
    const MAGIC: &[u8; 8] = b"RMENDING";
    const VERSION: u16 = 3;
    type Record = EndingRecord;

    fn to_record(&self) -> EndingRecord {
        let day = DateRecord::of(self.day);
        EndingRecord { game: self.game.to_record(), name: self.name.clone(), day }
    }

    fn from_record(record: EndingRecord) -> Option<Self> {
        let game = PastGame::from_record(record.game)?;
        Some(Self { game, name: record.name, day: record.day.date()? })
    }
}
