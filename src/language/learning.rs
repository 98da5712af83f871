//! The lessons and the training.

use super::Language;
use crate::coach::exercise::{Ask, Remark, Slip};
use crate::coach::path::Chapter;

impl Language {
    pub(crate) fn chapter(self, chapter: Chapter) -> String {
        match chapter {
            Chapter::Basics => self.chapter_basics(),
            Chapter::TwoNumbers => self.chapter_two_numbers(),
            Chapter::Expert => self.chapter_expert(),
        }
    }

    pub(crate) fn question(self, ask: Ask) -> String {
        match ask {
            Ask::FirstClick => self.ask_first_click(),
            Ask::SafeTile | Ask::WholeBoard => self.ask_safe_tile(),
            Ask::Mine => self.ask_mine(),
            Ask::SafeTileOrNone => self.ask_safe_tile_or_none(),
            Ask::WrongFlag => self.ask_wrong_flag(),
            Ask::Chord => self.ask_chord(),
            Ask::SafestGuess => self.ask_safest_guess(),
        }
    }

    /// For a picture that marks the answer.
    pub(crate) fn example_question(self, ask: Ask) -> String {
        match ask {
            Ask::SafeTile => self.example_safe_tile(),
            Ask::Mine => self.example_mine(),
            Ask::Chord => self.example_chord(),
            Ask::SafestGuess => self.example_guess(),
            _ => self.question(ask),
        }
    }

    /// A few words, which the explanation follows.
    pub(crate) fn slip(self, slip: Slip) -> String {
        match slip {
            Slip::OpenedMine(_) => self.slip_opened_mine(),
            Slip::OpenedUnproven(_) | Slip::FlaggedUnproven(_) => self.slip_unproven(),
            Slip::FlaggedSafe(_) => self.slip_flagged_safe(),
            Slip::KeptFlag(_) => self.slip_kept_flag(),
            Slip::RiskierGuess(_) => self.slip_riskier_guess(),
            Slip::OverlookedSafeTile => self.slip_overlooked(),
        }
    }

    /// What a click has done, and then the question again.
    pub(crate) fn remark(self, remark: Remark, ask: Ask) -> String {
        let what = match remark {
            Remark::LeftClickOnMine(_) => return self.remark_left_click_on_mine(),
            Remark::OutsideSpot => self.remark_outside_spot(),
            Remark::OpenTile(_) => self.remark_open_tile(),
            Remark::LeftClickOnFlag => self.remark_left_click_on_flag(),
            Remark::FlagIsOnlyANote => self.remark_flag_is_a_note(),
            Remark::SafeTile(_) => self.remark_safe_tile(),
        };
        self.sentences([what, self.question(ask)])
    }
}
