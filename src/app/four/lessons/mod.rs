//! The lessons: a few pictures to page through, and then positions to play.

mod appearance;
mod marks;

use std::collections::BTreeSet;

use super::board;
use super::command::LessonCommand;
use super::falling::Falling;
use super::hand::Hand;
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::request::Request;
use crate::app::screen::{Change, Command, Screen};
use crate::coach::four::lessons::Lesson;
use crate::coach::four::lessons::practice::Practice;
use crate::four::{Column, Game};
use crate::store::{Folder, FourLessons};
use crate::ui::{Key, Keystroke, Layout, Mouse};

pub(in crate::app) struct Lessons {
    lesson: Lesson,
    /// The place among the lesson's pictures. One past the last is the practice.
    page: usize,
    practice: Practice,
    passed: BTreeSet<Lesson>,
    loading: Request,
    hand: Hand,
    /// Until then the hand is hidden: its ring would look like the answer.
    has_aimed: bool,
    falling: Falling,
}

impl Lessons {
    /// At the first lesson that is not passed yet.
    pub(super) fn new(context: &mut Context) -> Self {
        let lesson = Lesson::ALL[0];
        Self {
            lesson,
            page: 0,
            practice: Practice::new(lesson, &mut context.dice),
            passed: BTreeSet::new(),
            loading: context.read_folder(Folder::load, Self::take_passed),
            hand: Hand::new(),
            has_aimed: false,
            falling: Falling::default(),
        }
    }

    fn take_passed(&mut self, lessons: FourLessons, context: &mut Context) {
        self.passed.extend(lessons.passed);
        if let Some(lesson) = self.first_open_lesson() {
            self.begin(lesson, context);
        }
    }

    fn first_open_lesson(&self) -> Option<Lesson> {
        Lesson::ALL.into_iter().find(|lesson| !self.passed.contains(lesson))
    }

    fn begin(&mut self, lesson: Lesson, context: &mut Context) {
        self.lesson = lesson;
        self.page = 0;
        self.practice = Practice::new(lesson, &mut context.dice);
        self.falling = Falling::default();
    }

    #[cfg(test)]
    pub(in crate::app) fn practice(&self) -> &Practice {
        &self.practice
    }

    fn is_practising(&self) -> bool {
        self.page == self.lesson.points().len()
    }

    fn awaits_move(&self) -> bool {
        self.is_practising() && self.practice.awaits_move()
    }

    fn game(&self) -> Game {
        match self.lesson.points().get(self.page) {
            Some(point) => point.game(),
            None => self.practice.game().clone(),
        }
    }

    fn go_on(&mut self, context: &mut Context) {
        let before = self.game();
        self.falling = Falling::default();
        self.has_aimed = false;
        if self.is_practising() {
            self.practice.go_on();
            return;
        }
        self.page += 1;
        if !self.is_practising() {
            self.drop_discs_added_to(before, context.now());
        }
    }

    /// Lets the new discs fall one after another, if the board only has more than it had.
    fn drop_discs_added_to(&mut self, mut before: Game, now: Millis) {
        let game = self.game();
        let Some(added) = game.moves().strip_prefix(before.moves()) else { return };
        for &column in added {
            if let Ok(row) = before.play(column) {
                self.falling.add(column, row, true, now);
            }
        }
    }

    /// Where no move is asked for, a click on the board goes on, once the discs have landed.
    fn use_column(&mut self, column: Column, context: &mut Context) {
        if self.awaits_move() {
            self.play(column, context);
        } else if self.falling.falls().is_empty() {
            self.go_on(context);
        }
        context.ignore_double_click();
    }

    fn play(&mut self, column: Column, context: &mut Context) {
        let before = self.game();
        if self.practice.play(column).is_err() {
            context.say(move |language| language.column_is_full(column));
            return;
        }
        self.drop_discs_added_to(before, context.now());
        if self.practice.is_passed() {
            let lesson = self.lesson;
            self.passed.insert(lesson);
            context.save(move |folder| folder.pass_four_lesson(lesson));
        }
    }
}

impl Screen for Lessons {
    type Command = LessonCommand;

    fn run(&mut self, command: LessonCommand, context: &mut Context) -> Option<Command> {
        match command {
            LessonCommand::Begin(lesson) => self.begin(lesson, context),
            LessonCommand::Back => {
                self.page = self.page.saturating_sub(1);
                self.falling = Falling::default();
            }
            LessonCommand::Next => self.go_on(context),
            LessonCommand::Hand(command) => {
                self.has_aimed = true;
                let column = self.hand.run(command)?;
                self.use_column(column, context);
            }
        }
        None
    }

    /// The arrows aim while a move is asked for, and otherwise turn the pages.
    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        if self.awaits_move() {
            return Some(LessonCommand::Hand(Hand::key(keystroke.key)?).into());
        }
        match keystroke.key {
            Key::Left => Some(LessonCommand::Back.into()),
            Key::Right => Some(LessonCommand::Next.into()),
            _ => None,
        }
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        if !self.has_aimed && board::column_at(mouse.through(layout.stage).at).is_some() {
            self.has_aimed = true;
            context.redraw();
        }
        Some(LessonCommand::Hand(self.hand.mouse(mouse, layout, context)?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        self.falling.land(context.now());
        None
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.hand.hold.let_go();
        }
    }
}
