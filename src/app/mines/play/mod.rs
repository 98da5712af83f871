//! The game in play, from its start to its entry in the records.

mod appearance;
mod board;
mod coach;
mod days_attempt;
mod dealer;
mod keeper;
mod menus;
mod next_steps;
mod own_rules;
mod placing;
mod race;
mod round;
mod screen;
mod slips;
mod supervisor;

use std::collections::VecDeque;

use super::board_view::BoardView;
use super::command::BoardCommand;
use crate::app::context::Context;
use crate::app::launch::{Launch, Start};
use crate::mines::{Board, Game};
use crate::store::{Category, SavedGame, Setting, Ticket};
use coach::Coach;
use dealer::Dealer;
use keeper::Keeper;
use placing::Placing;
use round::{Deal, Round};

pub(in crate::app) struct Play {
    round: Round,
    board_view: BoardView,
    dealer: Dealer,
    coach: Coach,
    keeper: Keeper,
    placing: Placing,
    is_paused: bool,
    is_in_sight: bool,
    /// The last key or press stopped auto-play, and is to do nothing else on the board.
    was_interrupted: bool,
    owes_level_choice: bool,
    /// Commands that depend on an answer which is still to come.
    backlog: VecDeque<BoardCommand>,
}

impl Play {
    pub(in crate::app) fn new(
        launch: Launch,
        saved: Option<(Ticket, SavedGame)>,
        context: &mut Context,
    ) -> Self {
        if let Start::Board(board) = launch.start {
            context.remember(Setting::Board(board));
        }
        let last_board = context.settings().board;
        let dealer = Dealer::new(launch.seed);
        let owes_level_choice = last_board.is_none()
            && saved.is_none()
            && launch.document.is_none()
            && matches!(launch.start, Start::AsLastTime);
        let (ticket, saved) = saved.unzip();
        let round = match (launch.start, saved) {
            (Start::Field(field), _) => Round::given(field),
            (_, Some(saved)) => Round::resumed(saved, context),
            _ => dealer.new_round(last_board.unwrap_or(Board::EASY)),
        };
        Self {
            is_paused: round.is_in_progress(),
            board_view: BoardView::new(round.game().board(), context),
            round,
            dealer,
            coach: Coach::default(),
            keeper: Keeper::holding(ticket),
            placing: Placing::default(),
            is_in_sight: false,
            was_interrupted: false,
            owes_level_choice,
            backlog: VecDeque::new(),
        }
    }

    /// The clock runs only while the field can be seen, and the field is hidden while it stands.
    fn is_hidden(&self) -> bool {
        self.round.is_in_progress() && (self.is_paused || !self.is_in_sight)
    }

    fn is_live(&self) -> bool {
        !self.round.is_over() && !self.is_paused
    }

    pub(in crate::app) fn game(&self) -> &Game {
        self.round.game()
    }

    fn board(&self) -> Board {
        self.game().board()
    }

    fn category(&self, context: &Context) -> Category {
        let no_guess = match self.round.deal() {
            Deal::NotYet => context.settings().no_guess,
            Deal::NoGuess(_) => true,
            Deal::Ordinary | Deal::Given => false,
        };
        Category { level: self.board().level(), no_guess }
    }
}
