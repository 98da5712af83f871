//! The course: each lesson shows an example on the board, and then leaves the player to it.

use super::exercise::Exercise;
use super::runner::{Runner, RunsExercises, goes_on};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::board_view::Hit;
use crate::app::mines::scene::notes::Note;
use crate::app::request::Request;
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::coach::course::{Basic, Lesson};
use crate::coach::drill::{self, BOARD, Drill};
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::{Cell, Click, Game, Position, Rules};
use crate::render::{Canvas, Size};
use crate::store::Folder;
use crate::ui::Key::{Char, Function};
use crate::ui::{self, Item, Keystroke, Layout, Menu, Mouse};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(in crate::app) enum CourseCommand {
    Begin(Lesson),
    Steps,
    Skip,
    Hit(Hit),
}

impl ScreenCommand for CourseCommand {}

/// A first lesson, which asks for one move in a real game.
struct BasicTask {
    basic: Basic,
    game: Game,
    /// `None` until a move is tried.
    is_right: Option<bool>,
}

pub(in crate::app) struct Course {
    runner: Runner,
    /// In place of the runner's exercise.
    basic_task: Option<BasicTask>,
    /// Reads the player's progress, or deals the exercise.
    preparing: Request,
    progress: Progress,
    lesson: Lesson,
    /// Of the lesson's topics.
    part: usize,
}

impl Course {
    pub(in crate::app) fn new(context: &mut Context) -> Self {
        Self {
            runner: Runner::new(context),
            basic_task: None,
            preparing: context.read_folder(Folder::load, Self::resume),
            progress: Progress::default(),
            lesson: Lesson::ALL[0],
            part: 0,
        }
    }

    fn resume(&mut self, progress: Progress, context: &mut Context) {
        self.begin(progress.next_lesson().unwrap_or(Lesson::ALL[0]), 0, context);
        self.progress = progress;
    }

    fn begin(&mut self, lesson: Lesson, part: usize, context: &mut Context) {
        self.lesson = lesson;
        self.part = part;
        self.basic_task = None;
        self.runner.clear();
        self.preparing.cancel();
        if let Lesson::Basic(basic) = lesson {
            let game = basic.game();
            self.runner.board_view.change_board(game.board(), context);
            if !game.has_begun() {
                self.runner.board_view.set_cursor(basic.task().0.cell());
            }
            self.basic_task = Some(BasicTask { basic, game, is_right: None });
            return;
        }
        let mut dice = Dice::new(context.dice.seed());
        let topic = lesson.topics()[part];
        self.runner.board_view.change_board(BOARD, context);
        self.preparing = context.compute(
            move |cancel| Drill::of(drill::deal(topic, &mut dice, cancel)?, None, cancel),
            Self::take_drill,
        );
    }

    /// The first of a lesson is its example.
    fn take_drill(&mut self, drill: Option<Drill>, context: &mut Context) {
        if let Some(drill) = drill {
            self.runner.begin(Exercise::new(drill, self.part == 0, None, context.now()), context);
        }
    }

    fn click(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let Some(task) = &mut self.basic_task else {
            return self.click_exercise(click, cell, context);
        };
        let played = task.game.move_for(Rules::OURS, click, cell);
        let is_right = played == task.basic.task().0;
        if is_right {
            task.game.apply(played);
        }
        task.is_right = Some(is_right);
        self.follow_answer(context);
    }

    fn is_solved(&self) -> bool {
        match &self.basic_task {
            Some(task) => task.is_right == Some(true),
            None => self.runner.is_solved(),
        }
    }

    fn is_last_part(&self) -> bool {
        self.part + 1 >= self.lesson.topics().len()
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Command> {
        if !self.is_last_part() {
            self.begin(self.lesson, self.part + 1, context);
        } else if let Some(next) = self.lesson.next() {
            self.begin(next, 0, context);
        } else {
            context.say(Language::course_done);
            return Some(Command::Back);
        }
        None
    }

    /// The move that solves the task.
    #[cfg(test)]
    pub(in crate::app) fn answer(&self) -> crate::mines::Move {
        if let Some(task) = &self.basic_task {
            return task.basic.task().0;
        }
        crate::mines::Move::Open(self.runner.exercise().unwrap().drill().advice.cell().unwrap())
    }
}

impl RunsExercises for Course {
    fn runner(&mut self) -> &mut Runner {
        &mut self.runner
    }

