//! Where the mouse went during a game.

use super::{Board, Cell, PointerAction};

/// `x` and `y` are pixels from the board's top left corner, and may lie outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PointerEvent {
    pub(crate) millis: u64,
    pub(crate) action: PointerAction,
    pub(crate) x: i16,
    pub(crate) y: i16,
}

/// Events that never go back in time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct PointerPath {
    tile_size: u8,
    events: Vec<PointerEvent>,
}

impl Default for PointerPath {
    fn default() -> Self {
        Self { tile_size: Self::USUAL_TILE_SIZE, events: Vec::new() }
    }
}

impl PointerPath {
    pub(crate) const USUAL_TILE_SIZE: u8 = 16;
    /// What the history keeps of one game: twenty minutes of ceaseless movement.
    pub(crate) const MAX_KEPT: usize = 60_000;
    /// Our own games note a moving pointer no more often than this.
    const MIN_PAUSE: u64 = 20;

    /// `None` if tiles have no size or the events go back in time.
    pub(crate) fn new(tile_size: u8, events: Vec<PointerEvent>) -> Option<Self> {
        let is_sound = tile_size > 0 && events.is_sorted_by_key(|event| event.millis);
        is_sound.then_some(Self { tile_size, events })
    }

    pub(crate) fn tile_size(&self) -> u8 {
        self.tile_size
    }

    pub(crate) fn events(&self) -> &[PointerEvent] {
        &self.events
    }

    pub(crate) fn cell_of(&self, event: PointerEvent, board: Board) -> Option<Cell> {
        let tiles = |pixels: i16| u8::try_from(pixels.div_euclid(self.tile_size.into())).ok();
        let cell = Cell::new(tiles(event.x)?, tiles(event.y)?);
        board.contains(cell).then_some(cell)
    }

    /// Adds what happens in live play. Of quick movements the latest stands for them all.
    pub(crate) fn push(&mut self, event: PointerEvent) {
        if let [.., before, last] = &self.events[..]
            && (last.action, event.action) == (PointerAction::Move, PointerAction::Move)
            && last.millis - before.millis < Self::MIN_PAUSE
        {
            self.events.pop();
        }
        let millis = self.events.last().map_or(0, |last| last.millis).max(event.millis);
        self.events.push(PointerEvent { millis, ..event });
        self.bound();
    }

    /// Drops every other movement until at most [`Self::MAX_KEPT`] events are left. Where buttons
    /// alone are too many, the earliest go.
    pub(crate) fn bound(&mut self) {
        while self.events.len() > Self::MAX_KEPT {
            let before = self.events.len();
            let mut keeps_movement = false;
            for event in std::mem::take(&mut self.events) {
                if event.action != PointerAction::Move {
                    self.events.push(event);
                    continue;
                }
                if keeps_movement {
                    self.events.push(event);
                }
                keeps_movement = !keeps_movement;
            }
            if before - self.events.len() < before / 8 {
                self.events.drain(..before / 2);
            }
        }
    }

    /// With the clock started at `start`, and standing at 0 until then.
    pub(super) fn timed_from(mut self, start: u64) -> Self {
        for event in &mut self.events {
            event.millis = event.millis.saturating_sub(start);
        }
        self
    }

    /// The events up to `millis`.
    pub(crate) fn until(&self, millis: u64) -> &[PointerEvent] {
        &self.events[..self.events.partition_point(|event| event.millis <= millis)]
    }

    /// Forgets what happened after `millis`.
    pub(crate) fn truncate(&mut self, millis: u64) {
        self.events.truncate(self.until(millis).len());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_endless_path_stays_bounded_and_keeps_its_clicks() {
        let mut path = PointerPath::default();
        for tick in 0..200_000 {
            let action = if tick % 100 == 0 { PointerAction::LeftUp } else { PointerAction::Move };
            path.push(PointerEvent { millis: 10 * tick, action, x: 0, y: 0 });
        }
        let clicks = path.events().iter().filter(|it| it.action == PointerAction::LeftUp).count();
        assert!(path.events().len() <= PointerPath::MAX_KEPT);
        assert_eq!(clicks, 2000);
    }
}
