//! Stored twins of the types that several files share. See [`Stored`] for why they never change.

use serde::{Deserialize, Serialize};

use super::envelope::Stored;
use crate::mines::{Board, Cell, Field, Mark, Move, Recording, TimedMove};

#[derive(Serialize, Deserialize)]
pub(crate) struct BoardRecord {
    width: u8,
    height: u8,
    mines: u16,
}

impl BoardRecord {
    pub(super) fn of(board: Board) -> Self {
        Self { width: board.width(), height: board.height(), mines: board.mines() as u16 }
    }

    pub(super) fn board(&self) -> Option<Board> {
        Board::playable(self.width.into(), self.height.into(), self.mines.into()).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub(crate) struct ReplayRecord {
    board: BoardRecord,
    mines: Vec<(u8, u8)>,
    steps: Vec<StepRecord>,
}

#[derive(Serialize, Deserialize)]
struct StepRecord {
    millis: u64,
    action: Action,
    x: u8,
    y: u8,
}

#[derive(Serialize, Deserialize)]
enum Action {
    Open,
    Chord,
    Unmark,
    Flag,
    Question,
}

impl StepRecord {
    fn of(step: &TimedMove) -> Self {
        let action = match step.played {
            Move::Open(_) => Action::Open,
            Move::Chord(_) => Action::Chord,
            Move::Mark(_, Mark::None) => Action::Unmark,
            Move::Mark(_, Mark::Flag) => Action::Flag,
            Move::Mark(_, Mark::Question) => Action::Question,
        };
        Self { millis: step.millis, action, x: step.played.cell().x(), y: step.played.cell().y() }
    }

    fn step(&self) -> Option<(u64, Move)> {
        let cell = Cell::new(self.x, self.y);
        let played = match self.action {
            Action::Open => Move::Open(cell),
            Action::Chord => Move::Chord(cell),
            Action::Unmark => Move::Mark(cell, Mark::None),
            Action::Flag => Move::Mark(cell, Mark::Flag),
            Action::Question => Move::Mark(cell, Mark::Question),
        };
        Some((checked_millis(self.millis)?, played))
    }
}

/// A time that no stopwatch reaches marks a file as damaged, and sums of the rest cannot overflow.
pub(super) fn checked_millis(millis: u64) -> Option<u64> {
    const TEN_YEARS: u64 = 10 * 365 * 24 * 3600 * 1000;
    (millis <= TEN_YEARS).then_some(millis)
}

/// The position of `value` in a list that only ever grows at its end.
pub(super) fn code<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|other| *other == value).expect("the list names every value") as u8
}

pub(super) fn decoded<T: Copy>(list: &[T], code: u8) -> Option<T> {
    list.get(usize::from(code)).copied()
}

impl Stored for Recording {
    const MAGIC: &[u8; 8] = b"RMREPLAY";
    const VERSION: u16 = 1;
    type Record = ReplayRecord;

    fn to_record(&self) -> ReplayRecord {
        ReplayRecord {
            board: BoardRecord::of(self.field().board()),
            mines: self.field().mines().map(|mine| (mine.x(), mine.y())).collect(),
            steps: self.moves().iter().map(StepRecord::of).collect(),
        }
    }

    fn from_record(record: ReplayRecord) -> Option<Self> {
        let mines: Vec<Cell> = record.mines.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        let steps = record.steps.iter().map(StepRecord::step).collect::<Option<Vec<_>>>()?;
        Self::of_moves(Field::new(record.board.board()?, &mines)?, steps)
    }
}
