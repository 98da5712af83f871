//! What the readers gather, before any of it is checked.

use jiff::civil::DateTime;
use jiff::tz::TimeZone;

use crate::mines::{
    Board, BoardError, Cell, Field, Metadata, PointerAction, PointerEvent, PointerPath, Recording,
    Rules,
};

const MAX_DAYS: u64 = 40;
const MAX_NAME_BYTES: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Fault {
    #[error("it is cut short in its {0}")]
    CutShort(&'static str),
    #[error("its {0} is missing or damaged")]
    Damaged(&'static str),
    #[error("its {0} {1} is unknown")]
    Unknown(&'static str, u32),
    #[error("its board is impossible: {0}")]
    Board(#[from] BoardError),
    #[error("its mines repeat, lie outside the board, or are not as many as it says")]
    Mines,
    #[error("it was played with recursive chords or flags, which cannot be replayed")]
    Recursive,
    #[error("it holds more than {} clicks, or lasts over {MAX_DAYS} days", Recording::MAX_MOVES)]
    TooLong,
    #[error("no tile is opened in it")]
    NoMove,
}

#[derive(Default)]
pub(super) struct Draft {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) mine_count: usize,
    pub(super) mines: Vec<Cell>,
    pub(super) question_marks: bool,
    /// `None` is the classic size.
    pub(super) tile_size: Option<u8>,
    pub(super) events: Vec<PointerEvent>,
    /// `None` runs from the first open tile to the last event.
    pub(super) millis: Option<u64>,
    pub(super) metadata: Metadata,
}

impl Draft {
    /// Real files step back in time now and then; such an event keeps its place.
    pub(super) fn push(&mut self, millis: u64, action: PointerAction, x: i32, y: i32) {
        let [x, y] = [x, y].map(|it| it.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        self.events.push(PointerEvent { millis: millis.max(self.last_millis()), action, x, y });
    }

    pub(super) fn last_millis(&self) -> u64 {
        self.events.last().map_or(0, |event| event.millis)
    }

    pub(super) fn board(&self) -> Result<Board, Fault> {
        Ok(Board::new(self.width, self.height, self.mine_count)?)
    }

    /// The modes that EVF and RMV share.
    pub(super) fn check_mode(mode: usize) -> Result<(), Fault> {
        if (11..=16).contains(&mode) { Err(Fault::Recursive) } else { Ok(()) }
    }

    pub(super) fn into_recording(self) -> Result<Recording, Fault> {
        let field = Field::new(self.board()?, &self.mines).ok_or(Fault::Mines)?;
        if self.last_millis().max(self.millis.unwrap_or(0)) > MAX_DAYS * 24 * 3_600_000 {
            return Err(Fault::TooLong);
        }
        let tile_size = self.tile_size.unwrap_or(PointerPath::USUAL_TILE_SIZE);
        let pointer =
            PointerPath::new(tile_size, self.events).ok_or(Fault::Damaged("tile size"))?;
        let rules = Rules { question_marks: self.question_marks, ..Rules::COMMUNITY };
        let mut recording = Recording::of_pointer(field, rules, pointer).ok_or(Fault::TooLong)?;
        let mut game = recording.game_after(0);
        if !recording.moves().iter().any(|timed| game.apply(timed.played) && game.has_begun()) {
            return Err(Fault::NoMove);
        }
        recording.millis =
            self.millis.or(recording.pointer.events().last().map(|last| last.millis)).unwrap_or(0);
        recording.metadata = self.metadata;
        Ok(recording)
    }
}

/// The numbers from 1, as EVF and RMV have them.
pub(super) const ACTIONS: [PointerAction; 9] = {
    use PointerAction::*;
    [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, EarlyFlag, ChordDown]
};

/// Text in an encoding that the file does not state.
pub(super) fn text(bytes: &[u8]) -> String {
    let bytes = &bytes[..bytes.len().min(MAX_NAME_BYTES)];
    let mut detector = chardetng::EncodingDetector::new();
    detector.feed(bytes, true);
    // Most players whose names are no ASCII are Chinese, and a name is too short to tell.
    detector
        .guess(Some(b"cn"), true)
        .decode(bytes)
        .0
        .trim_matches([' ', '\0', '\r', '\n', '\t'])
        .into()
}

/// Year, month, day, hour, minute and second on the player's clock, in seconds since 1970.
pub(super) fn local_date([year, rest @ ..]: [usize; 6]) -> Option<i64> {
    let [month, day, hour, minute, second] = rest.map(|part| i8::try_from(part).unwrap_or(-1));
    let date = DateTime::new(year.try_into().ok()?, month, day, hour, minute, second, 0).ok()?;
    Some(TimeZone::system().to_timestamp(date).ok()?.as_second())
}
