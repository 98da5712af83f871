//! Which games are shown, and in what order.

use crate::language::Language;
use crate::mines::{Level, Outcome};
use crate::store::{Entry, MinesSummary, Origin, Standing, Summary};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Criterion {
    Level,
    Outcome,
    Flags,
    Source,
}

/// `None` lets every game pass.
#[derive(Clone, Copy, Default)]
pub(super) struct Filter {
    /// Within that, `None` is Connect Four.
    level: Option<Option<Level>>,
    outcome: Option<Outcome>,
    used_flags: Option<bool>,
    is_imported: Option<bool>,
}

fn after<T: Copy + PartialEq>(value: Option<T>, choices: &[T]) -> Option<T> {
    let next = value
        .and_then(|value| choices.iter().position(|&it| it == value))
        .map_or(0, |index| index + 1);
    choices.get(next).copied()
}

impl Filter {
    pub(super) fn cycle(&mut self, criterion: Criterion) {
        match criterion {
            Criterion::Level => {
                self.level = after(self.level, &[&Level::ALL.map(Some)[..], &[None]].concat())
            }
            Criterion::Outcome => {
                self.outcome = after(self.outcome, &[Outcome::Won, Outcome::Lost])
            }
            Criterion::Flags => self.used_flags = after(self.used_flags, &[false, true]),
            Criterion::Source => self.is_imported = after(self.is_imported, &[false, true]),
        }
    }

    pub(super) fn label(self, criterion: Criterion, language: Language) -> String {
        let either = |choice: Option<bool>, [any, no, yes]: [String; 3]| {
            choice.map_or(any, |is_so| if is_so { yes } else { no })
        };
        match criterion {
            Criterion::Level => self.level.map_or(language.all_levels(), |it| {
                it.map_or(language.connect_four(), |it| language.level(it))
            }),
            Criterion::Outcome => either(
                self.outcome.map(|it| it == Outcome::Won),
                [language.all_outcomes(), language.lost_games(), language.won_count()],
            ),
            Criterion::Flags => either(
                self.used_flags,
                [language.any_flags(), language.without_flags(), language.with_flags()],
            ),
            Criterion::Source => either(
                self.is_imported,
                [language.all_sources(), language.played_here(), language.imported_games()],
            ),
        }
    }

    pub(super) fn passes(self, entry: &Entry) -> bool {
        let game = entry.mines();
        self.level.is_none_or(|level| level == game.map(|it| it.board.level()))
            && self.outcome.is_none_or(|outcome| entry.outcome() == Some(outcome))
            && self.used_flags.is_none_or(|used| game.is_some_and(|it| it.used_flags == used))
            && self
                .is_imported
                .is_none_or(|is_so| is_so == game.is_some_and(|it| it.origin == Origin::Imported))
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    Date,
    Board,
    Outcome,
    Time,
    ThreeBv,
    Speed,
    Efficiency,
}

impl Column {
    pub(super) const ALL: [Self; 7] = [
        Self::Date,
        Self::Board,
        Self::Outcome,
        Self::Time,
        Self::ThreeBv,
        Self::Speed,
        Self::Efficiency,
    ];

    pub(super) fn next(self) -> Self {
        after(Some(self), &Self::ALL).unwrap_or(Self::Date)
    }

    pub(super) fn title(self, language: Language) -> String {
        match self {
            Self::Date => language.date_column(),
            Self::Board => language.board_column(),
            Self::Outcome => language.outcome_column(),
            Self::Time => language.time(),
            Self::ThreeBv => "3BV".into(),
            Self::Speed => "3BV/s".into(),
            Self::Efficiency => "IOE".into(),
        }
    }

    /// The latest, the largest and the best have the least.
    pub(super) fn rank(self, entry: &Entry) -> i64 {
        let figure = |of: fn(&MinesSummary) -> f64| -(1e6 * entry.mines().map_or(0.0, of)) as i64;
        match self {
            Self::Date => entry.date.saturating_neg(),
            Self::Board => figure(|game| (game.board.area() * 10_000 + game.board.mines()) as f64),
            Self::Outcome => {
                entry.outcome().map_or(2, |outcome| i64::from(outcome == Outcome::Lost))
            }
            Self::Time => entry.millis() as i64,
            Self::ThreeBv => figure(|game| game.three_bv.into()),
            Self::Speed => figure(MinesSummary::speed),
            Self::Efficiency => figure(MinesSummary::efficiency),
        }
    }

    pub(super) fn text(self, entry: &Entry, language: Language) -> String {
        let figure = |of: fn(&MinesSummary) -> f64, places| {
            entry.mines().map(|it| language.decimal(of(it), places)).unwrap_or_default()
        };
        match (self, &entry.summary) {
            (Self::Date, _) => {
                language.date(entry.local_date(&jiff::tz::TimeZone::system()).date())
            }
            (Self::Board, Summary::Four(_)) => language.connect_four(),
            (Self::Board, Summary::Mines(game)) if game.board.level() == Level::Custom => {
                game.board.to_string()
            }
            (Self::Board, Summary::Mines(game)) => language.level(game.board.level()),
            (Self::Outcome, Summary::Four(game))
                if game.game().outcome() == Some(crate::four::Outcome::Draw) =>
            {
                language.drawn_games()
            }
            (Self::Outcome, _) => entry.outcome().map_or(language.given_up_games(), |it| {
                if it == Outcome::Won { language.won_count() } else { language.lost_games() }
            }),
            (Self::Time, _) => language.decimal(entry.millis() as f64 / 1000.0, 2),
            (Self::ThreeBv, _) => figure(|game| game.three_bv.into(), 0),
            (Self::Speed, _) => figure(MinesSummary::speed, 2),
            (Self::Efficiency, _) => figure(MinesSummary::efficiency, 2),
        }
    }
}

/// For each standard level, with flags and without: the best game by each figure, and that figure.
pub(super) fn bests(entries: &[Entry], shown: &[usize]) -> Vec<(usize, Column)> {
    let mut bests = Vec::new();
    for (level, used_flags) in [Level::Hard, Level::Medium, Level::Easy]
        .into_iter()
        .flat_map(|it| [(it, true), (it, false)])
    {
        let counts = |game: &MinesSummary| {
            let is_unaided =
                matches!(game.origin, Origin::Played(Standing::Unaided) | Origin::Imported)
                    && !game.no_guess;
            is_unaided
                && (game.board.level(), game.used_flags, game.outcome)
                    == (level, used_flags, Some(Outcome::Won))
        };
        let wins: Vec<usize> = shown
            .iter()
            .copied()
            .filter(|&index| entries[index].mines().is_some_and(counts))
            .collect();
        let best = |column: Column| {
            Some((*wins.iter().min_by_key(|&&index| column.rank(&entries[index]))?, column))
        };
        bests
            .extend([Column::Time, Column::Speed, Column::Efficiency].into_iter().filter_map(best));
    }
    bests
}
