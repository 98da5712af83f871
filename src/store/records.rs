//! Stored twins of the types that several files share. bincode writes no field names, so once
//! released they never change.

use serde::{Deserialize, Serialize};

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

const POINTER_ACTIONS: &[PointerAction] = {
    use PointerAction::*;
    &[Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, ChordDown, EarlyFlag]
};
const POINTER_START: PointerEvent =
    PointerEvent { millis: 0, action: PointerAction::Move, x: 0, y: 0 };

impl RecordingRecord {
    pub(super) fn of(recording: &Recording) -> Self {
        let Metadata { player, program, date, .. } = recording.metadata.clone();
        let Rules { left_click_chords, floods_sweep_flags, question_marks } = recording.rules();
        let moves = recording.moves().iter().scan(0, |before, timed| {
            let pause = timed.millis - std::mem::replace(before, timed.millis);
            Some((pause, MoveRecord::of(timed.played), ClicksRecord::of(timed.clicks)))
        });
        let mut path = recording.pointer.clone();
        path.bound();
        let pointer = path.events().iter().scan(POINTER_START, |before, &event| {
            let PointerEvent { millis, x, y, .. } = std::mem::replace(before, event);
            let (right, down) = (event.x.wrapping_sub(x), event.y.wrapping_sub(y));
            Some((event.millis - millis, code(POINTER_ACTIONS, event.action), right, down))
        });
        Self {
            player,
            program,
            date,
            rules: [left_click_chords, floods_sweep_flags, question_marks],
            field: FieldRecord::of(recording.field()),
            millis: recording.millis,
            moves: moves.collect(),
            tile_size: path.tile_size(),
            pointer: pointer.collect(),
        }
    }

    pub(super) fn recording(self) -> Option<Recording> {
        let mut millis = 0_u64;
        let moves = self.moves.iter().map(|(pause, played, clicks)| {
            millis = checked_millis(millis.checked_add(*pause)?)?;
            Some(TimedMove { millis, played: played.played(), clicks: clicks.clicks()? })
        });
        let mut last = POINTER_START;
        let events = self.pointer.iter().map(|&(pause, action, right, down)| {
            last = PointerEvent {
                millis: checked_millis(last.millis.checked_add(pause)?)?,
                action: decoded(POINTER_ACTIONS, action)?,
                x: last.x.wrapping_add(right),
                y: last.y.wrapping_add(down),
            };
            Some(last)
        });
        let [left_click_chords, floods_sweep_flags, question_marks] = self.rules;
        let rules = Rules { left_click_chords, floods_sweep_flags, question_marks };
        let mut recording =
            Recording::new(self.field.field()?, rules, moves.collect::<Option<_>>()?)?;
        recording.pointer = PointerPath::new(self.tile_size, events.collect::<Option<_>>()?)?;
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

/// The position of `value` in a list that only ever grows at its end.
pub(super) fn code<T: PartialEq>(list: &[T], value: T) -> u8 {
    list.iter().position(|other| *other == value).expect("the list names every value") as u8
}

pub(super) fn decoded<T: Copy>(list: &[T], code: u8) -> Option<T> {
    list.get(usize::from(code)).copied()
}
