//! The course, the drills and the progress page.

use super::Language;
use crate::coach::course::{Basic, Lesson};
use crate::solver::Pattern;

impl Language {
    pub(crate) fn lesson_title(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Basic(Basic::FirstClick) => self.first_click_title(),
            Lesson::Basic(Basic::Flag) => self.flag_title(),
            Lesson::Basic(Basic::SafeTile) => self.safe_tile_title(),
            Lesson::Basic(Basic::Chord) => self.chord_title(),
            Lesson::Pattern(pattern) => self.pattern_title(pattern),
            Lesson::Reduction => self.reduction_title(),
            Lesson::Guessing => self.guessing_title(),
        }
    }

    /// What stands under its first board.
    pub(crate) fn lesson(self, lesson: Lesson) -> String {
        let idea = match lesson {
            Lesson::Basic(Basic::FirstClick) => return self.first_click_task(),
            Lesson::Basic(Basic::Flag) => return self.flag_task(),
            Lesson::Basic(Basic::SafeTile) => return self.safe_tile_task(),
            Lesson::Basic(Basic::Chord) => return self.chord_task(),
            Lesson::Guessing => return self.guessing_task(),
            Lesson::Reduction => self.reduction_idea(),
            Lesson::Pattern(Pattern::Counting) => self.counting_idea(),
            Lesson::Pattern(Pattern::OneOne) => self.one_one_idea(),
            Lesson::Pattern(Pattern::OneTwo) => self.one_two_idea(),
            Lesson::Pattern(Pattern::OneTwoOne) => self.one_two_one_idea(),
            Lesson::Pattern(Pattern::OneTwoTwoOne) => self.one_two_two_one_idea(),
            Lesson::Pattern(Pattern::Hole) => self.hole_idea(),
            Lesson::Pattern(Pattern::Overlap) => self.overlap_idea(),
            Lesson::Pattern(Pattern::Chain) => self.chain_idea(),
            Lesson::Pattern(Pattern::MineCount) => self.mine_count_idea(),
        };
        self.with_example_task(&idea)
    }

    pub(crate) fn basic_done(self, basic: Basic) -> String {
        self.with_way_on(&match basic {
            Basic::FirstClick => self.first_click_done(),
            Basic::Flag => self.flag_done(),
            Basic::SafeTile => self.safe_tile_done(),
            Basic::Chord => self.chord_done(),
        })
    }
}
