//! The store keeps games; it does not judge them. It lists those that wait for the coach, hands
//! them out, and takes the results in. So no game waits for the solver to be saved.

use std::collections::BTreeMap;

use super::category::GameId;
use super::envelope::Stored;
use super::folder::Folder;
use super::history::{Entry, Summary};
use super::ledger::Ledger;
use super::past_game::Source;
use super::roster::{Player, Roster};
use super::transaction::Transaction;
use super::trouble::Trouble;
use crate::coach::grading::Grading;
use crate::coach::progress::{Day, MistakeOrigin, Progress};
use crate::mines::{Outcome, Recording, Standing};

/// For each game that waits: whether its mistakes are to become drills, if it is mine.
#[derive(Default)]
pub(super) struct Ungraded(BTreeMap<GameId, bool>);

pub(crate) struct GameToGrade {
    entry: Entry,
    pub(crate) recording: Recording,
}

impl Ungraded {
    /// Says whether the game has anything to be graded.
    pub(super) fn add_new(&mut self, entry: &Entry) -> bool {
        let Some(game) = entry.mines() else { return false };
        let makes_drills = game.standing != Standing::Practice;
        let waits = makes_drills || game.outcome == Some(Outcome::Lost);
        if waits {
            self.0.insert(entry.id, makes_drills);
        }
        waits
    }

    /// For an old game, of which only the cause of its loss is wanted.
    pub(super) fn add_old(&mut self, id: GameId) {
        self.0.entry(id).or_insert(false);
    }
}

impl Folder {
    pub(crate) fn count_ungraded(&mut self) -> Result<usize, Trouble> {
        Ok(self.load::<Ungraded>()?.0.len())
    }

    /// The latest of those that wait; none once all are graded.
    pub(crate) fn games_to_grade(&mut self, most: usize) -> Result<Vec<GameToGrade>, Trouble> {
        let mut games = Vec::new();
        let mut gone = Vec::new();
        for &id in self.load::<Ungraded>()?.0.keys().rev() {
            if games.len() == most {
                break;
            }
            let Some(game) = self.past_game(id)? else {
                gone.push(id);
                continue;
            };
            let entry = self.dated_entry(id, &game)?;
            games.extend(game.into_recording().map(|recording| GameToGrade { entry, recording }));
        }
        if !gone.is_empty() {
            self.update(|ungraded: &mut Ungraded| ungraded.0.retain(|id, _| !gone.contains(id)))?;
        }
        Ok(games)
    }

    /// A game that another copy has graded meanwhile is passed over.
    pub(crate) fn add_grades(
        &mut self,
        graded: Vec<(GameToGrade, Grading)>,
        today: Day,
    ) -> Result<(), Trouble> {
        let mut lock = self.lock()?;
        let index = lock.index_end()?;
        let mut ungraded: Ungraded = lock.ledger()?;
        let roster = lock.ledger_unless_newer::<Roster>()?.unwrap_or_default();
        let mut timings = Vec::new();
        let mut losses = Vec::new();
        let mut mistakes = Vec::new();
        for (GameToGrade { mut entry, .. }, grading) in graded {
            let Some(makes_drills) = ungraded.0.remove(&entry.id) else { continue };
            timings.extend(grading.timing.map(|timing| (entry.id, timing)));
            let is_mine = roster.player_of(&entry) == Player::Me;
            let Summary::Mines(game) = &mut entry.summary else { continue };
            if makes_drills && is_mine && !grading.mistakes.is_empty() {
                let is_imported = game.source == Source::Imported;
                mistakes.push((grading.mistakes, MistakeOrigin { is_imported, date: entry.date }));
            }
            if grading.loss.is_some() {
                game.loss = grading.loss;
                losses.push(entry);
            }
        }
        let mut transaction = Transaction::default();
        if !mistakes.is_empty()
            && let Some(mut progress) = lock.ledger_unless_newer::<Progress>()?
        {
            for (mistakes, origin) in mistakes {
                progress.add_mistakes(mistakes, origin, today);
            }
            transaction.write_ledger(&progress);
        }
        lock.write_timings(&timings, &mut transaction)?;
        index.append(&losses, &mut transaction);
        transaction.write_ledger(&ungraded);
        lock.commit(&transaction)
    }
}

impl Ledger for Ungraded {
    const FILE: &str = "ungraded.bin";
}

impl Stored for Ungraded {
    const MAGIC: &[u8; 8] = b"RMTOJUDG";
    const VERSION: u16 = 3;
    type Record = Vec<(u32, bool)>;

    fn to_record(&self) -> Self::Record {
        self.0.iter().map(|(id, &makes_drills)| (id.0, makes_drills)).collect()
    }

    fn from_record(record: Self::Record) -> Option<Self> {
        Some(Self(
            record.into_iter().map(|(id, makes_drills)| (GameId(id), makes_drills)).collect(),
        ))
    }
}
