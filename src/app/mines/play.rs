//! The game in play: what each order does to it.

use std::collections::VecDeque;

use super::coach::Coach;
use super::dialogs::NoFairBoard;
use super::frame::Frame;
use super::grip::Grip;
use super::round::{Deal, Round};
use crate::app::jobs::{JobId, MinesFinding, Pending, Task};
use crate::app::{Context, Millis};
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Mark, Move, Replay, position_text};
use crate::store::{Category, Request, Setting, Standing, Ticket};
use crate::ui::Mouse;

/// Far more than fingers can do while the engine thinks.
const MAX_BACKLOG: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    NewGame,
    Start(Board),
    Retry,
    Pause,
    Undo,
    /// Opens a covered cell, and chords on a number.
    Open(Cell),
    /// Starts on an ordinary board although no-guess boards are on.
    OpenOrdinary(Cell),
    Chord(Cell),
    Mark(Cell),
    MoveCursor(i8, i8),
    OpenAtCursor,
    MarkAtCursor,
    Hint,
    Map,
    AutoPlay,
    NoGuess,
    ExportPosition,
    ExportField,
}

pub(super) struct Play {
    pub(super) round: Round,
    pub(super) coach: Coach,
    pub(super) grip: Grip,
    pub(super) cursor: Cell,
    pub(super) shows_cursor: bool,
    /// The tile whose exact risk is told while the map is on.
    pub(super) pointed: Option<Cell>,
    pub(super) is_paused: bool,
    is_in_sight: bool,
    /// The search for a no-guess board, and the cell that it starts from.
    dealing: Option<(Pending, Cell)>,
    /// Orders that depend on an answer which is still to come.
    backlog: VecDeque<Order>,
    /// From `--seed`, counting up with each deal.
    next_seed: Option<u64>,
    last_replay: Option<Replay>,
}

impl Play {
    pub(super) fn new(round: Round, next_seed: Option<u64>) -> Self {
        Self {
            is_paused: round.is_in_progress(),
            round,
            coach: Coach::default(),
            grip: Grip::default(),
            cursor: Cell::new(0, 0),
            shows_cursor: false,
            pointed: None,
            is_in_sight: false,
            dealing: None,
            backlog: VecDeque::new(),
            next_seed,
            last_replay: None,
        }
    }

    pub(super) fn obey(&mut self, order: Order, context: &mut Context) {
        match order {
            Order::NewGame => {
                self.restart(Round::new(self.board(), self.next_seed.is_some()), context)
            }
            Order::Start(board) => {
                context.remember(Setting::Board(board));
                self.restart(Round::new(board, self.next_seed.is_some()), context);
            }
            Order::Retry => self.retry(context),
            Order::Pause => self.is_paused = !self.is_paused && self.round.is_in_progress(),
            Order::Map => self.toggle_map(context),
            Order::NoGuess => self.toggle_no_guess(context),
            Order::ExportPosition => {
                context.store(Request::ExportPosition(position_text(self.round.game())))
            }
            Order::ExportField => {
                context.store(Request::ExportField(self.round.game().field().clone()))
            }
            Order::Open(_) | Order::OpenAtCursor if self.is_paused => self.is_paused = false,
            _ if self.is_paused => {}
            _ if self.must_wait(order) || !self.backlog.is_empty() => {
                self.backlog.extend((self.backlog.len() < MAX_BACKLOG).then_some(order));
            }
            _ => self.act_on_board(order, context),
        }
    }

    /// "H, Enter" plays the hint however fast it is typed. A click does not wait for one.
    fn must_wait(&self, order: Order) -> bool {
        let needs_cursor =
            matches!(order, Order::OpenAtCursor | Order::MarkAtCursor | Order::MoveCursor(..));
        self.dealing.is_some() || needs_cursor && self.coach.is_thinking()
    }

