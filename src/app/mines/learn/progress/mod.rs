//! The Progress page: the rating, the mastery of each pattern, and the avoidable losses.

mod appearance;
mod charts;
mod layout;

use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::coach::improvement::FinishedGame;
use crate::coach::progress::day_of;
use crate::mines::{Outcome, Standing};
use crate::solver::Pattern;
use crate::store::{Entry, Folder};
use crate::ui::{Hold, Key, Keystroke, Layout, Mouse};

pub(in crate::app) fn command() -> Command {
    Command::open(ProgressPage::new)
}

/// What the message can explain.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Part {
    Lessons,
    Streaks,
    Rating,
    Pattern(Pattern),
    Losses,
}

impl Part {
    /// From the top.
    fn all() -> Vec<Self> {
        let mut parts = vec![Self::Lessons, Self::Streaks, Self::Rating];
        parts.extend(Pattern::ALL.map(Self::Pattern));
        parts.push(Self::Losses);
        parts
    }

    fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            Self::Lessons | Self::Streaks | Self::Rating | Self::Losses => None,
        }
    }

    /// Where a click on it leads; `None` if it is only explained.
    fn destination(self) -> Option<Command> {
        if self == Self::Lessons {
            Some(super::lessons())
        } else {
            self.pattern().map(super::drill)
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum PageCommand {
    Choose(Option<Part>),
}

impl ScreenCommand for PageCommand {}

struct ProgressPage {
    games: Vec<FinishedGame>,
    loading: Request,
    /// How many games waited for the grader when the history was read.
    games_to_grade: usize,
    /// Clicked, or reached with the arrow keys. The message explains it in place of the summary.
    chosen: Option<Part>,
    pointed: Option<Part>,
    hold: Hold<Part>,
}

impl ProgressPage {
    fn new(context: &mut Context) -> Self {
        Self {
            games: Vec::new(),
            loading: context.read_folder(Folder::my_history, Self::take_history),
            games_to_grade: context.games_to_grade,
            chosen: None,
            pointed: None,
            hold: Hold::default(),
        }
    }

    /// Past the last of `parts` nothing is chosen, which brings back the summary.
    fn choose_next(&self, mut parts: impl Iterator<Item = Part>) -> Command {
        let next = match self.chosen {
            Some(chosen) => parts.skip_while(|&part| part != chosen).nth(1),
            None => parts.next(),
        };
        PageCommand::Choose(next).into()
    }

    fn read_history(&mut self, context: &mut Context) {
        self.games_to_grade = context.games_to_grade;
        self.loading = context.read_folder(Folder::my_history, Self::take_history);
    }

    fn take_history(&mut self, entries: Vec<Entry>, context: &mut Context) {
        self.games = entries.iter().filter_map(|entry| finished_game(entry, context)).collect();
    }
}

/// `None` unless it is no practice, and won or lost for a known reason.
fn finished_game(entry: &Entry, context: &Context) -> Option<FinishedGame> {
    let game = entry.mines()?;
    if game.standing == Standing::Practice {
        return None;
    }
    let is_avoidable_loss = game.outcome? == Outcome::Lost && game.loss?.is_avoidable();
    let day = day_of(entry.local_date(context.zone()).date());
    Some(FinishedGame { day, board: game.board, is_avoidable_loss })
}

impl Screen for ProgressPage {
    type Command = PageCommand;

    fn run(&mut self, PageCommand::Choose(part): PageCommand, _: &mut Context) -> Option<Command> {
        self.chosen = part;
        None
    }

    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Command> {
        match keystroke.key {
            Key::Down => Some(self.choose_next(Part::all().into_iter())),
            Key::Up => Some(self.choose_next(Part::all().into_iter().rev())),
            Key::Enter => match self.chosen.and_then(Part::destination) {
                Some(command) => Some(command),
                None => Some(self.first_step(context).command),
            },
            _ => None,
        }
    }

    fn mouse(&mut self, mouse: Mouse, window: &Layout, context: &mut Context) -> Option<Command> {
        let mouse = mouse.through(window.stage);
        let pointed = Part::all().into_iter().find(|&part| layout::of(part).contains(mouse.at));
        if pointed != self.pointed {
            self.pointed = pointed;
            self.chosen = None;
            context.redraw();
        }
        let clicked = self.hold.follow(mouse.gesture, pointed)?;
        Some(clicked.destination().unwrap_or(PageCommand::Choose(Some(clicked)).into()))
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if context.games_to_grade == 0 && self.games_to_grade > 0 {
            self.read_history(context);
        }
        self.games_to_grade = context.games_to_grade;
        None
    }

    fn react_to(&mut self, change: Change, context: &mut Context) {
        match change {
            Change::LetGo => self.hold.let_go(),
            Change::Covered => {
                self.chosen = None;
                self.pointed = None;
            }
            Change::InSight(true) if !self.loading.is_waiting() => self.read_history(context),
            _ => {}
        }
    }
}
