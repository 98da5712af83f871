//! How each column ends under perfect play, as far as that is proven.

use std::any::Any;

use crate::app::context::Context;
use crate::app::request::Request;
use crate::four::{COLUMNS, Column, Position, Rating, Solver, Verdict};
use crate::language::Language;

pub(super) type ByColumn = [Option<Rating>; COLUMNS];

pub(super) struct Ratings {
    pub(super) known: ByColumn,
    search: Request,
}

impl Ratings {
    /// Starts the search. `held_by` finds these ratings in the screen that is asking.
    pub(super) fn of<S: Any>(
        position: Position,
        held_by: fn(&mut S) -> Option<&mut Self>,
        context: &mut Context,
    ) -> Self {
        let search = context.compute_in_parts(
            move |cancel, report| {
                Solver::new().rate_columns(position, cancel, |column, it| report((column, it)));
            },
            move |screen: &mut S, (column, rating): (Column, Rating), _| {
                if let Some(ratings) = held_by(screen) {
                    ratings.known[column.index()] = Some(rating);
                }
            },
        );
        Self { known: [None; COLUMNS], search }
    }

    /// There are none until all columns are rated.
    pub(super) fn best(&self) -> Vec<Column> {
        if self.search.is_waiting() {
            return Vec::new();
        }
        let merit = |column: Column| self.known[column.index()]?.merit();
        let Some(most) = Column::all().filter_map(merit).max() else { return Vec::new() };
        Column::all().filter(|&column| merit(column) == Some(most)).collect()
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
