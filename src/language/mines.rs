//! The Minesweeper screen and its dialogs.

use super::Language;
use crate::mines::{Board, BoardError, Difficulty, Figures, Level};

impl Language {
    pub(crate) fn level(self, level: Level) -> String {
        match level {
            Level::Easy => self.easy(),
            Level::Medium => self.medium(),
            Level::Hard => self.hard(),
            Level::Custom => self.custom(),
        }
    }

    pub(crate) fn board(self, board: Board) -> String {
        self.board_size(board.width(), board.height(), board.mines())
    }

    pub(crate) fn mines_title(self, board: Board, state: Option<String>) -> String {
        let parts = [self.minesweeper(), self.level(board.level())].into_iter().chain(state);
        parts.collect::<Vec<_>>().join(" - ")
    }

    /// The few that are told after every game.
    pub(crate) fn figures(self, figures: &Figures) -> String {
        let (rate, efficiency) = (
            self.decimal(figures.speed(), 2),
            self.percent_of(&self.decimal(100.0 * figures.efficiency(), 0)),
        );
        self.game_figures(
            &self.seconds(figures.millis),
            &solved_of_all(figures),
            &rate,
            figures.clicks.total(),
            &efficiency,
        )
    }

    /// Those that say nothing of the mines.
    pub(crate) fn live_figures(self, figures: &Figures) -> String {
        self.clicks_and_path(&clicks_by_kind(figures), &self.decimal(figures.path, 0))
    }

    /// Labels and values.
    pub(crate) fn all_figures(
        self,
        figures: &Figures,
        difficulty: Difficulty,
    ) -> Vec<(String, String)> {
        let estimate =
            figures.estimated_millis().filter(|_| figures.solved_three_bv < figures.three_bv);
        let rows = [
            (self.time(), Some(self.seconds(figures.millis))),
            (self.estimated_time(), estimate.map(|millis| self.seconds(millis))),
            ("3BV".into(), Some(solved_of_all(figures))),
            ("3BV/s".into(), Some(self.decimal(figures.speed(), 3))),
            ("STNB".into(), figures.stnb().map(|stnb| self.decimal(stnb, 1))),
            (self.clicks_by_kind(), Some(clicks_by_kind(figures))),
            (self.effective_clicks(), Some(figures.effective_clicks.to_string())),
            (self.ioe(), Some(self.decimal(figures.efficiency(), 3))),
            (self.path(), Some(self.decimal(figures.path, 0))),
            (self.zini(), Some(format!("{} / {}", difficulty.zini, difficulty.human_zini))),
            (
                self.openings_and_islands(),
                Some(format!("{} / {}", difficulty.openings, difficulty.islands)),
            ),
        ];
        rows.into_iter().filter_map(|(label, value)| Some((label, value?))).collect()
    }

    pub(crate) fn no_guess_from_next_game(self, is_on: bool) -> String {
        if is_on { self.no_guess_next() } else { self.ordinary_next() }
    }

    pub(crate) fn board_error(self, error: &BoardError) -> String {
        match error {
            BoardError::Width(range) => self.width_range(*range.start(), *range.end()),
            BoardError::Height(range) => self.height_range(*range.start(), *range.end()),
            BoardError::Mines(range) => self.mines_range(*range.start(), *range.end()),
        }
    }
}

fn solved_of_all(figures: &Figures) -> String {
    let (solved, all) = (figures.solved_three_bv, figures.three_bv);
    if solved == all { all.to_string() } else { format!("{solved}/{all}") }
}

fn clicks_by_kind(Figures { clicks, .. }: &Figures) -> String {
    format!("{} + {} + {}", clicks.left, clicks.right, clicks.double)
}
