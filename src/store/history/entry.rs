//! What the index says of one game: enough to list, sort and filter it.

use jiff::tz::TimeZone;
use jiff::{Timestamp, civil};
use serde::{Deserialize, Serialize};

use crate::coach::review::Loss;
use crate::four;
use crate::mines::{Board, Clicks, Figures, Outcome, Standing, figures};
use crate::store::category::GameId;
use crate::store::codes::Coded;
use crate::store::envelope::Stored;
use crate::store::four_game::{FourGame, FourGameRecord, Version2FourRecord};
use crate::store::past_game::{MinesGame, PastGame, Source};
use crate::store::records::{BoardRecord, ClicksRecord, checked_millis};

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
    pub(crate) source: Source,
    pub(crate) standing: Standing,
    pub(crate) no_guess: bool,
    pub(crate) player: String,
    pub(crate) millis: u64,
    pub(crate) three_bv: u16,
    pub(crate) solved_three_bv: u16,
    pub(crate) clicks: Clicks,
    pub(crate) used_flags: bool,
    /// `None` too until the game has been graded.
    pub(crate) loss: Option<Loss>,
    /// A checksum of where the mines lie.
    layout: u32,
}

impl Summary {
    pub(super) fn of(game: &PastGame) -> Self {
        match game {
            PastGame::Mines(game) => Self::Mines(MinesSummary::of(game)),
            PastGame::Four(game) => Self::Four(game.clone()),
        }
    }

    pub(super) fn identity(&self) -> Identity {
        match self {
            &Self::Mines(MinesSummary { board, layout, millis, solved_three_bv, .. }) => {
                Identity::Mines { board, layout, millis, solved_three_bv }
            }
            Self::Four(game) => Identity::Four {
                columns: game.moves.iter().map(|column| column.index()).collect(),
                millis: game.millis,
                date: game.date,
            },
        }
    }
}

/// What a game keeps in whatever format it is saved.
#[derive(PartialEq, Eq, Hash)]
pub(super) enum Identity {
    Mines { board: Board, layout: u32, millis: u64, solved_three_bv: u16 },
    Four { columns: Vec<usize>, millis: u64, date: Option<i64> },
}

impl Entry {
    pub(in crate::store) fn of(id: GameId, game: &PastGame) -> Self {
        Self { id, date: game.date().unwrap_or_default(), summary: Summary::of(game) }
    }

    pub(crate) fn mines(&self) -> Option<&MinesSummary> {
        match &self.summary {
            Summary::Mines(game) => Some(game),
            Summary::Four(_) => None,
        }
    }

    pub(crate) fn is_imported(&self) -> bool {
        match &self.summary {
            Summary::Mines(game) => game.source == Source::Imported,
            Summary::Four(game) => game.is_imported,
        }
    }

    /// As its replay spells it, which may be not at all. `None` if it was played here.
    pub(crate) fn imported_name(&self) -> Option<&str> {
        self.is_imported().then(|| self.mines().map_or("", |game| &game.player))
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

fn shortened(name: &str) -> String {
    name.chars().take(MAX_LETTERS).collect()
}

impl MinesSummary {
    fn of(MinesGame { recording, source }: &MinesGame) -> Self {
        let field = recording.field();
        let figures = Figures::of(recording);
        Self {
            board: field.board(),
            outcome: recording.game_at_end().outcome(),
            source: *source,
            standing: recording.metadata.standing,
            no_guess: recording.metadata.no_guess,
            player: shortened(&recording.metadata.player),
            millis: recording.millis,
            three_bv: figures.three_bv as u16,
            solved_three_bv: figures.solved_three_bv as u16,
            clicks: figures.clicks,
            used_flags: figures.used_flags,
            loss: None,
            layout: crc32fast::hash(&field.to_mbf()),
        }
    }

    pub(super) fn set_player(&mut self, name: &str) {
        self.player = shortened(name);
    }

    /// Whether it counts for the rankings and the statistics.
    pub(in crate::store) fn counts(&self) -> bool {
        self.source == Source::Played && self.standing != Standing::Practice
    }

    /// Whether the board was work enough for its time to be compared.
    pub(crate) fn has_enough_three_bv(&self) -> bool {
        usize::from(self.three_bv) >= self.board.least_ranked_three_bv()
    }

    /// Whether it is a win without help that can be a record.
    pub(crate) fn is_fair_win(&self) -> bool {
        self.outcome == Some(Outcome::Won)
            && self.standing == Standing::Unaided
            && self.has_enough_three_bv()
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

/// Stored by its place, so new kinds go at the end.
#[derive(Serialize, Deserialize)]
enum SummaryRecord {
    Mines(MinesSummaryRecord),
    Version2Four(Version2FourRecord),
    Four(FourGameRecord),
}

#[derive(Serialize, Deserialize)]
struct MinesSummaryRecord {
    board: BoardRecord,
    outcome: u8,
    source_and_standing: u8,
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

impl EntryRecord {
    pub(super) fn of(entry: &Entry) -> Self {
        let summary = match &entry.summary {
            Summary::Mines(game) => SummaryRecord::Mines(MinesSummaryRecord {
                board: BoardRecord::of(game.board),
                outcome: game.outcome.to_code(),
                source_and_standing: (game.source, game.standing).to_code(),
                no_guess: game.no_guess,
                player: game.player.clone(),
                millis: game.millis,
                three_bv: game.three_bv,
                solved_three_bv: game.solved_three_bv,
                clicks: ClicksRecord::of(game.clicks),
                used_flags: game.used_flags,
                loss: game.loss.map(Loss::to_code),
                layout: game.layout,
            }),
            Summary::Four(game) => SummaryRecord::Four(game.to_record()),
        };
        Self { id: entry.id.0, date: entry.date, summary }
    }

    pub(super) fn entry(self) -> Option<Entry> {
        let summary = match self.summary {
            SummaryRecord::Mines(game) => Summary::Mines(game.summary()?),
            SummaryRecord::Version2Four(game) => Summary::Four(game.game()?),
            SummaryRecord::Four(game) => Summary::Four(FourGame::from_record(game)?),
        };
        Some(Entry { id: GameId(self.id), date: self.date, summary })
    }
}

impl MinesSummaryRecord {
    fn summary(self) -> Option<MinesSummary> {
        let (source, standing) = Coded::from_code(self.source_and_standing)?;
        Some(MinesSummary {
            board: self.board.any_board()?,
            outcome: Coded::from_code(self.outcome)?,
            source,
            standing,
            no_guess: self.no_guess,
            player: self.player,
            millis: checked_millis(self.millis)?,
            three_bv: self.three_bv,
            solved_three_bv: self.solved_three_bv,
            clicks: self.clicks.clicks()?,
            used_flags: self.used_flags,
            loss: self.loss.and_then(Loss::from_code),
            layout: self.layout,
        })
    }
}
