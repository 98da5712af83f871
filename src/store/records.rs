//! Stored twins of the types that several files share. bincode writes no field names, so once
//! released they never change.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::codes::Coded;
use crate::mines::{
    Board, Cell, Clicks, Field, Mark, Metadata, Move, PointerAction, PointerEvent, PointerPath,
    Recording, Rules, TimedMove,
};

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

    /// Other programs' boards may be larger than those that the window deals.
    pub(super) fn any_board(&self) -> Option<Board> {
        Board::new(self.width.into(), self.height.into(), self.mines.into()).ok()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FieldRecord {
    board: BoardRecord,
    mines: Vec<(u8, u8)>,
}

impl FieldRecord {
    fn of(field: &Field) -> Self {
        let mines = field.mines().map(|mine| (mine.x(), mine.y())).collect();
        Self { board: BoardRecord::of(field.board()), mines }
    }

    pub(super) fn field(&self) -> Option<Field> {
        let mines: Vec<Cell> = self.mines.iter().map(|&(x, y)| Cell::new(x, y)).collect();
        Field::new(self.board.any_board()?, &mines)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct MoveRecord {
    kind: MoveKind,
    x: u8,
    y: u8,
}

/// Stored by its place, so new kinds go at the end.
#[derive(Serialize, Deserialize)]
enum MoveKind {
    Open,
    Chord,
    Unmark,
    Flag,
    Question,
}

impl MoveRecord {
    fn of(played: Move) -> Self {
        let kind = match played {
            Move::Open(_) => MoveKind::Open,
            Move::Chord(_) => MoveKind::Chord,
            Move::Mark(_, Mark::None) => MoveKind::Unmark,
            Move::Mark(_, Mark::Flag) => MoveKind::Flag,
            Move::Mark(_, Mark::Question) => MoveKind::Question,
        };
        Self { kind, x: played.cell().x(), y: played.cell().y() }
    }

    pub(super) fn played(&self) -> Move {
        let cell = Cell::new(self.x, self.y);
        match self.kind {
            MoveKind::Open => Move::Open(cell),
            MoveKind::Chord => Move::Chord(cell),
            MoveKind::Unmark => Move::Mark(cell, Mark::None),
            MoveKind::Flag => Move::Mark(cell, Mark::Flag),
            MoveKind::Question => Move::Mark(cell, Mark::Question),
        }
    }
}

/// Left, right and double.
#[derive(Serialize, Deserialize)]
pub(super) struct ClicksRecord([u32; 3]);

impl ClicksRecord {
    pub(super) fn of(clicks: Clicks) -> Self {
        Self([clicks.left, clicks.right, clicks.double])
    }

    /// Counts that nobody reaches mark a file as damaged, so that counting on cannot overflow.
    pub(super) fn clicks(&self) -> Option<Clicks> {
        let [left, right, double] = self.0;
        self.0.iter().all(|&count| count < 1 << 30).then_some(Clicks { left, right, double })
    }
}

/// Times and the pointer's places are differences from the entry before, which take a byte each.
#[derive(Serialize, Deserialize)]
pub(crate) struct RecordingRecord {
    player: String,
    program: String,
    date: Option<i64>,
    /// A left click chords; floods sweep flags; question marks.
    rules: [bool; 3],
    field: FieldRecord,
    millis: u64,
    moves: Vec<(u64, MoveRecord, ClicksRecord)>,
    tile_size: u8,
    pointer: Vec<(u64, u8, i16, i16)>,
}

const POINTER_START: PointerEvent =
    PointerEvent { millis: 0, action: PointerAction::Move, x: 0, y: 0 };

impl RecordingRecord {
    pub(super) fn of(recording: &Recording) -> Self {
        let Metadata { player, program, date, .. } = recording.metadata.clone();
        let Rules { left_click_chords, floods_sweep_flags, question_marks } = recording.rules();
        let mut moves = Vec::new();
        let mut last_millis = 0;
        for timed in recording.moves() {
            let pause = timed.millis - last_millis;
            moves.push((pause, MoveRecord::of(timed.played), ClicksRecord::of(timed.clicks)));
            last_millis = timed.millis;
        }
        let mut path = recording.pointer.clone();
        path.bound();
        let mut pointer = Vec::new();
        let mut last = POINTER_START;
        for &event in path.events() {
            let right = event.x.wrapping_sub(last.x);
            let down = event.y.wrapping_sub(last.y);
            pointer.push((event.millis - last.millis, event.action.to_code(), right, down));
            last = event;
        }
        Self {
            player,
            program,
            date,
            rules: [left_click_chords, floods_sweep_flags, question_marks],
            field: FieldRecord::of(recording.field()),
            millis: recording.millis,
            moves,
            tile_size: path.tile_size(),
            pointer,
        }
    }

    pub(super) fn recording(self) -> Option<Recording> {
        let mut moves = Vec::new();
        let mut millis = 0_u64;
        for (pause, played, clicks) in &self.moves {
            millis = checked_millis(millis.checked_add(*pause)?)?;
            moves.push(TimedMove { millis, played: played.played(), clicks: clicks.clicks()? });
        }
        let mut events = Vec::new();
        let mut last = POINTER_START;
        for &(pause, action, right, down) in &self.pointer {
            last = PointerEvent {
                millis: checked_millis(last.millis.checked_add(pause)?)?,
                action: PointerAction::from_code(action)?,
                x: last.x.wrapping_add(right),
                y: last.y.wrapping_add(down),
            };
            events.push(last);
        }
        let [left_click_chords, floods_sweep_flags, question_marks] = self.rules;
        let rules = Rules { left_click_chords, floods_sweep_flags, question_marks };
        let mut recording = Recording::new(self.field.field()?, rules, moves)?;
        recording.pointer = PointerPath::new(self.tile_size, events)?;
        recording.millis = checked_millis(self.millis)?;
        recording.metadata = Metadata {
            player: self.player,
            program: self.program,
            date: self.date,
            ..Metadata::default()
        };
        Some(recording)
    }
}

/// A time that no stopwatch reaches marks a file as damaged, and sums of the rest cannot overflow.
pub(super) fn checked_millis(millis: u64) -> Option<u64> {
    const TEN_YEARS: u64 = 10 * 365 * 24 * 3600 * 1000;
    (millis <= TEN_YEARS).then_some(millis)
}

#[derive(Serialize, Deserialize)]
pub(super) struct DateRecord(i16, i8, i8);

impl DateRecord {
    pub(super) fn of(date: Date) -> Self {
        Self(date.year(), date.month(), date.day())
    }

    pub(super) fn date(&self) -> Option<Date> {
        Date::new(self.0, self.1, self.2).ok()
    }
}
