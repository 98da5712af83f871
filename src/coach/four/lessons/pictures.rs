//! What each lesson shows before it asks anything.

use super::{Lesson, game_of};
use crate::coach::four::lines::Square;
use crate::four::{Column, Game};

/// What a picture is there to show. Each has one sentence.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Point {
    ThreeInLine,
    FourWin,
    DiagonalWithGap,
    DiagonalWins,
    Threat,
    ThreatIgnored,
    ThreatBlocked,
    HiddenThreat,
    OutOfReach,
    PlayedUnder,
    LiftedToWin,
    StayedClear,
    OwnOpenPair,
    TwoThreats,
    OneBlocked,
    OtherWins,
    TheirOpenPair,
    TheirTwoThreats,
    BlockedTooLate,
    PairClosed,
    CornerLines,
    MiddleLines,
    AllCounts,
}

/// What is drawn over the discs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Marks {
    None,
    /// Every line of three, and the square that completes it.
    OpenLines,
    LinesThrough(Square),
    /// On each empty square, how many lines pass through it.
    Counts,
}

impl Lesson {
    pub(crate) fn points(self) -> &'static [Point] {
        use Point::*;
        match self {
            Self::Win => &[ThreeInLine, FourWin, DiagonalWithGap, DiagonalWins],
            Self::Block => &[Threat, ThreatIgnored, ThreatBlocked, HiddenThreat],
            Self::StayClear => &[OutOfReach, PlayedUnder, LiftedToWin, StayedClear],
            Self::MakeDoubleThreat => &[OwnOpenPair, TwoThreats, OneBlocked, OtherWins],
            Self::PreventDoubleThreat => {
                &[TheirOpenPair, TheirTwoThreats, BlockedTooLate, PairClosed]
            }
            Self::Centre => &[CornerLines, MiddleLines, AllCounts],
        }
    }
}

impl Point {
    pub(crate) fn game(self) -> Game {
        game_of(match self {
            Self::ThreeInLine => "213243",
            Self::FourWin => "2132435",
            Self::DiagonalWithGap => "75535644251445",
            Self::DiagonalWins => "755356442514456",
            Self::Threat => "122334",
            Self::ThreatIgnored => "12233475",
            Self::ThreatBlocked => "1223345",
            Self::HiddenThreat => "6725454644",
            Self::OutOfReach => "53524355",
            Self::PlayedUnder => "535243554",
            Self::LiftedToWin => "5352435544",
            Self::StayedClear => "535243553",
            Self::OwnOpenPair => "4433",
            Self::TwoThreats => "44335",
            Self::OneBlocked => "443356",
            Self::OtherWins => "4433562",
            Self::TheirOpenPair => "7443",
            Self::TheirTwoThreats => "744335",
            Self::BlockedTooLate => "74433562",
            Self::PairClosed => "74435",
            Self::CornerLines => "1",
            Self::MiddleLines => "4",
            Self::AllCounts => "",
        })
    }

    pub(crate) fn marks(self) -> Marks {
        let through_bottom_of = |index| {
            let column = Column::new(index).expect("it is on the board");
            Marks::LinesThrough(Square { column, row: 0 })
        };
        match self {
            Self::CornerLines => through_bottom_of(0),
            Self::MiddleLines => through_bottom_of(3),
            Self::AllCounts => Marks::Counts,
            _ => Marks::OpenLines,
        }
    }
}
