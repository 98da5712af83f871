//! The lessons: what the window shows of them.

use super::{Lessons, marks};
use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::four::command::{LessonCommand, TitleCommand};
use crate::app::four::hand::Hand;
use crate::app::four::players::Setup;
use crate::app::four::scene::Scene;
use crate::app::four::{board, items};
use crate::app::menus::way_back;
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::four::lessons::Lesson;
use crate::coach::four::lessons::practice::{Stage, TO_SOLVE};
use crate::four::Skill;
use crate::language::Language;
use crate::render::{Align, Canvas, Size, Weight};
use crate::ui::{self, Item, Key, Layout, Menu};

impl Appearance for Lessons {
    fn title(&self, language: Language) -> String {
        language.four_lessons_title()
    }

    fn size(&self) -> Size {
        board::SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let choice = |lesson| {
            Item::new(language.four_lesson(lesson), LessonCommand::Begin(lesson))
                .ticked(self.passed.contains(&lesson))
        };
        let steps = [self.back(language), self.forward(language)];
        let lessons = Menu::new(language.four_lessons(), 'l')
            .group(steps)
            .group(Lesson::ALL.map(choice))
            .group([easy_game(language).keys(&[Key::Char('e')]), items::puzzles(language)]);
        let moves = Hand::menu(LessonCommand::Hand, self.awaits_move(), language);
        vec![way_back(language), lessons, moves]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.rules_page(), language.four_rules())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let game = self.game();
        let scene = Scene {
            headline: Some(language.four_lesson(self.lesson)),
            remark: if self.passed.contains(&self.lesson) { "✓" } else { "" }.into(),
            hand: (self.awaits_move() && self.has_aimed).then_some(self.hand),
            falls: self.falling.falls(),
            ..Scene::of(&game, Setup::default())
        };
        scene.draw(canvas, context);
        let ink = canvas.palette.text;
        canvas.label(board::CAPTION, &self.caption(language), Align::Centre, Weight::Plain, ink);
        if !self.falling.falls().is_empty() {
            return;
        }
        if let Some(point) = self.lesson.points().get(self.page) {
            marks::draw(canvas, point.marks(), &game);
            return;
        }
        marks::draw(canvas, self.practice.marks(), &game);
        if self.practice.stage() == Stage::ShowingAnswer {
            marks::draw_answers(canvas, &self.practice.answers(), &game);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let place = context.language().four_lesson_of(self.lesson.number(), Lesson::ALL.len());
        ui::draw_badges(canvas, layout, &[place]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.loading.is_waiting() {
            return language.thinking();
        }
        if let Some(&point) = self.lesson.points().get(self.page) {
            return language.four_point(point);
        }
        match self.practice.stage() {
            Stage::Asking => language.four_task(self.lesson, self.practice.has_slipped()),
            Stage::Finishing => language.four_finish_it(),
            Stage::Slipped(slip) => language.four_slip(slip),
            Stage::ShowingAnswer => language.four_answer(self.lesson),
            Stage::Solved => language.four_praise(self.lesson),
            Stage::Failed => language.four_lesson_failed(),
            Stage::Passed => match self.following_lesson() {
                Some(next) => language.four_lesson_passed(language.four_lesson(next)),
                None => language.four_lessons_passed(),
            },
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let has_passed = self.is_practising() && self.practice.stage() == Stage::Passed;
        if has_passed && self.following_lesson().is_none() {
            return vec![items::puzzles(language), easy_game(language)];
        }
        vec![self.back(language), self.forward(language)]
    }

    fn next_tick(&self, now: Millis) -> Option<Millis> {
        self.falling.next_tick(now)
    }
}

impl Lessons {
    /// After the last one, it is any that was skipped.
    fn following_lesson(&self) -> Option<Lesson> {
        self.lesson.next().or(self.first_open_lesson())
    }

    fn caption(&self, language: Language) -> String {
        if self.is_practising() {
            language.four_solved_of(self.practice.solved(), TO_SOLVE)
        } else {
            language.four_picture_of(self.page + 1, self.lesson.points().len())
        }
    }

    /// From the practice it leads to the pictures, and the practice waits as it is.
    fn back(&self, language: Language) -> Item<Command> {
        Item::new(language.back(), LessonCommand::Back)
            .keys(&[Key::Backspace])
            .enabled(self.page > 0)
    }

    fn forward(&self, language: Language) -> Item<Command> {
        let item = |label, command: LessonCommand| Item::new(label, command);
        let next = item(language.next(), LessonCommand::Next);
        // While a move is asked for, Enter and Space drop the disc.
        if self.awaits_move() {
            return next.enabled(false);
        }
        let forward = if self.is_practising() {
            match self.practice.stage() {
                Stage::Slipped(_) if self.practice.has_try_left() => {
                    item(language.four_second_try(), LessonCommand::Next)
                }
                Stage::Slipped(_) => item(language.four_show_answer(), LessonCommand::Next),
                Stage::Failed => item(language.four_repeat(), LessonCommand::Begin(self.lesson)),
                Stage::Passed => match self.following_lesson() {
                    Some(lesson) => item(language.four_next_lesson(), LessonCommand::Begin(lesson)),
                    None => easy_game(language),
                },
                _ => next,
            }
        } else {
            next
        };
        forward.keys(&[Key::Enter, Key::SPACE])
    }
}

fn easy_game(language: Language) -> Item<Command> {
    let setup = Setup { skill: Skill::Easy, ..Setup::default() };
    Item::new(language.four_easy_game(), TitleCommand::Play(setup.game(&[], 0)))
}
