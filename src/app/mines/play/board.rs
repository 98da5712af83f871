//! How what a player does on the board becomes moves.

use super::Play;
use super::placing::Placing;
use super::round::Deal;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::mines::adviser::{Advised, Adviser, Help};
use crate::app::mines::command::BoardCommand;
use crate::app::mines::controls::move_for;
use crate::app::mines::dialogs::NoFairBoard;
use crate::app::screen::Command;
use crate::bot::no_guess::BoardGrade;
use crate::language::Language;
use crate::mines::Standing;
use crate::mines::{Cell, Click, Field, Mark, Move, Outcome, Position};
use crate::store::Restart;

/// Far more than fingers can do while the engine thinks.
const MAX_BACKLOG: usize = 4096;

impl BoardCommand {
    fn uses_cursor(self) -> bool {
        matches!(self, Self::MoveCursor(..) | Self::OpenAtCursor | Self::MarkAtCursor)
    }
}

impl Advised for Play {
    fn adviser(&mut self) -> &mut Adviser {
        &mut self.coach.adviser
    }

    fn follow_advice(&mut self, context: &mut Context) {
        self.point_at_hint();
        self.work_off_backlog(context);
    }
}

impl Play {
    /// Carries out a command once those before it are done.
    pub(super) fn take_in_turn(&mut self, command: BoardCommand, context: &mut Context) {
        if self.backlog.len() < MAX_BACKLOG {
            self.backlog.push_back(command);
        }
        self.work_off_backlog(context);
    }

    /// The search for a no-guess board has ended, with a `field` or without.
    pub(super) fn start_no_guess(
        &mut self,
        start: Cell,
        grade: Option<BoardGrade>,
        field: Option<Field>,
        context: &mut Context,
    ) -> Option<Command> {
        let Some(field) = field else {
            self.backlog.clear();
            self.coach.stop_auto_play();
            return Some(Command::dialog(move |_| NoFairBoard { start, grade }));
        };
        self.round.lay(field, Deal::NoGuess(grade));
        self.play(Move::Open(start), Click::Left, context);
        self.work_off_backlog(context);
        None
    }

    pub(super) fn auto_play_if_due(&mut self, context: &mut Context) {
        if self.next_auto_move().is_some_and(|due| due <= context.now()) {
            self.open_at_cursor(context);
        }
    }

    /// "H, Enter" plays the hint however fast it is typed. A click does not wait for one, but
    /// everything waits for a board that is being dealt and for a click that is being checked.
    pub(super) fn work_off_backlog(&mut self, context: &mut Context) {
        while let Some(&command) = self.backlog.front() {
            let waits_for_hint = command.uses_cursor() && self.coach.adviser.is_thinking();
            if waits_for_hint || self.dealer.is_searching() || self.coach.supervisor.is_checking() {
                return;
            }
            self.backlog.pop_front();
            self.obey(command, context);
        }
    }

