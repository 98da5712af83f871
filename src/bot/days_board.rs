//! The day's board: the same for everyone and in every release, from the date alone.

use super::no_guess::{BoardGrade, deal_graded};
use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field};

/// From Monday to Sunday.
const WEEK: [(Board, BoardGrade); 7] = [
    (Board::known(10, 10, 14), BoardGrade::Counting),
    (Board::known(10, 10, 15), BoardGrade::TwoNumbers),
    (Board::known(12, 12, 22), BoardGrade::TwoNumbers),
    (Board::known(14, 14, 32), BoardGrade::TwoNumbers),
    (Board::known(12, 12, 24), BoardGrade::FewStalls),
    (Board::known(14, 14, 34), BoardGrade::FewStalls),
    (Board::known(14, 14, 36), BoardGrade::ManyStalls),
];
/// Day 0 was a Thursday.
const WEEKDAY_OF_DAY_0: i64 = 3;

/// What is known of a day's board before its mines are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct DaysBoard {
    /// Counted from 1 January 1970.
    pub(crate) day: i32,
    pub(crate) board: Board,
    pub(crate) grade: BoardGrade,
    /// The only tile from which it is known to need no guess.
    pub(crate) start: Cell,
    seed: u64,
}

impl DaysBoard {
    pub(crate) fn of(day: i32) -> Self {
        let (board, grade) = WEEK[(i64::from(day) + WEEKDAY_OF_DAY_0).rem_euclid(7) as usize];
        let mut dice = Dice::new(i64::from(day).cast_unsigned());
        let mut off_the_edge = |side: u8| 1 + dice.below(usize::from(side) - 2) as u8;
        let start = Cell::new(off_the_edge(board.width()), off_the_edge(board.height()));
        Self { day, board, grade, start, seed: dice.seed() }
    }

    /// `None` when cancelled.
    pub(crate) fn deal(self, cancel: &Cancel) -> Option<Field> {
        deal_graded(self.board, self.start, self.grade, &mut Dice::new(self.seed), cancel)
    }
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;
    use crate::coach::progress::day_of;

    #[test]
    fn a_date_gives_the_same_board_for_ever() {
        let monday = day_of(date(2027, 1, 4));
        let mut week = Vec::new();
        for day in monday..monday + 7 {
            let days_board = DaysBoard::of(day);
            let field = days_board.deal(&Cancel::default()).unwrap();
            let start = days_board.start;
            let grade = BoardGrade::of(&field, start).unwrap().number();
            week.push((grade, start.x(), start.y(), crc32fast::hash(&field.to_mbf())));
        }
        assert_eq!(
            week,
            [
                (1, 8, 1, 3346210619),
                (2, 7, 2, 3496175649),
                (2, 8, 5, 706814812),
                (2, 12, 1, 4249650239),
                (3, 5, 2, 2138009080),
                (3, 7, 7, 1672268441),
                (4, 9, 7, 829588928)
            ]
        );
    }
}
