//! The columns of the list: what each says of a game, and how it sorts.

use jiff::tz::TimeZone;

use crate::four;
use crate::language::Language;
use crate::mines::{Board, Outcome};
use crate::render::Align;
use crate::store::{Entry, MinesSummary, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    Date,
    Player,
    Board,
    Outcome,
    Time,
    ThreeBv,
    Speed,
    Efficiency,
}

impl Column {
    pub(super) const ALL: [Self; 8] = [
        Self::Date,
        Self::Player,
        Self::Board,
        Self::Outcome,
        Self::Time,
        Self::ThreeBv,
        Self::Speed,
        Self::Efficiency,
    ];

    /// The first follows the last.
    pub(super) fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    pub(super) fn title(self, language: Language) -> String {
        match self {
            Self::Date => language.date_column(),
            Self::Player => language.player_column(),
            Self::Board => language.board_column(),
            Self::Outcome => language.outcome_column(),
            Self::Time => language.time(),
            Self::ThreeBv => "3BV".into(),
            Self::Speed => "3BV/s".into(),
            Self::Efficiency => "IOE".into(),
        }
    }

    /// `None` where the title says it all.
    pub(super) fn meaning(self, language: Language) -> Option<String> {
        match self {
            Self::Date | Self::Player | Self::Board | Self::Outcome | Self::Time => None,
            Self::ThreeBv => Some(language.about_three_bv()),
            Self::Speed => Some(language.about_speed()),
            Self::Efficiency => Some(language.about_ioe()),
        }
    }

    pub(super) fn align(self) -> Align {
        match self {
            Self::Date | Self::Player | Self::Board | Self::Outcome => Align::Left,
            Self::Time | Self::ThreeBv | Self::Speed | Self::Efficiency => Align::Right,
        }
    }

    /// Sorting by it puts the latest, the largest and the best games first. Players are
    /// no numbers, so for them it is the order within each.
    pub(super) fn sort_key(self, entry: &Entry) -> i64 {
        let greatest_first = |figure: fn(&MinesSummary) -> f64| {
            let millionths = 1e6 * entry.mines().map_or(0.0, figure);
            -millionths as i64
        };
        match self {
            Self::Date | Self::Player => entry.date.saturating_neg(),
            Self::Board => greatest_first(|game| by_area_then_mines(game.board) as f64),
            Self::Outcome => match entry.outcome() {
                Some(Outcome::Won) => 0,
                Some(Outcome::Lost) => 1,
                None => 2,
            },
            Self::Time => entry.millis() as i64,
            Self::ThreeBv => greatest_first(|game| game.three_bv.into()),
            Self::Speed => greatest_first(MinesSummary::speed),
            Self::Efficiency => greatest_first(MinesSummary::efficiency),
        }
    }

    /// Empty where Connect Four has no such figure.
    pub(super) fn text(
        self,
        entry: &Entry,
        player: &str,
        language: Language,
        zone: &TimeZone,
    ) -> String {
        let spell = |figure: fn(&MinesSummary) -> f64, places| match entry.mines() {
            Some(game) => language.decimal(figure(game), places),
            None => String::new(),
        };
        match self {
            Self::Date => language.date(entry.local_date(zone).date()),
            Self::Player => player.into(),
            Self::Board => board_name(entry, language),
            Self::Outcome => outcome_name(entry, language),
            Self::Time => language.decimal(entry.millis() as f64 / 1000.0, 2),
            Self::ThreeBv => spell(|game| game.three_bv.into(), 0),
            Self::Speed => spell(MinesSummary::speed, 2),
            Self::Efficiency => spell(MinesSummary::efficiency, 2),
        }
    }
}

fn by_area_then_mines(board: Board) -> usize {
    let most_mines = Board::MAX_SIDE * Board::MAX_SIDE;
    board.area() * most_mines + board.mines()
}

fn board_name(entry: &Entry, language: Language) -> String {
    entry.mines().map_or_else(|| language.connect_four(), |game| language.board_name(game.board))
}

fn outcome_name(entry: &Entry, language: Language) -> String {
    if let Summary::Four(summary) = &entry.summary
        && summary.game().outcome() == Some(four::Outcome::Draw)
    {
        return language.drawn_games();
    }
    match entry.outcome() {
        Some(Outcome::Won) => language.won_count(),
        Some(Outcome::Lost) => language.lost_games(),
        None => language.given_up_games(),
    }
}
