//! Games between the same two players, and their running tally.

mod appearance;
mod keeper;

use std::collections::VecDeque;

use super::command::PlayCommand;
use super::falling::Falling;
use super::game_over::GameOver;
use super::hand::Hand;
use super::players::{Finish, Setup};
use super::ratings::Ratings;
use super::viewer::Viewer;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen};
use crate::cancel::Cancel;
use crate::four::{COLUMNS, Column, Computer, Game, IllegalMove, ROWS, Skill};
use crate::store::{FourGame, Ticket};
use crate::ui::{Keystroke, Layout, Mouse};
use keeper::Keeper;

pub(super) struct Play {
    setup: Setup,
    game: Game,
    /// The time that the moves have taken.
    millis: Millis,
    last_move_at: Millis,
    earlier_games: Vec<Finish>,
    keeper: Keeper,
    falling: Falling,
    hand: Hand,
    shows_ratings: bool,
    ratings: Option<Ratings>,
    computer: Request,
    /// What the player dropped while the computer thought.
    typed_ahead: VecDeque<Column>,
}

impl Screen for Play {
    type Command = PlayCommand;

    fn run(&mut self, command: PlayCommand, context: &mut Context) -> Option<Command> {
        match command {
            PlayCommand::Hand(command) => {
                let column = self.hand.run(command)?;
                self.drop_for_player(column, context);
            }
            PlayCommand::Undo => {
                self.keeper.note_undo();
                // The computer's answer is taken back too.
                self.game.undo();
                if self.setup.is_computer(self.game.to_move()) {
                    self.game.undo();
                }
                self.start_over(context);
            }
            PlayCommand::Rematch => {
                self.keeper.give_up(self.stored(), context);
                self.earlier_games.extend(self.finish());
                self.setup.second_seat_begins = !self.setup.second_seat_begins;
                self.game = Game::default();
                self.millis = 0;
                self.last_move_at = context.now();
                self.start_over(context);
            }
            PlayCommand::Ratings(are_on) => {
                self.shows_ratings = are_on;
                self.renew_ratings(context);
            }
            PlayCommand::Review => {
                let game = self.stored();
                return Some(Command::open(|context| Viewer::new(game, context)));
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(PlayCommand::Hand(Hand::key(keystroke.key)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Some(PlayCommand::Hand(self.hand.mouse(mouse, layout, context)?).into())
    }

    /// The result is announced when its disc has landed.
    fn update(&mut self, context: &mut Context) -> Option<Command> {
        let was_falling = !self.falling.falls().is_empty();
        self.falling.land(context.now());
        let has_just_landed = was_falling && self.falling.falls().is_empty();
        if !has_just_landed {
            return None;
        }
        let finish = self.finish()?;
        let mode = self.setup.mode;
        Some(Command::dialog(move |_| GameOver { finish, mode }))
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::LetGo => self.hand.hold.let_go(),
            Change::Closing => self.keeper.give_up(self.stored(), context),
            Change::Covered => {
                self.falling = Falling::default();
                self.ratings = None;
            }
            Change::InSight(true) if self.ratings.is_none() => self.renew_ratings(context),
            _ => {}
        }
    }
}

impl Play {
    pub(super) fn new(game: &FourGame, ticket: Option<Ticket>, context: &mut Context) -> Self {
        let mut play = Self {
            setup: Setup::of(game),
            game: game.game(),
            millis: game.millis,
            last_move_at: context.now(),
            earlier_games: Vec::new(),
            keeper: Keeper::new(game, ticket, context),
            falling: Falling::default(),
            hand: Hand::new(),
            shows_ratings: false,
            ratings: None,
            computer: Request::default(),
            typed_ahead: VecDeque::new(),
        };
        play.begin_turn(context);
        play
    }

    fn stored(&self) -> FourGame {
        self.setup.game(self.game.moves(), self.millis)
    }

    fn finish(&self) -> Option<Finish> {
        self.setup.finish(&self.game)
    }

    fn start_over(&mut self, context: &mut Context) {
        self.falling = Falling::default();
        self.typed_ahead.clear();
        self.begin_turn(context);
    }

    fn drop_for_player(&mut self, column: Column, context: &mut Context) {
        if !self.computer.is_waiting() {
            self.drop_disc(column, context);
        } else if self.typed_ahead.len() < COLUMNS * ROWS {
            self.typed_ahead.push_back(column);
        }
    }

    fn drop_disc(&mut self, column: Column, context: &mut Context) {
        let is_computer = self.setup.is_computer(self.game.to_move());
        let now = context.now();
        match self.game.play(column) {
            Ok(row) => {
                self.falling.add(column, row, is_computer, now);
                self.millis += now - self.last_move_at;
                self.last_move_at = now;
                self.begin_turn(context);
            }
            Err(IllegalMove::ColumnFull) => {
                context.say(move |language| language.column_is_full(column))
            }
            Err(IllegalMove::GameOver) => {}
        }
    }

    fn begin_turn(&mut self, context: &mut Context) {
        self.keeper.keep(self.stored(), context);
        self.computer.cancel();
        if self.finish().is_none() && self.setup.is_computer(self.game.to_move()) {
            self.ask_computer(context);
        }
        self.renew_ratings(context);
    }

    fn ask_computer(&mut self, context: &mut Context) {
        let position = self.game.position();
        let skill = self.setup.skill;
        let seed = context.dice.seed();
        let choose =
            move |cancel: &Cancel| Computer::default().choose(position, skill, seed, cancel);
        self.computer = if skill == Skill::Perfect {
            context.compute_long(choose, Self::drop_for_computer)
        } else {
            context.compute(choose, Self::drop_for_computer)
        };
    }

    /// What the player has typed ahead follows, until it is the computer's turn again.
    fn drop_for_computer(&mut self, column: Option<Column>, context: &mut Context) {
        let Some(column) = column else { return };
        self.drop_disc(column, context);
        while !self.computer.is_waiting()
            && let Some(column) = self.typed_ahead.pop_front()
        {
            self.drop_disc(column, context);
        }
    }

    fn renew_ratings(&mut self, context: &mut Context) {
        self.ratings = None;
        if self.shows_ratings && !self.computer.is_waiting() && self.finish().is_none() {
            let position = self.game.position();
            self.ratings =
                Some(Ratings::of(position, |play: &mut Self| play.ratings.as_mut(), context));
        }
    }
}
