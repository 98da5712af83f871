//! What the readers gather, before any of it is checked.

use super::MAX_DAYS;
use super::error::{Fault, Part};
use crate::mines::{
    Board, Cell, Field, Metadata, PointerAction, PointerEvent, PointerPath, Recording, Rules,
};

const MILLIS_A_DAY: u64 = 24 * 3_600_000;

/// In the order of their codes in EVF and RMV, which count from 1.
pub(super) const ACTIONS: [PointerAction; 9] = {
    use PointerAction::*;
    [Move, LeftDown, LeftUp, RightDown, RightUp, MiddleDown, MiddleUp, EarlyFlag, ChordDown]
};

/// The place of an action in [`ACTIONS`].
pub(super) fn index_of(action: PointerAction) -> usize {
    ACTIONS.iter().position(|&listed| listed == action).expect("all are listed")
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
    /// `None` runs from the first open tile to the last event.
    pub(super) millis: Option<u64>,
    pub(super) metadata: Metadata,
    events: Vec<PointerEvent>,
    is_right_down: bool,
    /// The left button went down with Shift, and has not come up.
    is_shift_chord: bool,
}

impl Draft {
    /// Real files step back in time now and then; such an event keeps its place.
    pub(super) fn push(&mut self, millis: u64, action: PointerAction, x: i32, y: i32) {
        let [x, y] = [x, y].map(|pixels| pixels.clamp(i16::MIN.into(), i16::MAX.into()) as i16);
        let event = PointerEvent { millis: millis.max(self.last_millis()), action, x, y };
        self.events.push(event);
        match action {
            PointerAction::RightDown => self.is_right_down = true,
            PointerAction::RightUp => self.is_right_down = false,
            PointerAction::LeftUp => {
                if self.is_shift_chord && !self.is_right_down {
                    self.events.push(PointerEvent { action: PointerAction::RightUp, ..event });
                }
                self.is_shift_chord = false;
            }
            _ => {}
        }
    }

    /// A left press with Shift. Shift stands for the right button until the left one comes up.
    pub(super) fn push_shift_press(&mut self, millis: u64, x: i32, y: i32) {
        self.push(millis, PointerAction::ChordDown, x, y);
        self.is_shift_chord = true;
    }

    pub(super) fn last_millis(&self) -> u64 {
        self.events.last().map_or(0, |event| event.millis)
    }

    pub(super) fn board(&self) -> Result<Board, Fault> {
        Ok(Board::new(self.width, self.height, self.mine_count)?)
    }

    pub(super) fn into_recording(self) -> Result<Recording, Fault> {
        let field = Field::new(self.board()?, &self.mines).ok_or(Fault::Mines)?;
        if self.last_millis().max(self.millis.unwrap_or(0)) > MAX_DAYS * MILLIS_A_DAY {
            return Err(Fault::TooLong);
        }
        let tile_size = self.tile_size.unwrap_or(PointerPath::USUAL_TILE_SIZE);
        let pointer =
            PointerPath::new(tile_size, self.events).ok_or(Fault::Damaged(Part::TileSize))?;
        let rules = Rules { question_marks: self.question_marks, ..Rules::COMMUNITY };
        let mut recording =
            Recording::of_pointer(field, rules, pointer).ok_or(Fault::TooManyClicks)?;
        if !opens_a_tile(&recording) {
            return Err(Fault::NoMove);
        }
        let last_millis = recording.pointer.events().last().map_or(0, |last| last.millis);
        recording.millis = self.millis.unwrap_or(last_millis);
        recording.metadata = self.metadata;
        Ok(recording)
    }
}

fn opens_a_tile(recording: &Recording) -> bool {
    let mut game = recording.game_after(0);
    for timed in recording.moves() {
        game.apply(timed.played);
        if game.has_begun() {
            return true;
        }
    }
    false
}