    fn act_on_board(&mut self, order: Order, context: &mut Context) {
        if matches!(order, Order::OpenAtCursor | Order::MarkAtCursor | Order::MoveCursor(..)) {
            self.shows_cursor = true;
        }
        match order {
            Order::Undo => self.undo(context),
            _ if self.round.is_over() => {}
            Order::Open(cell) => self.open(cell, context),
            Order::OpenOrdinary(cell) => self.start_ordinary(cell, context),
            Order::Chord(cell) => self.play(Move::Chord(cell), context),
            Order::Mark(cell) => self.mark(cell, context),
            Order::MoveCursor(right, down) => self.move_cursor(right, down),
            Order::OpenAtCursor => self.open_at_cursor(context),
            Order::MarkAtCursor => self.mark(self.cursor, context),
            Order::Hint => {
                self.round.demote(Standing::Assisted);
                self.coach.ask_for_hint(&self.round, context);
                self.point_at_hint();
            }
            Order::AutoPlay => {
                self.round.demote(Standing::Practice);
                self.coach.start_auto_play(&self.round, context);
                self.point_at_hint();
            }
            _ => {}
        }
    }

    fn restart(&mut self, round: Round, context: &mut Context) {
        if self.round.is_in_progress() {
            self.record(context);
        }
        let cursor = Some(self.cursor).filter(|&cell| round.game().board().contains(cell));
        (self.round, self.cursor, self.pointed) = (round, cursor.unwrap_or(Cell::new(0, 0)), None);
        (self.is_paused, self.dealing) = (false, None);
        self.backlog.clear();
        self.coach.follow(&self.round, context);
    }

    /// The cursor shows where the game began: anywhere else, the first click may lose.
    fn retry(&mut self, context: &mut Context) {
        let mut moves = self.round.steps().iter().map(|step| step.played);
        let start = moves.find(
            |played| matches!(played, Move::Open(cell) if !self.round.game().can_open(*cell)),
        );
        self.restart(Round::given(self.round.game().field().clone()), context);
        if let Some(start) = start {
            (self.cursor, self.shows_cursor) = (start.cell(), true);
        }
    }

    fn undo(&mut self, context: &mut Context) {
        self.round.undo();
        self.coach.follow(&self.round, context);
    }

    fn toggle_map(&mut self, context: &mut Context) {
        self.coach.toggle_map(&self.round, context);
        if self.coach.shows_map() && self.round.is_in_progress() {
            self.round.demote(Standing::Assisted);
        }
    }

    fn toggle_no_guess(&mut self, context: &mut Context) {
        context.remember(Setting::NoGuess(!context.settings().no_guess));
        if self.round.deal() != Deal::NotYet || self.dealing.is_some() {
            context.say(context.language().no_guess_from_next_game(context.settings().no_guess));
        }
    }

