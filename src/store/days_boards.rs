//! Which days' boards the player has cleared.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use super::folder::Folder;
use super::ledger::Ledger;
use super::trouble::Trouble;
use crate::coach::progress::Day;
use crate::mines::Field;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct DaysBoards {
    cleared: BTreeSet<Day>,
    /// The day of the board in play, and the checksum by which a resumed game is known as that.
    begun: Option<(Day, u32)>,
}

/// One change. Storing changes lets two running copies keep each other's.
#[derive(Clone, Debug)]
pub(crate) enum DaysNews {
    Begun(Day, Field),
    /// The attempt that was begun no longer counts.
    Forfeited,
    Cleared(Day),
}

impl DaysBoards {
    pub(crate) fn note(&mut self, news: &DaysNews) {
        match news {
            DaysNews::Begun(day, field) => self.begun = Some((*day, checksum(field))),
            DaysNews::Forfeited => self.begun = None,
            DaysNews::Cleared(day) => {
                self.cleared.insert(*day);
            }
        }
    }

    pub(crate) fn is_cleared(&self, day: Day) -> bool {
        self.cleared.contains(&day)
    }

    /// The days in a row up to `today`, or up to yesterday while today's board still waits.
    pub(crate) fn streak(&self, today: Day) -> u32 {
        let last = if self.is_cleared(today) { today } else { today - 1 };
        (Day::MIN..=last).rev().take_while(|&day| self.is_cleared(day)).count() as u32
    }

    /// The day for which clearing this field would count, if it is the one that was begun.
    pub(crate) fn day_of(&self, field: &Field) -> Option<Day> {
        let (day, begun) = self.begun?;
        (begun == checksum(field)).then_some(day)
    }
}

fn checksum(field: &Field) -> u32 {
    crc32fast::hash(&field.to_mbf())
}

impl Folder {
    pub(crate) fn note_days_board(&mut self, news: &DaysNews) -> Result<(), Trouble> {
        self.update(|boards: &mut DaysBoards| boards.note(news))
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct DaysBoardsRecord {
    cleared: Vec<i32>,
    begun: Option<(i32, u32)>,
}

impl Ledger for DaysBoards {
    const FILE: &str = "days.bin";
}

impl Stored for DaysBoards {
    const MAGIC: &[u8; 8] = b"RMSTREAK";
    const VERSION: u16 = 3;
    type Record = DaysBoardsRecord;

    fn to_record(&self) -> DaysBoardsRecord {
        DaysBoardsRecord { cleared: self.cleared.iter().copied().collect(), begun: self.begun }
    }

    fn from_record(record: DaysBoardsRecord) -> Option<Self> {
        Some(Self { cleared: record.cleared.into_iter().collect(), begun: record.begun })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_streak_lasts_until_a_whole_day_is_missed() {
        let mut boards = DaysBoards::default();
        for day in [7, 11, 9, 10, 10] {
            boards.note(&DaysNews::Cleared(day));
        }
        assert_eq!([6, 7, 9, 10, 11, 12, 13].map(|day| boards.streak(day)), [0, 1, 1, 2, 3, 3, 0]);
    }
}