    fn obey(&mut self, command: BoardCommand, context: &mut Context) {
        if self.round.is_over() && command != BoardCommand::Undo {
            return;
        }
        let is_key = matches!(command, BoardCommand::OpenAtCursor | BoardCommand::MarkAtCursor);
        if is_key && self.board_view.keys_follow_pointer() {
            let Some(cell) = self.board_view.under_pointer() else { return };
            self.board_view.set_cursor(cell);
        } else if command.uses_cursor() {
            self.board_view.show_cursor();
        }
        if let Some(start) = self.round.required_start()
            && matches!(command, BoardCommand::Hint | BoardCommand::Nudge | BoardCommand::AutoPlay)
        {
            // The engine would choose a first tile of its own.
            self.board_view.set_cursor(start);
            self.board_view.show_cursor();
            if command == BoardCommand::AutoPlay && self.game().can_open(start) {
                self.backlog.push_front(command);
                self.backlog.push_front(BoardCommand::Click(Click::Left, start));
            }
            return;
        }
        match command {
            BoardCommand::Undo => {
                self.placing = Placing::default();
                self.round.undo();
                self.coach.follow(&self.round, context);
            }
            BoardCommand::Click(click, cell) => self.click(click, cell, context),
            BoardCommand::OpenOrdinary(cell) => self.start_ordinary(cell, context),
            BoardCommand::MoveCursor(right, down) => self.board_view.move_cursor(right, down),
            BoardCommand::OpenAtCursor => self.open_at_cursor(context),
            BoardCommand::MarkAtCursor => {
                self.click(Click::Right, self.board_view.cursor(), context)
            }
            BoardCommand::Hint => {
                self.round.demote(Standing::Assisted);
                self.coach.hint(&self.round, context);
                self.point_at_hint();
            }
            BoardCommand::Nudge => {
                self.round.demote(Standing::Assisted);
                self.coach.nudge(&self.round, context);
                self.board_view.forget_pointed();
            }
            BoardCommand::WhyThisTile => {
                self.round.demote(Standing::Assisted);
                let position = Position::of(self.game());
                self.coach.adviser.ask_why::<Self>(position, &self.board_view, context);
            }
            BoardCommand::Help(Help::Tile) => self.obey(BoardCommand::Hint, context),
            BoardCommand::Help(help) => self.coach.adviser.press(help),
            BoardCommand::Explain(cell) => {
                self.coach.adviser.explain::<Self>(Position::of(self.game()), cell, context);
            }
            BoardCommand::AutoPlay => {
                self.round.demote(Standing::Practice);
                self.forfeit_days_attempt(context);
                self.coach.start_auto_play(&self.round, context);
                self.point_at_hint();
            }
        }
    }

    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        let can_move = self.is_in_sight && !self.is_paused && !self.dealer.is_searching();
        if can_move { self.coach.next_auto_move() } else { None }
    }

    fn point_at_hint(&mut self) {
        if let Some(cell) = self.coach.take_hinted(&Position::of(self.game())) {
            self.board_view.set_cursor(cell);
            self.board_view.show_cursor();
            self.board_view.forget_pointed();
        }
    }

    /// A flag does not keep Enter from playing the hint, and Enter sets those that its chord needs.
    fn open_at_cursor(&mut self, context: &mut Context) {
        let cursor = self.board_view.cursor();
        let click = self.coach.adviser.click_of_chord(&Position::of(self.game()));
        if let Some(mark @ Move::Mark(cell, _)) = click
            && cell == cursor
        {
            self.play(mark, Click::Right, context);
            self.coach.follow_flag(context);
            return self.point_at_hint();
        }
        if self.coach.hinted() == Some(cursor) && self.game().is_flagged(cursor) {
            self.play(Move::Mark(cursor, Mark::None), Click::Right, context);
        }
        // A key has no other way to chord, so it does even where a left click does not.
        let is_number = !self.game().view().is_covered(cursor);
        self.click(if is_number { Click::Chord } else { Click::Left }, cursor, context);
    }

    fn click(&mut self, click: Click, cell: Cell, context: &mut Context) {
        if self.coach.adviser.is_choosing() {
            return self.coach.adviser.explain::<Self>(Position::of(self.game()), cell, context);
        }
        let Some(played) = move_for(self.game(), click, cell, context.settings()) else { return };
        // A left click that chords counts as the chord that it is.
        let click = if click == Click::Left { played.plain_click() } else { click };
        let required_start = self.round.required_start();
        if required_start.is_some_and(|start| played != Move::Open(start)) {
            context.say(Language::begin_on_marked_tile);
        } else if self.round.deal() != Deal::NotYet || self.game().targets(played).is_empty() {
            if context.settings().coached_play && !self.coach.is_auto_playing() {
                self.play_supervised(played, click, context);
            } else {
                self.play(played, click, context);
            }
        } else if let Some(attempt) = self.round.days_attempt {
            self.dealer.search_days_board(attempt.board, context);
        } else if context.settings().no_guess {
            self.dealer.search_no_guess(self.board(), cell, context);
        } else {
            self.start_ordinary(cell, context);
        }
    }

    fn start_ordinary(&mut self, start: Cell, context: &mut Context) {
        let field = self.dealer.ordinary(self.board(), start, context);
        self.round.lay(field, Deal::Ordinary);
        self.play(Move::Open(start), Click::Left, context);
    }

    pub(super) fn play(&mut self, played: Move, click: Click, context: &mut Context) {
        self.board_view.set_cursor(played.cell());
        if self.coach.adviser.shows_map() {
            self.round.demote(Standing::Assisted);
        }
        if context.settings().coached_play {
            self.round.demote(Standing::Practice);
        }
        self.coach.supervisor.forget();
        let is_first = !self.game().has_begun();
        if self.round.play(played, click, context.now()) {
            self.follow_days_attempt(is_first, context);
            self.coach.follow(&self.round, context);
            if self.round.is_over() {
                self.keeper.record(&self.round, context);
            }
            if self.game().outcome() == Some(Outcome::Won) {
                self.ask_for_place(context);
            }
            let is_lost = self.game().outcome() == Some(Outcome::Lost);
            if is_lost && self.round.standing() == Standing::Practice {
                self.keep_slip(self.round.recording().clone(), context);
            }
            if is_lost && context.settings().controls.restart == Restart::AtOnce {
                self.restart_at_once(context);
            }
        }
    }
}
