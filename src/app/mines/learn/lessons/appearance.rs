//! The path: what the window shows of it.

use super::overview::Overview;
use super::{LessonCommand, Lessons};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::learn::runner::{Band, SIZE, State};
use crate::app::mines::learn::sheet;
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::path::Lesson;
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::ui::{self, Item, Key, Layout, Menu};

impl Appearance for Lessons {
    fn title(&self, language: Language) -> String {
        language.lessons_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let mut menu = Menu::new(language.lessons(), 'l').group(self.exercise_buttons(language));
        if let Some(next) = self.lesson.next() {
            menu = menu.group([Item::new(language.skip_lesson(), LessonCommand::Begin(next))
                .keys(&[Key::Char('s')])]);
        }
        vec![way_back(language), menu.group([self.overview(language.all_lessons())])]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![
            (language.lessons(), language.lessons_help()),
            (language.rules_page(), language.mines_rules()),
            (language.mouse_page(), language.mines_mouse()),
        ]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let results = (0..self.lesson.length()).map(|index| (index < self.passed).then_some(true));
        let band =
            Band { heading: language.lesson_title(self.lesson.name()), results: results.collect() };
        if self.lesson == Lesson::RealGame {
            let area = band.draw(canvas);
            sheet::draw(canvas, area, sheet::panel().paragraph(language.path_done()));
        } else {
            self.runner.draw(canvas, &band, language);
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let place = context.language().lesson_place(self.lesson.number(), Lesson::ALL.len());
        ui::draw_badges(canvas, layout, &[place]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.lesson == Lesson::RealGame {
            return language.lesson_idea(self.lesson.name());
        }
        if let Some(message) = self.runner.message(language) {
            return message;
        }
        if self.runner.state() == State::Open {
            self.question(language)
        } else {
            self.praise(language)
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let mut buttons = self.exercise_buttons(language);
        if self.is_lesson_done() && buttons.len() == 1 {
            buttons.insert(0, self.overview(language.overview_button()));
        }
        buttons
    }
}

impl Lessons {
    fn overview(&self, label: String) -> Item<Command> {
        let lesson = self.lesson;
        Item::new(label, Command::open(move |_| Overview::new(lesson))).keys(&[Key::Char('l')])
    }

    fn exercise_buttons(&self, language: Language) -> Vec<Item<Command>> {
        if self.lesson == Lesson::RealGame {
            let play = Item::new(language.play_button(), LessonCommand::PlayForReal);
            return vec![play.keys(&[Key::Enter, Key::Char('n')])];
        }
        let go_on = if self.is_lesson_done() {
            language.next_lesson_button()
        } else if self.has_passed_exercise() {
            language.next()
        } else {
            language.another_button()
        };
        self.runner.buttons::<Self>(go_on, language)
    }

    fn question(&self, language: Language) -> String {
        let Some(exercise) = self.runner.exercise() else { return language.thinking() };
        if self.lesson.is_whole_board() {
            let game = exercise.game();
            let left = game.view().covered_count() - game.board().mines();
            return language
                .sentences([language.lesson_idea(self.lesson.name()), language.tiles_to_go(left)]);
        }
        if self.dealt == 1 {
            return language.question(exercise.ask());
        }
        language
            .sentences([language.question(exercise.ask()), language.lesson_tip(self.lesson.name())])
    }

    fn praise(&self, language: Language) -> String {
        if self.is_lesson_done() {
            language.lesson_summary(self.lesson.name())
        } else if !self.has_passed_exercise() {
            language.board_was_bumpy(self.runner.slips())
        } else if self.passed == 1 {
            language.example_done()
        } else {
            language.one_more()
        }
    }
}
