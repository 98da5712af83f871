//! Games between the same two players, and their running tally.

use std::collections::VecDeque;

use super::falling::Falling;
use super::game_over::GameOver;
use super::setup::{Seat, Setup};
use super::{board, number};
use crate::app::Context;
use crate::app::jobs::{FourFinding, JobId, Pending, Task};
use crate::four::{COLUMNS, Column, Game, IllegalMove, Outcome, ROWS, Side, Verdict};
use crate::ui::{Button, Gesture, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Order {
    Drop(Column),
    /// So many columns to the right.
    Aim(isize),
    DropAimed,
    Undo,
    Rematch,
    Rate,
    StopRating,
}

/// What is proven of each column in the present position.
pub(super) struct Ratings {
    pub(super) verdicts: [Option<Verdict>; COLUMNS],
    pub(super) search: Option<Pending>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finish {
    WonBy(Seat),
    Drawn,
}

pub(super) struct Series {
    pub(super) setup: Setup,
    pub(super) game: Game,
    earlier_games: Vec<Finish>,
    pub(super) falling: Falling,
    pub(super) aimed: Column,
    pub(super) held: Option<Column>,
    pub(super) ratings: Option<Ratings>,
    computer: Option<Pending>,
    /// What the player dropped while the computer thought.
    typed_ahead: VecDeque<Column>,
}

impl Series {
    pub(super) fn new(setup: Setup, context: &mut Context) -> Self {
        let mut series = Self {
            setup,
            game: Game::default(),
            earlier_games: Vec::new(),
            falling: Falling::default(),
            aimed: Column::new(COLUMNS / 2).expect("the middle is on the board"),
            held: None,
            ratings: None,
            computer: None,
            typed_ahead: VecDeque::new(),
        };
        series.begin_turn(context);
        series
    }

    pub(super) fn obey(&mut self, order: Order, context: &mut Context) {
        match order {
            Order::Drop(column) => self.drop_for_player(column, context),
            Order::DropAimed => self.drop_for_player(self.aimed, context),
            Order::Aim(right) => {
                self.aimed = Column::new(self.aimed.index().wrapping_add_signed(right))
                    .unwrap_or(self.aimed);
            }
            Order::Undo => {
                while self.game.undo().is_some() && self.setup.is_computer(self.game.to_move()) {}
                self.start_over(context);
            }
            Order::Rematch => {
                self.earlier_games.extend(self.finish());
                self.game = Game::default();
                self.start_over(context);
            }
            Order::Rate => {
                let search = Some(context.think(Task::Rate(self.game.position())));
                self.ratings = Some(Ratings { verdicts: [None; COLUMNS], search });
            }
            Order::StopRating => self.stop_rating(),
        }
    }

    fn start_over(&mut self, context: &mut Context) {
        self.falling = Falling::default();
        self.typed_ahead.clear();
        self.begin_turn(context);
    }

    fn drop_for_player(&mut self, column: Column, context: &mut Context) {
        self.aimed = column;
        if self.computer.is_none() {
            self.drop_disc(column, context);
        } else if self.typed_ahead.len() < COLUMNS * ROWS {
            self.typed_ahead.push_back(column);
        }
    }

    fn drop_disc(&mut self, column: Column, context: &mut Context) {
        let is_computer = self.setup.is_computer(self.game.to_move());
        match self.game.play(column) {
            Ok(row) => {
                self.falling.add(column, row, is_computer, context.now());
                self.begin_turn(context);
            }
            Err(IllegalMove::ColumnFull) => {
                context.say(context.language().column_is_full(number(column)))
            }
            Err(IllegalMove::GameOver) => {}
        }
    }

    fn begin_turn(&mut self, context: &mut Context) {
        self.ratings = None;
        let is_computers =
            self.game.outcome().is_none() && self.setup.is_computer(self.game.to_move());
        self.computer = is_computers.then(|| {
            let seed = context.dice.seed();
            context.think(Task::Choose {
                position: self.game.position(),
                skill: self.setup.skill,
                seed,
            })
        });
    }

    pub(super) fn answer(&mut self, job: JobId, finding: &FourFinding, context: &mut Context) {
        let is_awaited =
            |search: &Option<Pending>| search.as_ref().is_some_and(|pending| pending.awaits(job));
        match (finding, &mut self.ratings) {
            (&FourFinding::Move(column), _) if is_awaited(&self.computer) => {
                self.drop_disc(column, context);
                while self.computer.is_none()
                    && let Some(column) = self.typed_ahead.pop_front()
                {
                    self.drop_disc(column, context);
                }
            }
            (&FourFinding::Rating(column, verdict), Some(ratings))
                if is_awaited(&ratings.search) =>
            {
                ratings.verdicts[column.index()] = Some(verdict);
                if self.unrated().next().is_none() {
                    self.stop_rating();
                }
            }
            _ => {}
        }
    }

    /// The result is announced when its disc has landed.
    pub(super) fn tick(&mut self, context: &mut Context) {
        let was_falling = !self.falling.falls().is_empty();
        self.falling.land(context.now());
        if let Some(finish) =
            self.finish().filter(|_| was_falling && self.falling.falls().is_empty())
        {
            context.open(GameOver { finish, mode: self.setup.mode });
        }
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, context: &mut Context) {
        let pointed = board::column_at(mouse.at);
        if let Some(column) = pointed.filter(|&column| column != self.aimed) {
            self.aimed = column;
            context.redraw();
        }
        match mouse.gesture {
            Gesture::Press(Button::Left) => self.held = pointed,
            Gesture::Release(Button::Left) => {
                if let Some(column) = self.held.take().and(pointed) {
                    self.drop_for_player(column, context);
                }
            }
            _ => {}
        }
    }

    pub(super) fn let_go(&mut self) {
        self.held = None;
    }

    /// What is proven so far stays.
    pub(super) fn stop_rating(&mut self) {
        if let Some(ratings) = &mut self.ratings {
            ratings.search = None;
        }
    }

    pub(super) fn unrated(&self) -> impl Iterator<Item = Column> {
        let lacks_verdict = |column: &Column| {
            self.ratings.as_ref().is_some_and(|it| it.verdicts[column.index()].is_none())
        };
        Column::all()
            .filter(|&column| self.game.landing_row(column).is_some())
            .filter(lacks_verdict)
    }

    pub(super) fn is_computer_thinking(&self) -> bool {
        self.computer.is_some()
    }

    pub(super) fn can_undo(&self) -> bool {
        self.game.moves().len() > usize::from(self.setup.is_computer(Side::First))
    }

    pub(super) fn finish(&self) -> Option<Finish> {
        self.game.outcome().map(|outcome| match outcome {
            Outcome::Win(side) => Finish::WonBy(self.setup.seat(side)),
            Outcome::Draw => Finish::Drawn,
        })
    }

    /// The games that ended so, this one included.
    pub(super) fn tally(&self, finish: Finish) -> usize {
        self.earlier_games.iter().copied().chain(self.finish()).filter(|&it| it == finish).count()
    }
}
