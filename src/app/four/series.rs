//! Games between the same two players, and their running tally.

use std::collections::VecDeque;

use super::command::SeriesCommand;
use super::falling::Falling;
use super::game_over::GameOver;
use super::setup::{Seat, Setup, SetupForm};
use super::{board, number};
use crate::app::context::Context;
use crate::app::jobs::{Findings, Pending};
use crate::app::screen::{Change, Command, Screen};
use crate::cancel::Cancel;
use crate::four::{
    COLUMNS, Column, Computer, Game, IllegalMove, Outcome, ROWS, Side, Skill, Verdict,
};
use crate::ui::{Hold, Key, Keystroke, Layout, Mouse};

/// What is proven of each column in the present position.
pub(super) struct Ratings {
    pub(super) verdicts: [Option<Verdict>; COLUMNS],
    pub(super) search: Option<Findings<(Column, Verdict)>>,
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
    pub(super) hold: Hold<()>,
    pub(super) ratings: Option<Ratings>,
    computer: Option<Pending<Option<Column>>>,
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
            hold: Hold::default(),
            ratings: None,
            computer: None,
            typed_ahead: VecDeque::new(),
        };
        series.begin_turn(context);
        series
    }
}

impl Screen for Series {
    type Command = SeriesCommand;

    fn run(&mut self, command: SeriesCommand, context: &mut Context) -> Option<Command> {
        match command {
            SeriesCommand::SetUp(mode) => {
                let form = SetupForm::new(mode, Some(self.setup));
                return Some(Command::dialog(|_| form));
            }
            SeriesCommand::Drop(column) => self.drop_for_player(column, context),
            SeriesCommand::DropAimed => self.drop_for_player(self.aimed, context),
            SeriesCommand::Aim(right) => {
                self.aimed = Column::new(self.aimed.index().wrapping_add_signed(right))
                    .unwrap_or(self.aimed);
            }
            SeriesCommand::Undo => {
                while self.game.undo().is_some() && self.setup.is_computer(self.game.to_move()) {}
                self.start_over(context);
            }
            SeriesCommand::Rematch => {
                self.earlier_games.extend(self.finish());
                self.game = Game::default();
                self.start_over(context);
            }
            SeriesCommand::Rate => {
                let position = self.game.position();
                let search = Some(context.think_aloud(move |cancel, report| {
                    Computer::default().assess(position, cancel, |column, it| report((column, it)));
                }));
                self.ratings = Some(Ratings { verdicts: [None; COLUMNS], search });
            }
            SeriesCommand::StopRating => self.stop_rating(),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        match keystroke.key {
            Key::Left => Some(SeriesCommand::Aim(-1).into()),
            Key::Right => Some(SeriesCommand::Aim(1).into()),
            _ => None,
        }
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let pointed = board::column_at(mouse.through(layout.stage).at);
        if let Some(column) = pointed.filter(|&column| column != self.aimed) {
            self.aimed = column;
            context.redraw();
        }
        self.hold.follow(mouse.gesture, pointed.map(|_| ()))?;
        Some(SeriesCommand::DropAimed.into())
    }

    /// The result is announced when its disc has landed.
    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.take_answers(context);
        let was_falling = !self.falling.falls().is_empty();
        self.falling.land(context.now());
        let finish = self.finish().filter(|_| was_falling && self.falling.falls().is_empty())?;
        let mode = self.setup.mode;
        Some(Command::dialog(move |_| GameOver { finish, mode }))
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.hold.let_go();
        }
    }
}

impl Series {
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
            let (position, skill) = (self.game.position(), self.setup.skill);
            let seed = context.dice.seed();
            let choose =
                move |cancel: &Cancel| Computer::default().choose(position, skill, seed, cancel);
            if skill == Skill::Perfect { context.think_long(choose) } else { context.think(choose) }
        });
    }

    fn take_answers(&mut self, context: &mut Context) {
        if let Some(column) = Pending::take(&mut self.computer).flatten() {
            self.drop_disc(column, context);
            while self.computer.is_none()
                && let Some(column) = self.typed_ahead.pop_front()
            {
                self.drop_disc(column, context);
            }
        }
        if let Some(Ratings { verdicts, search }) = &mut self.ratings {
            for (column, verdict) in search.iter_mut().flat_map(Findings::take) {
                verdicts[column.index()] = Some(verdict);
            }
            search.take_if(|search| search.is_finished());
        }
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
