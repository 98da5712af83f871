//! Connect Four in the window: its title screen, and the series of games that starts there.

mod board;
mod colours;
mod falling;
mod game_over;
mod menus;
mod series;
mod series_screen;
mod setup;
mod title;

use super::jobs::{FourFinding, JobId};
use super::{Context, Screen};
use crate::four::Column;
use crate::ui::{Key, Keystroke, Layout, Mouse};
pub(super) use series::Order;
use series::Series;
use setup::{Mode, Setup, SetupForm};
use title::Title;

#[cfg(test)]
pub(super) use board::{button, hole};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Command {
    SetUp(Mode),
    Begin(Setup),
    ToTitle,
    Play(Order),
}

pub(super) struct ConnectFour {
    title: Title,
    /// Shown in place of the title.
    series: Option<Series>,
    /// Offered again.
    last_setup: Option<Setup>,
}

impl ConnectFour {
    pub(super) fn new() -> Self {
        Self { title: Title::new(), series: None, last_setup: None }
    }

    pub(super) fn screen(&self) -> &dyn Screen {
        self.series.as_ref().map_or(&self.title, |series| series as &dyn Screen)
    }

    pub(super) fn run(&mut self, command: Command, context: &mut Context) {
        match command {
            Command::SetUp(mode) => context.open(SetupForm::new(mode, self.last_setup)),
            Command::Begin(setup) => {
                self.last_setup = Some(setup);
                self.series = Some(Series::new(setup, context));
            }
            Command::ToTitle => self.series = None,
            Command::Play(order) => {
                if let Some(series) = &mut self.series {
                    series.obey(order, context);
                }
            }
        }
    }

    /// What a key means that no menu shows.
    pub(super) fn key(&mut self, key: Key, context: &Context) -> Option<super::Command> {
        let command = match (&self.series, key) {
            (None, _) => {
                self.title.key(Keystroke::from(key), context.language()).map(Command::SetUp)
            }
            (_, Key::Left) => Some(Command::Play(Order::Aim(-1))),
            (_, Key::Right) => Some(Command::Play(Order::Aim(1))),
            _ => None,
        };
        command.map(Into::into)
    }

    pub(super) fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) {
        let mouse = mouse.through(layout.stage);
        match &mut self.series {
            Some(series) => series.mouse(mouse, context),
            None => {
                if let Some(mode) = self.title.mouse(mouse, context) {
                    self.run(Command::SetUp(mode), context);
                }
            }
        }
    }

    pub(super) fn answer(&mut self, job: JobId, finding: FourFinding, context: &mut Context) {
        if let Some(series) = &mut self.series {
            series.answer(job, &finding, context);
        }
    }

    pub(super) fn tick(&mut self, context: &mut Context) {
        if let Some(series) = &mut self.series {
            series.tick(context);
        }
    }

    pub(super) fn let_go(&mut self) {
        self.title.let_go();
        if let Some(series) = &mut self.series {
            series.let_go();
        }
    }

    /// A long search would keep the other game's hints waiting.
    pub(super) fn stop_rating(&mut self) {
        if let Some(series) = &mut self.series {
            series.stop_rating();
        }
    }
}

/// As players count them.
fn number(column: Column) -> usize {
    column.index() + 1
}
