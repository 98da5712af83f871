//! What the index says of one game: enough to list, sort and filter it.

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use crate::mines::{Board, Clicks, Mark, Move, Outcome};
use crate::store::category::GameId;
use crate::store::envelope::Stored;
use crate::store::four_game::{FourGame, FourGameRecord};
use crate::store::past_game::{MinesGame, Origin, PastGame};
use crate::store::records::{BoardRecord, ClicksRecord, checked_millis, code, decoded};

/// Of a name. The replay has it whole.
const MAX_LETTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Entry {
    pub(crate) id: GameId,
    /// In seconds since 1970.
    pub(crate) date: i64,
    pub(crate) summary: Summary,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Summary {
    Mines(MinesSummary),
    /// It is small enough to be listed whole.
    Four(FourGame),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct MinesSummary {
    pub(crate) board: Board,
    /// `None` for a game that was given up.
    pub(crate) outcome: Option<Outcome>,
    pub(crate) origin: Origin,
    pub(crate) no_guess: bool,
    pub(crate) player: String,
    pub(crate) millis: u64,
    pub(crate) three_bv: u16,
    pub(crate) solved_three_bv: u16,
    pub(crate) clicks: Clicks,
    pub(crate) used_flags: bool,
}

impl Entry {
    pub(super) fn of(id: GameId, date: i64, game: &PastGame) -> Self {
        let summary = match game {
            PastGame::Mines(game) => Summary::Mines(MinesSummary::of(game)),
            PastGame::Four(game) => Summary::Four(game.clone()),
        };
        Self { id, date, summary }
    }

    /// A date that no calendar has counts as the start of 1970.
    pub(crate) fn local_date(&self, zone: &TimeZone) -> civil::DateTime {
        zone.to_datetime(Timestamp::from_second(self.date).unwrap_or_default())
    }
}

impl MinesSummary {
    fn of(MinesGame { recording, origin, no_guess }: &MinesGame) -> Self {
        let (mut game, field, mut used_flags) = (recording.game_after(0), recording.field(), false);
        for timed in recording.moves() {
            let has_changed = game.apply(timed.played);
            used_flags |= has_changed && matches!(timed.played, Move::Mark(_, Mark::Flag));
        }
        Self {
            board: field.board(),
            outcome: game.outcome(),
            origin: *origin,
            no_guess: *no_guess,
            player: recording.metadata.player.chars().take(MAX_LETTERS).collect(),
            millis: recording.millis,
            three_bv: field.three_bv() as u16,
            solved_three_bv: field.three_bv_where(|cell| !game.view().is_covered(cell)) as u16,
            clicks: recording.clicks(),
            used_flags,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct EntryRecord {
    id: u32,
    date: i64,
    summary: SummaryRecord,
}

#[derive(Serialize, Deserialize)]
enum SummaryRecord {
    Mines(MinesSummaryRecord),
    Four(FourGameRecord),
}

#[derive(Serialize, Deserialize)]
struct MinesSummaryRecord {
    board: BoardRecord,
    outcome: u8,
    origin: u8,
    no_guess: bool,
    player: String,
    millis: u64,
    three_bv: u16,
    solved_three_bv: u16,
    clicks: ClicksRecord,
    used_flags: bool,
}

const OUTCOMES: &[Option<Outcome>] = &[None, Some(Outcome::Won), Some(Outcome::Lost)];

impl EntryRecord {
    pub(super) fn of(entry: &Entry) -> Self {
        let summary = match &entry.summary {
            Summary::Mines(game) => SummaryRecord::Mines(MinesSummaryRecord {
                board: BoardRecord::of(game.board),
                outcome: code(OUTCOMES, game.outcome),
                origin: code(Origin::CODES, game.origin),
                no_guess: game.no_guess,
                player: game.player.clone(),
                millis: game.millis,
                three_bv: game.three_bv,
                solved_three_bv: game.solved_three_bv,
                clicks: ClicksRecord::of(game.clicks),
                used_flags: game.used_flags,
            }),
            Summary::Four(game) => SummaryRecord::Four(game.to_record()),
        };
        Self { id: entry.id.0, date: entry.date, summary }
    }

    pub(super) fn entry(self) -> Option<Entry> {
        let summary = match self.summary {
            SummaryRecord::Mines(game) => Summary::Mines(MinesSummary {
                board: game.board.any_board()?,
                outcome: decoded(OUTCOMES, game.outcome)?,
                origin: decoded(Origin::CODES, game.origin)?,
                no_guess: game.no_guess,
                player: game.player,
                millis: checked_millis(game.millis)?,
                three_bv: game.three_bv,
                solved_three_bv: game.solved_three_bv,
                clicks: game.clicks.clicks()?,
                used_flags: game.used_flags,
            }),
            SummaryRecord::Four(game) => Summary::Four(FourGame::from_record(game)?),
        };
        Some(Entry { id: GameId(self.id), date: self.date, summary })
    }
}
