//! Discs on their way down. The game counts a move at once; this only delays how it looks.

use super::board::{self, CELL};
use crate::app::event::Millis;
use crate::four::{Column, ROWS};
use crate::render::Rect;

/// After `t` milliseconds a disc has fallen `t * t / INERTIA` pixels.
const INERTIA: u64 = 450;
/// Enough to keep two discs in one column apart.
const STAGGER: Millis = 130;

#[derive(Clone, Copy)]
pub(super) struct Fall {
    pub(super) column: Column,
    pub(super) row: usize,
    start: Millis,
}

impl Fall {
    fn depth(self) -> u64 {
        (ROWS - self.row) as u64 * CELL as u64
    }

    fn end(self) -> Millis {
        self.start + (self.depth() * INERTIA).isqrt()
    }

    /// `None` before it is let go.
    pub(super) fn bounds(self, now: Millis) -> Option<Rect> {
        let fallen = now.min(self.end()).checked_sub(self.start)?.pow(2) / INERTIA;
        Some(board::hole(self.column, self.row).moved(0, fallen as i32 - self.depth() as i32))
    }
}

#[derive(Default)]
pub(super) struct Falling(Vec<Fall>);

impl Falling {
    /// A disc that `waits` starts once the one before it has landed. Any other follows closely.
    pub(super) fn add(&mut self, column: Column, row: usize, waits: bool, now: Millis) {
        let start = match self.0.last() {
            Some(last) if waits => last.end(),
            Some(last) => last.start + STAGGER,
            None => now,
        };
        self.0.push(Fall { column, row, start: start.max(now) });
    }

    pub(super) fn land(&mut self, now: Millis) {
        self.0.retain(|fall| now < fall.end());
    }

    /// When the next picture is due.
    pub(super) fn next_tick(&self, now: Millis) -> Option<Millis> {
        const FRAME: Millis = 16;
        (!self.0.is_empty()).then_some(now + FRAME)
    }

    pub(super) fn falls(&self) -> &[Fall] {
        &self.0
    }
}