    fn follow_answer(&mut self, context: &mut Context) {
        let lesson = self.lesson;
        if self.is_solved() && self.is_last_part() && self.progress.lessons_done.insert(lesson) {
            context.save(move |folder| {
                folder.learn(|progress| _ = progress.lessons_done.insert(lesson))
            });
        }
    }
}

impl Screen for Course {
    type Command = CourseCommand;

    fn run(&mut self, command: CourseCommand, context: &mut Context) -> Option<Command> {
        match command {
            CourseCommand::Begin(lesson) => self.begin(lesson, 0, context),
            CourseCommand::Skip => return self.go_on(context),
            CourseCommand::Steps => self.show_steps(context),
            CourseCommand::Hit(hit) if self.is_solved() => {
                if goes_on(hit, context) {
                    return self.go_on(context);
                }
            }
            CourseCommand::Hit(Hit::Tile(click, cell)) => self.click(click, cell, context),
            CourseCommand::Hit(Hit::Smiley) => {}
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(CourseCommand::Hit(self.runner.board_view.key(keystroke)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        let hit = match &self.basic_task {
            Some(task) => {
                self.runner.board_view.mouse(mouse, layout, task.game.view(), false, context)
            }
            None => self.runner.mouse(mouse, layout, context),
        };
        Some(CourseCommand::Hit(hit?).into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.runner.board_view.let_go();
        }
    }
}

impl Appearance for Course {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.minesweeper(), language.course())
    }

    fn size(&self) -> Size {
        self.runner.stage_size()
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let lesson = |lesson| {
            Item::new(language.lesson_title(lesson), CourseCommand::Begin(lesson))
                .ticked(self.progress.lessons_done.contains(&lesson))
        };
        let course = [
            Item::new(language.show_steps(), CourseCommand::Steps).keys(&[Char('h')]),
            Item::new(language.next(), CourseCommand::Skip).keys(&[Function(2), Char('n')]),
        ];
        vec![
            way_back(language),
            Menu::new(language.course()).group(course),
            Menu::new(language.lessons_menu()).group(Lesson::ALL.map(lesson)),
        ]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![
            (language.rules_page(), language.mines_rules()),
            (language.mouse_page(), language.mines_mouse()),
        ]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let Some(task) = &self.basic_task else {
            return self.runner.draw_stage(canvas, &self.runner.scene(), context.language());
        };
        let mut scene = self.runner.board_view.scene(&Position::of(&task.game));
        if !self.is_solved() {
            scene.notes.push(match task.basic.task() {
                (_, Some(number)) => {
                    (number, Note::Number(crate::app::mines::scene::notes::Hue::Blue, None))
                }
                (played, None) => (played.cell(), Note::Safe),
            });
        }
        self.runner.draw_stage(canvas, &scene, context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        ui::draw_badges(
            canvas,
            layout,
            &[language.lesson_of(
                self.lesson.number(),
                Lesson::ALL.len(),
                language.lesson_title(self.lesson),
            )],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if let Some(task) = &self.basic_task {
            return match task.is_right {
                Some(true) => language.basic_done(task.basic),
                Some(false) => language.with_retry(language.lesson(self.lesson)),
                None => language.lesson(self.lesson),
            };
        }
        let Some(exercise) = self.runner.exercise() else { return language.thinking() };
        if let Some(message) = exercise.message(language) {
            message
        } else if self.part == 0 {
            language.lesson(self.lesson)
        } else if self.lesson == Lesson::Guessing {
            language.find_good_guess()
        } else {
            language.find_safe_tile(language.lesson_title(self.lesson))
        }
    }
}
