//! Training: the stream of rated puzzles, the daily workout, and short drills.

mod appearance;
mod summary;

use std::collections::VecDeque;

use super::runner::{self, Runner, RunnerCommand, RunsExercises};
use super::sprints::{Search, Sprints};
use crate::app::context::Context;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::cancel::Cancel;
use crate::coach::exercise::Exercise;
use crate::coach::grading::Grading;
use crate::coach::mistakes::Mistake;
use crate::coach::progress::Attempt;
use crate::coach::puzzle;
use crate::coach::workout::Task;
use crate::dice::Dice;
use crate::mines::Recording;
use crate::solver::Pattern;
use crate::ui::{Keystroke, Layout, Mouse};

const DRILL_LENGTH: usize = 5;
const SPRINTS_IN_A_WORKOUT: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum Kind {
    /// It has no end.
    Puzzles,
    Workout,
    /// The pattern is named, so its puzzles are not rated.
    Drill(Pattern),
}

#[derive(Clone, Debug, PartialEq)]
pub(in crate::app) enum TrainingCommand {
    Begin(Kind),
    /// The last mistake of this game, and then more of its pattern.
    DrillMistakeIn(Box<Recording>),
    Runner(RunnerCommand),
    /// For each of the workout's sprints: whether it beat the recorded time.
    TakeSprints(Vec<bool>),
}

impl ScreenCommand for TrainingCommand {}

/// What the exercise on the board is.
#[derive(Clone)]
struct Current {
    task: Task,
    /// `None` where no tile is safe.
    pattern: Option<Pattern>,
    /// `None` unless the answer is rated.
    rating: Option<f64>,
}

struct FirstAnswer {
    pattern: Option<Pattern>,
    is_right: bool,
}

pub(in crate::app) struct Training {
    kind: Kind,
    /// Those after the current one.
    tasks: VecDeque<Task>,
    current: Option<Current>,
    answers: Vec<FirstAnswer>,
    rating_at_start: Option<i32>,
    /// What the answer to the current exercise has done to the rating.
    rating_change: Option<i32>,
    is_finished: bool,
    /// For those that end a workout.
    sprints: Search,
    sprint_results: Vec<bool>,
    dealing: Request,
    pub(super) runner: Runner,
}

impl Training {
    /// Opens the screen, and carries out `command` there.
    pub(super) fn opening(command: TrainingCommand) -> Command {
        Command::open(|context| {
            let mut training = Self::new(Kind::Puzzles, context);
            training.run(command, context);
            training
        })
    }

    fn new(kind: Kind, context: &Context) -> Self {
        Self {
            kind,
            tasks: VecDeque::new(),
            current: None,
            answers: Vec::new(),
            rating_at_start: context.progress().rating(),
            rating_change: None,
            is_finished: false,
            sprints: Search::default(),
            sprint_results: Vec::new(),
            dealing: Request::default(),
            runner: Runner::new(context),
        }
    }

    fn begin(&mut self, kind: Kind, first: Option<Mistake>, context: &mut Context) {
        *self = Self::new(kind, context);
        self.tasks.extend(first.map(Task::Card));
        let mut dice = Dice::new(context.dice.seed());
        match kind {
            Kind::Puzzles => {}
            Kind::Workout => {
                self.tasks.extend(context.progress().workout(context.today(), &mut dice));
                self.sprints =
                    Search::start(SPRINTS_IN_A_WORKOUT, |it: &mut Self| &mut it.sprints, context);
            }
            Kind::Drill(pattern) => {
                self.tasks.resize(DRILL_LENGTH, Task::Weak(context.progress().wish_for(pattern)))
            }
        }
        self.deal(context);
    }

    fn drill_mistake(&mut self, grading: Option<Grading>, context: &mut Context) {
        match grading.and_then(|grading| grading.mistakes.into_iter().next()) {
            Some(mistake) => self.begin(Kind::Drill(mistake.pattern), Some(mistake), context),
            None => self.begin(Kind::Puzzles, None, context),
        }
    }

