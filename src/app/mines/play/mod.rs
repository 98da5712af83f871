//! The game in play, from its start to its entry in the records.

mod acts;
mod coach;
mod dealer;
mod grip;
mod menus;
mod round;
mod screen;

use std::collections::VecDeque;

use super::scene::Frame;
use crate::app::{Context, Launch, Millis, Start};
use crate::mines::{Board, Cell, Game, Recording, position_text};
use crate::store::{Category, Request, SavedGame, Setting, Standing, Ticket};
use crate::ui::Mouse;
pub(crate) use acts::Act;
use coach::Coach;
use dealer::Dealer;
use grip::Grip;
use round::{Deal, Round};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    NewGame,
    Start(Board),
    Retry,
    Pause,
    Map,
    NoGuess,
    ExportPosition,
    ExportField,
    Act(Act),
}

pub(super) struct Play {
    round: Round,
    dealer: Dealer,
    coach: Coach,
    grip: Grip,
    cursor: Cell,
    shows_cursor: bool,
    /// The tile whose exact risk is told while the map is on.
    pointed: Option<Cell>,
    is_paused: bool,
    is_in_sight: bool,
    /// Acts that depend on an answer which is still to come.
    backlog: VecDeque<Act>,
    last_replay: Option<Recording>,
}

impl Play {
    pub(super) fn new(launch: Launch, saved: Option<SavedGame>, last_board: Board) -> Self {
        let dealer = Dealer::new(launch.seed);
        let round = match (launch.start, saved) {
            (Start::Field(field), _) => Round::given(field),
            (_, Some(saved)) => Round::resumed(saved),
            _ => dealer.new_round(last_board),
        };
        Self {
            is_paused: round.is_in_progress(),
            round,
            dealer,
            coach: Coach::default(),
            grip: Grip::default(),
            cursor: Cell::new(0, 0),
            shows_cursor: false,
            pointed: None,
            is_in_sight: false,
            backlog: VecDeque::new(),
            last_replay: None,
        }
    }

    pub(super) fn obey(&mut self, order: Order, context: &mut Context) {
        let game = self.round.game();
        match order {
            Order::NewGame => self.restart(self.dealer.new_round(game.board()), context),
            Order::Start(board) => {
                context.remember(Setting::Board(board));
                self.restart(self.dealer.new_round(board), context);
            }
            Order::Retry => self.retry(context),
            Order::Pause if self.is_paused => self.is_paused = false,
            Order::Pause => self.pause(),
            Order::Map => self.toggle_map(context),
            Order::NoGuess => self.toggle_no_guess(context),
            Order::ExportPosition => context.store(Request::ExportPosition(position_text(game))),
            Order::ExportField => context.store(Request::ExportField(game.field().clone())),
            Order::Act(act) if self.is_paused => {
                self.is_paused = !matches!(act, Act::Open(_) | Act::OpenAtCursor)
            }
            Order::Act(act) => self.act_in_turn(act, context),
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        let before = self.grip;
        let order = self.grip.follow(mouse, Frame::new(self.board()));
        if self.grip.cell() != before.cell() {
            self.pointed = self.grip.cell();
        }
        if self.grip != before && (self.grip.is_holding() || self.coach.shows_map()) {
            context.redraw();
        }
        if let Some(order) = order {
            self.shows_cursor = false;
            self.obey(order, context);
        }
    }

    /// A game that is given up counts as played.
    fn restart(&mut self, round: Round, context: &mut Context) {
        if self.round.is_in_progress() {
            self.record(context);
        }
        if !round.game().board().contains(self.cursor) {
            self.cursor = Cell::new(0, 0);
        }
        (self.round, self.pointed, self.is_paused) = (round, None, false);
        self.dealer.stop_searching();
        self.backlog.clear();
        self.coach.follow(&self.round, context);
    }

    /// The cursor shows where the game began: anywhere else, the first click may lose.
    fn retry(&mut self, context: &mut Context) {
        if let Some(start) = self.round.first_opened() {
            (self.cursor, self.shows_cursor) = (start, true);
        }
        self.restart(Round::given(self.round.game().field().clone()), context);
    }

    fn toggle_map(&mut self, context: &mut Context) {
        self.coach.toggle_map(&self.round, context);
        if self.coach.shows_map() && self.round.is_in_progress() {
            self.round.demote(Standing::Assisted);
        }
    }

    fn toggle_no_guess(&mut self, context: &mut Context) {
        let is_on = !context.settings().no_guess;
        context.remember(Setting::NoGuess(is_on));
        if self.round.deal() != Deal::NotYet || self.dealer.is_searching() {
            context.say(context.language().no_guess_from_next_game(is_on));
        }
    }

    fn record(&mut self, context: &mut Context) {
        // First, so that no kill in between leaves a finished game to be resumed.
        if let Some(ticket) = self.round.ticket.take() {
            context.store(Request::Discard(ticket));
        }
        let name = context.settings().name.clone();
        let ending = self.round.ending(name.unwrap_or_else(|| context.language().anonymous()));
        self.last_replay = Some(ending.replay.clone());
        context.store(Request::Record(ending));
    }

    /// The window is closing.
    pub(super) fn keep(&self, context: &mut Context) {
        if self.round.is_in_progress() {
            let saved = self.round.saved(context.now(), Ticket(context.dice.seed()));
            context.store(Request::Keep(saved));
        }
    }

    /// The clock runs only while the field can be seen, and the field is hidden while it stands.
    pub(super) fn set_in_sight(&mut self, is_in_sight: bool, now: Millis) {
        self.is_in_sight = is_in_sight;
        self.round.stopwatch.set_running(self.round.is_in_progress() && !self.is_hidden(), now);
    }

    fn is_hidden(&self) -> bool {
        self.round.is_in_progress() && (self.is_paused || !self.is_in_sight)
    }

    pub(super) fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub(super) fn pause(&mut self) {
        self.is_paused = self.round.is_in_progress();
    }

    pub(super) fn let_go(&mut self) {
        self.grip.let_go();
    }

    /// Says whether it was on.
    pub(super) fn stop_auto_play(&mut self) -> bool {
        self.coach.stop_auto_play()
    }

    pub(super) fn game(&self) -> &Game {
        self.round.game()
    }

    fn board(&self) -> Board {
        self.game().board()
    }

    pub(super) fn category(&self, context: &Context) -> Category {
        let no_guess = match self.round.deal() {
            Deal::NotYet => context.settings().no_guess,
            deal => deal == Deal::NoGuess,
        };
        Category { level: self.board().level(), no_guess }
    }

    pub(super) fn last_replay(&self) -> Option<&Recording> {
        self.last_replay.as_ref()
    }
}
