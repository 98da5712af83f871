//! How each column ends under perfect play, as far as that is proven.

use crate::app::context::Context;
use crate::app::jobs::Findings;
use crate::four::{COLUMNS, Column, Position, Rating, Solver, Verdict};
use crate::language::Language;

pub(super) type ByColumn = [Option<Rating>; COLUMNS];

pub(super) struct Ratings {
    pub(super) known: ByColumn,
    search: Findings<(Column, Rating)>,
}

impl Ratings {
    pub(super) fn of(position: Position, context: &mut Context) -> Self {
        let search = context.think_aloud(move |cancel, report| {
            Solver::new().rate_columns(position, cancel, |column, it| report((column, it)));
        });
        Self { known: [None; COLUMNS], search }
    }

    pub(super) fn update(&mut self) {
        for (column, rating) in self.search.take() {
            self.known[column.index()] = Some(rating);
        }
    }

    /// None until all are rated.
    pub(super) fn best(&self) -> Vec<Column> {
        let merit = |column: Column| self.known[column.index()]?.merit();
        let most = Column::all().filter_map(merit).max().filter(|_| self.search.is_finished());
        Column::all().filter(|&column| most.is_some() && merit(column) == most).collect()
    }

    pub(super) fn sentence(&self, language: Language) -> String {
        let best =
            self.best().first().and_then(|&column| Some((column, self.known[column.index()]?)));
        let Some((column, Rating { verdict, length })) = best else {
            return language.columns_being_rated();
        };
        match verdict {
            Verdict::Win => language.best_wins(column, length.unwrap_or_default()),
            Verdict::Draw => language.best_draws(column),
            Verdict::Loss => language.best_defends(column, length.unwrap_or_default()),
        }
    }
}
