//! An attempt at the day's board, and what clearing it does for the streak.
//!
//! It counts for the day whose board it is, even if it ends after midnight. A loss shows every
//! mine, so retrying and undoing are alike allowed. Only auto-play does not count.

use super::Play;
use super::round::Round;
use crate::app::context::Context;
use crate::bot::days_board::DaysBoard;
use crate::language::Language;
use crate::mines::Outcome;
use crate::store::DaysNews;

#[derive(Clone, Copy)]
pub(super) struct DaysAttempt {
    pub(super) board: DaysBoard,
    was_auto_played: bool,
}

impl DaysAttempt {
    pub(super) fn new(board: DaysBoard) -> Self {
        Self { board, was_auto_played: false }
    }

    /// Whether clearing the board would make the streak longer.
    pub(super) fn adds_a_day(self, context: &Context) -> bool {
        !self.was_auto_played && !context.days_boards.is_cleared(self.board.day)
    }

    /// What is said of the win.
    pub(super) fn praise(self, context: &Context) -> String {
        let language = context.language();
        if self.was_auto_played {
            language.days_board_auto_played()
        } else if self.board.day == context.today() {
            language.days_board_cleared(context.days_board_streak() as usize)
        } else {
            language.earlier_days_board_cleared()
        }
    }

    pub(super) fn how_to_begin(self, language: Language) -> String {
        language.days_board_begins(language.board_grade(self.board.grade))
    }
}

impl Play {
    pub(super) fn start_days_board(&mut self, board: DaysBoard, context: &mut Context) {
        self.restart(Round::of_day(board), context);
        self.board_view.set_cursor(board.start);
    }

    /// To be called when a tile has opened. `was_first` says that it began the game.
    pub(super) fn follow_days_attempt(&mut self, was_first: bool, context: &mut Context) {
        let Some(attempt) = self.round.days_attempt else { return };
        if attempt.was_auto_played {
            return;
        }
        let day = attempt.board.day;
        if was_first {
            context.note_days_board(DaysNews::Begun(day, self.game().field().clone()));
        }
        if self.game().outcome() == Some(Outcome::Won) {
            context.note_days_board(DaysNews::Cleared(day));
        }
    }

    pub(super) fn forfeit_days_attempt(&mut self, context: &mut Context) {
        if let Some(attempt) = &mut self.round.days_attempt {
            attempt.was_auto_played = true;
            context.note_days_board(DaysNews::Forfeited);
            context.say(Language::auto_play_forfeits);
        }
    }
}
