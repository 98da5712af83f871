//! The path: one lesson at a time, each an example and then positions to solve alone, or a whole
//! board.

mod appearance;
mod overview;

use super::runner::{self, Runner, RunnerCommand, RunsExercises, State};
use crate::app::context::Context;
use crate::app::mines::command::PlayCommand;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen, ScreenCommand};
use crate::coach::exercise::Exercise;
use crate::coach::path::Lesson;
use crate::dice::Dice;
use crate::language::Phrase;
use crate::ui::{Keystroke, Layout, Mouse};

/// A whole board is passed with so many wrong clicks and hints.
const SLIPS_ON_A_BOARD: usize = 3;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum LessonCommand {
    Begin(Lesson),
    Runner(RunnerCommand),
    PlayForReal,
}

impl ScreenCommand for LessonCommand {}

pub(in crate::app) struct Lessons {
    lesson: Lesson,
    /// The exercises of this lesson that have been dealt, and those that have been passed.
    dealt: usize,
    passed: usize,
    dealing: Request,
    pub(super) runner: Runner,
}

impl Lessons {
    /// At the lesson that is next.
    pub(super) fn new(context: &mut Context) -> Self {
        Self::at(context.progress().next_lesson().unwrap_or(Lesson::RealGame), context)
    }

    pub(super) fn at(lesson: Lesson, context: &mut Context) -> Self {
        let runner = Runner::new(context);
        let mut lessons = Self { lesson, dealt: 0, passed: 0, dealing: Request::default(), runner };
        lessons.begin(lesson, context);
        lessons
    }

    fn begin(&mut self, lesson: Lesson, context: &mut Context) {
        self.lesson = lesson;
        self.dealt = 0;
        self.passed = 0;
        self.deal(context);
    }

    fn deal(&mut self, context: &mut Context) {
        let Self { lesson, dealt, .. } = *self;
        let mut dice = Dice::new(context.dice.seed());
        self.runner.clear(context);
        self.dealing = context
            .compute(move |cancel| lesson.exercise(dealt, &mut dice, cancel), Self::take_exercise);
    }

    fn take_exercise(&mut self, exercise: Option<Exercise>, context: &mut Context) {
        let Some(exercise) = exercise else { return };
        let lesson = self.lesson;
        if self.dealt == 0 && !lesson.is_whole_board() {
            let idea = Phrase::new(move |language| language.lesson_idea(lesson.name()));
            self.runner.begin_example(exercise, idea, context);
        } else {
            self.runner.begin(exercise, context);
        }
        self.dealt += 1;
    }

    fn has_passed_exercise(&self) -> bool {
        let is_too_bumpy = self.lesson.is_whole_board() && self.runner.slips() > SLIPS_ON_A_BOARD;
        self.runner.state() == State::Solved && !is_too_bumpy
    }

    fn is_lesson_done(&self) -> bool {
        self.passed >= self.lesson.length()
    }

    fn tick_off(&self, context: &mut Context) {
        let lesson = self.lesson;
        context.learn(move |progress| {
            progress.lessons_done.insert(lesson);
        });
    }
}

impl RunsExercises for Lessons {
    fn runner(&mut self) -> &mut Runner {
        &mut self.runner
    }

    fn command(command: RunnerCommand) -> Command {
        LessonCommand::Runner(command).into()
    }

    fn note_end(&mut self, context: &mut Context) {
        self.passed += usize::from(self.has_passed_exercise());
        if self.is_lesson_done() {
            self.tick_off(context);
        }
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Command> {
        if self.is_lesson_done() {
            self.begin(self.lesson.next()?, context);
        } else {
            self.deal(context);
        }
        None
    }
}

impl Screen for Lessons {
    type Command = LessonCommand;

    fn run(&mut self, command: LessonCommand, context: &mut Context) -> Option<Command> {
        match command {
            LessonCommand::Begin(lesson) => self.begin(lesson, context),
            LessonCommand::Runner(_) if self.lesson == Lesson::RealGame => {}
            LessonCommand::Runner(command) => return runner::run(self, command, context),
            LessonCommand::PlayForReal => {
                self.tick_off(context);
                return Some(PlayCommand::FirstRealGame.into());
            }
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        let hit = self.runner.board_view.key(keystroke)?;
        Some(Self::command(RunnerCommand::Hit(hit)))
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let hit = self.runner.mouse(mouse, layout, context)?;
        Some(Self::command(RunnerCommand::Hit(hit)))
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.runner.board_view.let_go();
        }
    }
}
