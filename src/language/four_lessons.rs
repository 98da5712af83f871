//! Connect Four's lessons.

use super::Language;
use crate::coach::four::lessons::pictures::Point;
use crate::coach::four::lessons::{Lesson, Slip};

impl Language {
    pub(crate) fn four_task(self, lesson: Lesson, is_second_try: bool) -> String {
        if is_second_try { self.four_second_task(lesson) } else { self.four_first_task(lesson) }
    }

    /// Its name.
    pub(crate) fn four_lesson(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => self.four_name_win(),
            Lesson::Block => self.four_name_block(),
            Lesson::StayClear => self.four_name_stay_clear(),
            Lesson::MakeDoubleThreat => self.four_name_make_double_threat(),
            Lesson::PreventDoubleThreat => self.four_name_prevent_double_threat(),
            Lesson::Centre => self.four_name_centre(),
        }
    }

    /// The sentence under a picture.
    pub(crate) fn four_point(self, point: Point) -> String {
        match point {
            Point::ThreeInLine => self.four_point_three_in_line(),
            Point::FourWin => self.four_point_four_win(),
            Point::DiagonalWithGap => self.four_point_diagonal_with_gap(),
            Point::DiagonalWins => self.four_point_diagonal_wins(),
            Point::Threat => self.four_point_threat(),
            Point::ThreatIgnored => self.four_point_threat_ignored(),
            Point::ThreatBlocked => self.four_point_threat_blocked(),
            Point::HiddenThreat => self.four_point_hidden_threat(),
            Point::OutOfReach => self.four_point_out_of_reach(),
            Point::PlayedUnder => self.four_point_played_under(),
            Point::LiftedToWin => self.four_point_lifted_to_win(),
            Point::StayedClear => self.four_point_stayed_clear(),
            Point::OwnOpenPair => self.four_point_own_open_pair(),
            Point::TwoThreats => self.four_point_two_threats(),
            Point::OneBlocked => self.four_point_one_blocked(),
            Point::OtherWins => self.four_point_other_wins(),
            Point::TheirOpenPair => self.four_point_their_open_pair(),
            Point::TheirTwoThreats => self.four_point_their_two_threats(),
            Point::BlockedTooLate => self.four_point_blocked_too_late(),
            Point::PairClosed => self.four_point_pair_closed(),
            Point::CornerLines => self.four_point_corner_lines(),
            Point::MiddleLines => self.four_point_middle_lines(),
            Point::AllCounts => self.four_point_all_counts(),
        }
    }

    /// What is asked in each of its positions.
    fn four_first_task(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => self.four_task_win(),
            Lesson::Block => self.four_task_block(),
            Lesson::StayClear => self.four_task_stay_clear(),
            Lesson::MakeDoubleThreat => self.four_task_make_double_threat(),
            Lesson::PreventDoubleThreat => self.four_task_prevent_double_threat(),
            Lesson::Centre => self.four_task_centre(),
        }
    }

    /// Where to look, without giving the answer away.
    fn four_second_task(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => self.four_tip_win(),
            Lesson::Block => self.four_tip_block(),
            Lesson::StayClear => self.four_tip_stay_clear(),
            Lesson::MakeDoubleThreat => self.four_tip_make_double_threat(),
            Lesson::PreventDoubleThreat => self.four_tip_prevent_double_threat(),
            Lesson::Centre => self.four_tip_centre(),
        }
    }

    /// Why the move was right.
    pub(crate) fn four_praise(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => self.four_right_win(),
            Lesson::Block => self.four_right_block(),
            Lesson::StayClear => self.four_right_stay_clear(),
            Lesson::MakeDoubleThreat => self.four_right_make_double_threat(),
            Lesson::PreventDoubleThreat => self.four_right_prevent_double_threat(),
            Lesson::Centre => self.four_right_centre(),
        }
    }

    /// Why the ticked squares are right.
    pub(crate) fn four_answer(self, lesson: Lesson) -> String {
        match lesson {
            Lesson::Win => self.four_answer_win(),
            Lesson::Block => self.four_answer_block(),
            Lesson::StayClear => self.four_answer_stay_clear(),
            Lesson::MakeDoubleThreat => self.four_answer_make_double_threat(),
            Lesson::PreventDoubleThreat => self.four_answer_prevent_double_threat(),
            Lesson::Centre => self.four_answer_centre(),
        }
    }

    /// What a wrong move has led to.
    pub(crate) fn four_slip(self, slip: Slip) -> String {
        match slip {
            Slip::MissedWin => self.four_slip_missed_win(),
            Slip::MissedBlock => self.four_slip_missed_block(),
            Slip::PlayedUnder => self.four_slip_played_under(),
            Slip::OnlyOneThreat => self.four_slip_only_one_threat(),
            Slip::NoThreat => self.four_slip_no_threat(),
            Slip::AllowedDoubleThreat => self.four_slip_allowed_double_threat(),
            Slip::FewLines(count) => self.four_slip_few_lines(count),
        }
    }
}
