//! What a player does on the board, and how that becomes moves. Acts take effect in the order in
//! which they were made, even when one has to wait for the engine.

use super::Play;
use super::round::Deal;
use crate::app::jobs::{JobId, MinesFinding};
use crate::app::mines::dialogs::NoFairBoard;
use crate::app::{Context, Millis};
use crate::mines::{Cell, Field, Mark, Move};
use crate::store::Standing;

/// Far more than fingers can do while the engine thinks.
const MAX_BACKLOG: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Act {
    /// Opens a covered cell, and chords on a number.
    Open(Cell),
    /// Starts on an ordinary board although no-guess boards are on.
    OpenOrdinary(Cell),
    Chord(Cell),
    Mark(Cell),
    /// Columns to the right, and rows down.
    MoveCursor(i8, i8),
    OpenAtCursor,
    MarkAtCursor,
    Undo,
    Hint,
    AutoPlay,
}

impl Act {
    fn uses_cursor(self) -> bool {
        matches!(self, Self::MoveCursor(..) | Self::OpenAtCursor | Self::MarkAtCursor)
    }
}

impl Play {
    pub(super) fn act_in_turn(&mut self, act: Act, context: &mut Context) {
        if self.backlog.len() < MAX_BACKLOG {
            self.backlog.push_back(act);
        }
        self.work_off_backlog(context);
    }

    pub(crate) fn answer(&mut self, job: JobId, finding: MinesFinding, context: &mut Context) {
        if let MinesFinding::Field(field) = finding {
            if let Some(start) = self.dealer.end_search(job) {
                self.start_no_guess(field, start, context);
            }
        } else if self.coach.hear(job, finding) {
            self.point_at_hint();
        }
        self.work_off_backlog(context);
    }

    /// "H, Enter" plays the hint however fast it is typed. A click does not wait for one.
    fn work_off_backlog(&mut self, context: &mut Context) {
        while let Some(&act) = self.backlog.front() {
            if self.dealer.is_searching() || act.uses_cursor() && self.coach.is_thinking() {
                return;
            }
            self.backlog.pop_front();
            self.act(act, context);
        }
    }

    fn act(&mut self, act: Act, context: &mut Context) {
        self.shows_cursor |= act.uses_cursor();
        match act {
            Act::Undo => {
                self.round.undo();
                self.coach.follow(&self.round, context);
            }
            _ if self.round.is_over() => {}
            Act::Open(cell) => self.open(cell, context),
            Act::OpenOrdinary(cell) => self.start_ordinary(cell, context),
            Act::Chord(cell) => self.play(Move::Chord(cell), context),
            Act::Mark(cell) => self.mark(cell, context),
            Act::MoveCursor(right, down) => self.move_cursor(right, down),
            Act::OpenAtCursor => self.open_at_cursor(context),
            Act::MarkAtCursor => self.mark(self.cursor, context),
            Act::Hint => {
                self.round.demote(Standing::Assisted);
                self.coach.ask_for_hint(&self.round, context);
                self.point_at_hint();
            }
            Act::AutoPlay => {
                self.round.demote(Standing::Practice);
                self.coach.start_auto_play(&self.round, context);
                self.point_at_hint();
            }
        }
    }

    pub(crate) fn tick(&mut self, context: &mut Context) {
        if self.next_auto_move().is_some_and(|due| due <= context.now()) {
            self.open_at_cursor(context);
        }
    }

    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        let can_move = self.is_in_sight && !self.is_paused && !self.dealer.is_searching();
        self.coach.next_auto_move().filter(|_| can_move)
    }

    fn move_cursor(&mut self, right: i8, down: i8) {
        let (x, y) =
            (self.cursor.x().wrapping_add_signed(right), self.cursor.y().wrapping_add_signed(down));
        if self.board().contains(Cell::new(x, y)) {
            self.cursor = Cell::new(x, y);
        }
        self.pointed = Some(self.cursor);
    }

    fn point_at_hint(&mut self) {
        if let Some(cell) = self.coach.hinted() {
            (self.cursor, self.shows_cursor, self.pointed) = (cell, true, None);
        }
    }

    /// A flag does not keep Enter from playing the hint.
    fn open_at_cursor(&mut self, context: &mut Context) {
        if self.coach.hinted() == Some(self.cursor) && self.game().is_flagged(self.cursor) {
            self.play(Move::Mark(self.cursor, Mark::None), context);
        }
        self.open(self.cursor, context);
    }

    fn open(&mut self, cell: Cell, context: &mut Context) {
        if !self.game().view().is_covered(cell) {
            self.play(Move::Chord(cell), context);
        } else if self.round.deal() != Deal::NotYet || self.game().is_flagged(cell) {
            self.play(Move::Open(cell), context);
        } else if context.settings().no_guess {
            self.dealer.search_no_guess(self.board(), cell, context);
        } else {
            self.start_ordinary(cell, context);
        }
    }

    fn start_ordinary(&mut self, start: Cell, context: &mut Context) {
        let field = self.dealer.ordinary(self.board(), start, context);
        self.round.lay(field, Deal::Ordinary);
        self.play(Move::Open(start), context);
    }

    fn start_no_guess(&mut self, field: Option<Field>, start: Cell, context: &mut Context) {
        let Some(field) = field else {
            self.backlog.clear();
            self.coach.stop_auto_play();
            return context.open(NoFairBoard { start });
        };
        self.round.lay(field, Deal::NoGuess);
        self.play(Move::Open(start), context);
    }

    fn mark(&mut self, cell: Cell, context: &mut Context) {
        let mark = match self.game().mark(cell) {
            Mark::None => Mark::Flag,
            Mark::Flag if context.settings().question_marks => Mark::Question,
            Mark::Flag | Mark::Question => Mark::None,
        };
        self.play(Move::Mark(cell, mark), context);
    }

    fn play(&mut self, played: Move, context: &mut Context) {
        self.cursor = played.cell();
        if self.coach.shows_map() {
            self.round.demote(Standing::Assisted);
        }
        if self.round.play(played, context.now()) {
            self.coach.follow(&self.round, context);
            if self.round.is_over() {
                self.record(context);
            }
        }
    }
}
