//! The Minesweeper screen and its dialogs.

use super::Language;
use crate::bot::no_guess::BoardGrade;
use crate::mines::{Board, BoardError, Difficulty, Figures, Level, View};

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

    /// Its level, or else its size in short.
    pub(crate) fn board_name(self, board: Board) -> String {
        match board.level() {
            Level::Custom => board.to_string(),
            level => self.level(level),
        }
    }

    pub(crate) fn mines_title(self, board: Board, state: Option<String>) -> String {
        self.title_of(self.level(board.level()), state)
    }

    /// `level` names the kind of board.
    pub(crate) fn title_of(self, level: String, state: Option<String>) -> String {
        match state {
            Some(state) => self.level_and_state_title(level, state),
            None => self.level_title(level),
        }
    }

    /// The few that are told after every game.
    pub(crate) fn figures(self, figures: &Figures) -> String {
        self.game_figures(
            self.seconds(figures.millis),
            solved_of_all(figures),
            self.decimal(figures.speed(), 2),
            figures.clicks.total(),
            self.percent_of(self.decimal(100.0 * figures.efficiency(), 0)),
        )
    }

    /// The same in a newcomer's words.
    pub(crate) fn plain_figures(self, figures: &Figures, view: &View) -> String {
        let time = self.seconds(figures.millis);
        let clicks = figures.clicks.total();
        if figures.solved_three_bv < figures.three_bv {
            let board = view.board();
            let opened = board.area() - view.covered_count();
            let percent = 100 * opened / (board.area() - board.mines());
            self.time_and_share(time, self.percent_of(percent.to_string()))
        } else if figures.three_bv < clicks {
            self.time_and_spare_clicks(time, clicks, figures.three_bv)
        } else {
            self.time_and_clicks(time, clicks)
        }
    }

    /// Those that say nothing of the mines.
    pub(crate) fn live_figures(self, figures: &Figures) -> String {
        self.clicks_and_path(clicks_by_kind(figures), self.decimal(figures.path, 0))
    }

    /// Labels and values.
    pub(crate) fn all_figures(
        self,
        figures: &Figures,
        difficulty: Difficulty,
    ) -> Vec<(String, String)> {
        let mut rows = vec![(self.time(), self.seconds(figures.millis))];
        if figures.solved_three_bv < figures.three_bv
            && let Some(millis) = figures.estimated_millis()
        {
            rows.push((self.estimated_time(), self.seconds(millis)));
        }
        rows.push(("3BV".into(), solved_of_all(figures)));
        rows.push(("3BV/s".into(), self.decimal(figures.speed(), 3)));
        if let Some(stnb) = figures.stnb() {
            rows.push(("STNB".into(), self.decimal(stnb, 1)));
        }
        let Difficulty { zini, human_zini, openings, islands, .. } = difficulty;
        rows.extend([
            (self.clicks_by_kind(), clicks_by_kind(figures)),
            (self.effective_clicks(), figures.effective_clicks.to_string()),
            (self.ioe(), self.decimal(figures.efficiency(), 3)),
            (self.path(), self.decimal(figures.path, 0)),
            (self.zini(), format!("{zini} / {human_zini}")),
            (self.openings_and_islands(), format!("{openings} / {islands}")),
        ]);
        rows
    }

    /// What a board of this grade asks of the player.
    pub(crate) fn board_grade(self, grade: BoardGrade) -> String {
        match grade {
            BoardGrade::Counting => self.grade_counting(),
            BoardGrade::TwoNumbers => self.grade_two_numbers(),
            BoardGrade::FewStalls => self.grade_few_stalls(),
            BoardGrade::ManyStalls => self.grade_many_stalls(),
        }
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
    let solved = figures.solved_three_bv;
    let all = figures.three_bv;
    if solved == all { all.to_string() } else { format!("{solved}/{all}") }
}

fn clicks_by_kind(Figures { clicks, .. }: &Figures) -> String {
    format!("{} + {} + {}", clicks.left, clicks.right, clicks.double)
}