    fn move_cursor(&mut self, right: i8, down: i8) {
        let moved = Cell::new(
            self.cursor.x().wrapping_add_signed(right),
            self.cursor.y().wrapping_add_signed(down),
        );
        if self.board().contains(moved) {
            self.cursor = moved;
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
        if self.coach.hinted() == Some(self.cursor) && self.round.game().is_flagged(self.cursor) {
            self.play(Move::Mark(self.cursor, Mark::None), context);
        }
        self.open(self.cursor, context);
    }

    fn open(&mut self, cell: Cell, context: &mut Context) {
        let game = self.round.game();
        if !game.view().is_covered(cell) {
            self.play(Move::Chord(cell), context);
        } else if self.round.deal() != Deal::NotYet || game.is_flagged(cell) {
            self.play(Move::Open(cell), context);
        } else if context.settings().no_guess {
            let task =
                Task::Deal { board: self.board(), start: cell, seed: self.take_seed(context) };
            self.dealing = Some((context.think(task), cell));
        } else {
            self.start_ordinary(cell, context);
        }
    }

    fn start_ordinary(&mut self, cell: Cell, context: &mut Context) {
        let mut dice = Dice::new(self.take_seed(context));
        let field = Field::deal(self.board(), cell, context.settings().opening, &mut dice);
        self.round.lay(field, Deal::Ordinary);
        self.play(Move::Open(cell), context);
    }

    fn take_seed(&mut self, context: &mut Context) -> u64 {
        let seed = self.next_seed.unwrap_or_else(|| context.dice.seed());
        self.next_seed = self.next_seed.map(|seed| seed.wrapping_add(1));
        seed
    }

    fn mark(&mut self, cell: Cell, context: &mut Context) {
        let mark = match self.round.game().mark(cell) {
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

    fn record(&mut self, context: &mut Context) {
        // First, so that no kill in between leaves a finished game to be resumed.
        self.round
            .ticket
            .take()
            .into_iter()
            .for_each(|ticket| context.store(Request::Discard(ticket)));
        let name =
            context.settings().name.clone().unwrap_or_else(|| context.language().anonymous());
        let ending = self.round.ending(name);
        self.last_replay = Some(ending.replay.clone());
        context.store(Request::Record(ending));
    }

    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.round.is_in_progress() {
            let saved = self.round.saved(context.now(), Ticket(context.dice.seed()));
            context.store(Request::Keep(saved));
        }
    }

    pub(super) fn answer(&mut self, job: JobId, finding: MinesFinding, context: &mut Context) {
        if let MinesFinding::Field(field) = finding {
            if let Some((_, start)) = self.dealing.take_if(|(pending, _)| pending.awaits(job)) {
                self.start_no_guess(field, start, context);
            }
        } else if self.coach.hear(job, finding) {
            self.point_at_hint();
        }
        while let Some(&order) = self.backlog.front().filter(|&&order| !self.must_wait(order)) {
            self.backlog.pop_front();
            self.act_on_board(order, context);
        }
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

    pub(super) fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        let before = (self.grip, self.pointed);
        let order = self.grip.follow(mouse, Frame::new(self.board()));
        if self.grip.cell() != before.0.cell() {
            self.pointed = self.grip.cell();
        }
        if self.grip != before.0 && (self.grip.is_holding() || self.coach.shows_map()) {
            context.redraw();
        }
        if let Some(order) = order {
            self.shows_cursor = false;
            self.obey(order, context);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        let is_due = self.next_auto_move().is_some_and(|due| due <= context.now());
        if is_due {
            self.point_at_hint();
            self.open_at_cursor(context);
        }
    }

    pub(super) fn next_auto_move(&self) -> Option<Millis> {
        self.coach
            .next_auto_move()
            .filter(|_| self.is_in_sight && !self.is_paused && self.dealing.is_none())
    }

    /// The clock runs only while the field can be seen, and the field is hidden while it stands.
    pub(super) fn set_in_sight(&mut self, is_in_sight: bool, now: Millis) {
        self.is_in_sight = is_in_sight;
        self.round.stopwatch.set_running(self.round.is_in_progress() && !self.is_hidden(), now);
    }

    pub(super) fn is_hidden(&self) -> bool {
        self.round.is_in_progress() && (self.is_paused || !self.is_in_sight)
    }

    pub(super) fn pause(&mut self) {
        self.is_paused = self.round.is_in_progress();
    }

    pub(super) fn let_go(&mut self) {
        self.grip.let_go();
    }

    pub(super) fn stop_auto_play(&mut self) -> bool {
        self.coach.stop_auto_play()
    }

    pub(super) fn is_dealing(&self) -> bool {
        self.dealing.is_some()
    }

    pub(super) fn board(&self) -> Board {
        self.round.game().board()
    }

    pub(super) fn category(&self, context: &Context) -> Category {
        let no_guess = match self.round.deal() {
            Deal::NotYet => context.settings().no_guess,
            deal => deal == Deal::NoGuess,
        };
        Category { level: self.board().level(), no_guess }
    }

    pub(super) fn last_replay(&self) -> Option<&Replay> {
        self.last_replay.as_ref()
    }
}
