//! The number by which each value of an enum is stored. A released code never changes its meaning.
//! A new value does not compile until it has a code here.

use super::controls::Restart;
use super::past_game::Source;
use crate::coach::four::lessons::Lesson as FourLesson;
use crate::coach::path::Lesson;
use crate::coach::review::Loss;
use crate::four::Skill;
use crate::language::Language;
use crate::mines::{Level, Opening, Outcome, PointerAction, Standing};
use crate::render::Theme;
use crate::solver::Pattern;

pub(super) trait Coded: Sized {
    fn to_code(self) -> u8;

    /// `None` for a code that this release does not know.
    fn from_code(code: u8) -> Option<Self>;
}

/// Makes both directions of [`Coded`] from one table.
macro_rules! codes {
    ($type:ty; $($code:literal = [$($value:tt)+]),+ $(,)?) => {
        impl Coded for $type {
            fn to_code(self) -> u8 {
                match self {
                    $($($value)+ => $code,)+
                }
            }

            fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some($($value)+),)+
                    _ => None,
                }
            }
        }
    };
}

codes! { Language;
    0 = [Language::English],
    1 = [Language::German],
    2 = [Language::Chinese],
    3 = [Language::Japanese],
    4 = [Language::Korean],
    5 = [Language::Russian],
}

codes! { FourLesson;
    0 = [FourLesson::Win],
    1 = [FourLesson::Block],
    2 = [FourLesson::StayClear],
    3 = [FourLesson::MakeDoubleThreat],
    4 = [FourLesson::PreventDoubleThreat],
    5 = [FourLesson::Centre],
}

codes! { Theme;
    0 = [Theme::Classic],
    1 = [Theme::Dark],
    2 = [Theme::HighContrast],
}

codes! { Restart;
    0 = [Restart::Classic],
    1 = [Restart::Quick],
    2 = [Restart::AtOnce],
}

codes! { Opening;
    0 = [Opening::Safe],
    1 = [Opening::Zero],
}

codes! { Level;
    0 = [Level::Easy],
    1 = [Level::Medium],
    2 = [Level::Hard],
    3 = [Level::Custom],
}

codes! { Standing;
    0 = [Standing::Unaided],
    1 = [Standing::Assisted],
    2 = [Standing::Practice],
}

codes! { Option<Outcome>;
    0 = [None],
    1 = [Some(Outcome::Won)],
    2 = [Some(Outcome::Lost)],
}

codes! { Skill;
    0 = [Skill::Random],
    1 = [Skill::Easy],
    2 = [Skill::Medium],
    3 = [Skill::Hard],
    4 = [Skill::Perfect],
}

codes! { PointerAction;
    0 = [PointerAction::Move],
    1 = [PointerAction::LeftDown],
    2 = [PointerAction::LeftUp],
    3 = [PointerAction::RightDown],
    4 = [PointerAction::RightUp],
    5 = [PointerAction::MiddleDown],
    6 = [PointerAction::MiddleUp],
    7 = [PointerAction::ChordDown],
    8 = [PointerAction::EarlyFlag],
}

codes! { (Source, Standing);
    0 = [(Source::Played, Standing::Unaided)],
    1 = [(Source::Played, Standing::Assisted)],
    2 = [(Source::Played, Standing::Practice)],
    3 = [(Source::PlayedInVersion1, Standing::Assisted)],
    4 = [(Source::Imported, Standing::Unaided)],
    5 = [(Source::Imported, Standing::Assisted)],
    6 = [(Source::Imported, Standing::Practice)],
    7 = [(Source::PlayedInVersion1, Standing::Unaided)],
    8 = [(Source::PlayedInVersion1, Standing::Practice)],
}

codes! { Pattern;
    0 = [Pattern::Counting],
    1 = [Pattern::OneOne],
    2 = [Pattern::OneTwo],
    3 = [Pattern::OneTwoOne],
    4 = [Pattern::OneTwoTwoOne],
    5 = [Pattern::Hole],
    6 = [Pattern::Overlap],
    7 = [Pattern::Chain],
    8 = [Pattern::MineCount],
}

codes! { Loss;
    0 = [Loss::BadLuck],
    1 = [Loss::PoorGuess],
    2 = [Loss::NeedlessGuess],
    3 = [Loss::WrongChord],
    4 = [Loss::Blunder(Pattern::Counting)],
    5 = [Loss::Blunder(Pattern::OneOne)],
    6 = [Loss::Blunder(Pattern::OneTwo)],
    7 = [Loss::Blunder(Pattern::OneTwoOne)],
    8 = [Loss::Blunder(Pattern::OneTwoTwoOne)],
    9 = [Loss::Blunder(Pattern::Hole)],
    10 = [Loss::Blunder(Pattern::Overlap)],
    11 = [Loss::Blunder(Pattern::Chain)],
    12 = [Loss::Blunder(Pattern::MineCount)],
    13 = [Loss::OpeningGamble],
}

codes! { Lesson;
    0 = [Lesson::FirstClick],
    1 = [Lesson::Flag],
    2 = [Lesson::SafeTile],
    3 = [Lesson::Chord],
    4 = [Lesson::Counting],
    5 = [Lesson::OneOne],
    6 = [Lesson::OneTwo],
    7 = [Lesson::Reduction],
    8 = [Lesson::OneTwoOne],
    9 = [Lesson::OneTwoTwoOne],
    10 = [Lesson::Hole],
    11 = [Lesson::Overlap],
    12 = [Lesson::Chain],
    13 = [Lesson::MineCount],
    14 = [Lesson::Guessing],
    15 = [Lesson::FirstBoard],
    16 = [Lesson::CountingBoard],
    17 = [Lesson::PairsBoard],
    18 = [Lesson::RowsBoard],
    19 = [Lesson::OverlapBoard],
    20 = [Lesson::LastBoard],
    21 = [Lesson::RealGame],
}
