//! What the index says of one game: enough to list, sort and filter it.

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use crate::coach::review::Loss;
use crate::four;
use crate::mines::{Board, Clicks, Figures, Outcome, figures};
use crate::solver::Pattern;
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
    pub(crate) loss: Option<Loss>,
    /// A checksum of where the mines lie.
    layout: u32,
}

impl Summary {
    /// It grades the move that lost, which takes about a millisecond.
    pub(super) fn of(game: &PastGame) -> Self {
        match game {
            PastGame::Mines(game) => Self::Mines(MinesSummary::of(game)),
            PastGame::Four(game) => Self::Four(game.clone()),
        }
    }

    /// What a game keeps in whatever format it is saved. Connect Four has no files of other
    /// programs.
    pub(super) fn identity(&self) -> Option<impl Eq + std::hash::Hash + use<>> {
        let Self::Mines(game) = self else { return None };
        Some((game.board, game.layout, game.millis, game.solved_three_bv))
    }
}

impl Entry {
    pub(crate) fn mines(&self) -> Option<&MinesSummary> {
        match &self.summary {
            Summary::Mines(game) => Some(game),
            Summary::Four(_) => None,
        }
    }

    pub(crate) fn millis(&self) -> u64 {
        match &self.summary {
            Summary::Mines(game) => game.millis,
            Summary::Four(game) => game.millis,
        }
    }

    /// In Connect Four that of the first seat, which is never the computer's. A draw is neither.
    pub(crate) fn outcome(&self) -> Option<Outcome> {
        match &self.summary {
            Summary::Mines(game) => game.outcome,
            Summary::Four(game) => match game.game().outcome()? {
                four::Outcome::Win(side)
                    if (side == four::Side::Second) == game.second_seat_began =>
                {
                    Some(Outcome::Won)
                }
                four::Outcome::Win(_) => Some(Outcome::Lost),
                four::Outcome::Draw => None,
            },
        }
    }

    /// A date that no calendar has counts as the start of 1970.
    pub(crate) fn local_date(&self, zone: &TimeZone) -> civil::DateTime {
        zone.to_datetime(Timestamp::from_second(self.date).unwrap_or_default())
    }
}

impl MinesSummary {
    fn of(MinesGame { recording, origin, no_guess }: &MinesGame) -> Self {
        let (field, figures) = (recording.field(), Figures::of(recording));
        Self {
            board: field.board(),
            outcome: recording.game_at_end().outcome(),
            origin: *origin,
            no_guess: *no_guess,
            player: recording.metadata.player.chars().take(MAX_LETTERS).collect(),
            millis: recording.millis,
            three_bv: figures.three_bv as u16,
            solved_three_bv: figures.solved_three_bv as u16,
            clicks: figures.clicks,
            used_flags: figures.used_flags,
            loss: Loss::of(recording, &Default::default()),
            layout: crc32fast::hash(&field.to_mbf()),
        }
    }

    /// 3BV/s.
    pub(crate) fn speed(&self) -> f64 {
        figures::speed(self.solved_three_bv.into(), self.millis)
    }

    pub(crate) fn efficiency(&self) -> f64 {
        figures::efficiency(self.solved_three_bv.into(), self.clicks)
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
    loss: Option<u8>,
    layout: u32,
}

fn losses() -> [Loss; 14] {
    let kinds = [Loss::BadLuck, Loss::PoorGuess, Loss::NeedlessGuess, Loss::WrongChord];
    std::array::from_fn(|code| match code {
        0..4 => kinds[code],
        4..13 => Loss::Blunder(Pattern::ALL[code - kinds.len()]),
        _ => Loss::OpeningGamble,
    })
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
                loss: game.loss.map(|loss| code(&losses(), loss)),
                layout: game.layout,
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
                loss: game.loss.and_then(|loss| decoded(&losses(), loss)),
                layout: game.layout,
            }),
            SummaryRecord::Four(game) => Summary::Four(FourGame::from_record(game)?),
        };
        Some(Entry { id: GameId(self.id), date: self.date, summary })
    }
}