    fn deal(&mut self, context: &mut Context) {
        self.runner.clear(context);
        self.current = None;
        self.rating_change = None;
        let mut dice = Dice::new(context.dice.seed());
        if self.kind == Kind::Puzzles {
            self.tasks.push_back(Task::Mixed(context.progress().wish(&mut dice)));
        }
        let Some(mut task) = self.tasks.front().cloned() else {
            self.is_finished = true;
            return self.note_finish(context);
        };
        if !self.answers.is_empty() {
            task = context.progress().adapted(task, &mut dice);
        }
        self.dealing =
            context.compute(move |cancel| dealt(task, &mut dice, cancel), Self::take_dealt);
    }

    /// A task for which nothing was found is passed over.
    fn take_dealt(&mut self, dealt: Option<(Exercise, Current)>, context: &mut Context) {
        self.tasks.pop_front();
        let Some((exercise, mut current)) = dealt else { return self.deal(context) };
        if matches!(self.kind, Kind::Drill(_)) {
            current.rating = None;
        }
        self.current = Some(current);
        self.runner.begin(exercise, context);
    }

    /// A workout counts from its last answer, even if the summary is never looked at.
    fn note_finish(&self, context: &mut Context) {
        let today = context.today();
        if self.kind == Kind::Workout && !context.progress().has_worked_out(today) {
            context.learn(move |progress| progress.finish_workout(today));
        }
    }
}

fn dealt(task: Task, dice: &mut Dice, cancel: &Cancel) -> Option<(Exercise, Current)> {
    match &task {
        Task::Card(mistake) => {
            let exercise = mistake.exercise(dice, cancel)?;
            Some((exercise, Current { pattern: Some(mistake.pattern), rating: None, task }))
        }
        Task::Weak(wish) | Task::New(wish) | Task::Mixed(wish) => {
            let puzzle = puzzle::deal(wish.clone(), dice, cancel)?;
            Some((
                puzzle.exercise,
                Current { pattern: puzzle.pattern, rating: Some(puzzle.rating), task },
            ))
        }
    }
}

impl RunsExercises for Training {
    fn runner(&mut self) -> &mut Runner {
        &mut self.runner
    }

    fn command(command: RunnerCommand) -> Command {
        TrainingCommand::Runner(command).into()
    }

    fn note_attempt(&mut self, attempt: Attempt, context: &mut Context) {
        let Some(Current { task, pattern, rating }) = self.current.clone() else { return };
        self.answers.push(FirstAnswer { pattern, is_right: attempt.is_right });
        let today = context.today();
        let before = context.progress().rating();
        context.learn(move |progress| match &task {
            Task::Card(mistake) => progress.answer_card(mistake, attempt.is_right, today),
            _ => progress.answer_puzzle(pattern, rating, attempt, today),
        });
        if let (Some(_), Some(after)) = (rating, context.progress().rating()) {
            self.rating_change = Some(after - before.unwrap_or(after));
        }
        if self.tasks.is_empty() {
            self.note_finish(context);
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Command> {
        self.deal(context);
        if !self.is_finished || self.sprints.found.is_empty() {
            return None;
        }
        let found = std::mem::take(&mut self.sprints.found);
        Some(Command::open(|_| Sprints::in_workout(found)))
    }
}

impl Screen for Training {
    type Command = TrainingCommand;

    fn run(&mut self, command: TrainingCommand, context: &mut Context) -> Option<Command> {
        match command {
            TrainingCommand::Begin(kind) => self.begin(kind, None, context),
            TrainingCommand::DrillMistakeIn(recording) => {
                self.dealing = context
                    .compute(move |cancel| Grading::of(&recording, cancel), Self::drill_mistake);
            }
            TrainingCommand::TakeSprints(results) => self.sprint_results = results,
            TrainingCommand::Runner(_) if self.is_finished => {}
            TrainingCommand::Runner(command) => return runner::run(self, command, context),
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let hit = self.runner.board_view.key(keystroke)?;
        Some(TrainingCommand::Runner(RunnerCommand::Hit(hit)).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let hit = self.runner.mouse(mouse, layout, context)?;
        Some(TrainingCommand::Runner(RunnerCommand::Hit(hit)).into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.runner.board_view.let_go();
        }
    }
}
