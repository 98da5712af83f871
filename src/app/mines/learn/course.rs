//! The course: each lesson shows an example on the board, and then leaves the player to it.

use super::exercise::{Exercise, draw_stage, stage_size};
use crate::app::context::Context;
use crate::app::jobs::Pending;
use crate::app::menus::way_back;
use crate::app::mines::input::BoardInput;
use crate::app::mines::mouse::Hit;
use crate::app::mines::scene::Scene;
use crate::app::mines::scene::notes::Note;
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::coach::course::{Basic, Lesson};
use crate::coach::drill::{self, BOARD, Drill};
use crate::coach::progress::Progress;
use crate::dice::Dice;
use crate::language::Language;
use crate::mines::{Click, Game, Position, Rules, View};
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

enum Task {
    /// `is_right` is `None` until a move is tried.
    Basic {
        basic: Basic,
        game: Game,
        is_right: Option<bool>,
    },
    Dealing(Option<Pending<Option<Drill>>>),
    Exercise(Box<Exercise>),
}

pub(in crate::app) struct Course {
    loading: Option<Pending<Progress>>,
    progress: Progress,
    lesson: Lesson,
    /// Of the lesson's topics.
    part: usize,
    task: Task,
    input: BoardInput,
}

impl Course {
    pub(in crate::app) fn new(context: &mut Context) -> Self {
        Self {
            loading: Some(context.load(Folder::load)),
            progress: Progress::default(),
            lesson: Lesson::ALL[0],
            part: 0,
            task: Task::Dealing(None),
            input: BoardInput::new(BOARD, context),
        }
    }

    fn begin(&mut self, lesson: Lesson, part: usize, context: &mut Context) {
        (self.lesson, self.part) = (lesson, part);
        if let Lesson::Basic(basic) = lesson {
            let game = basic.game();
            self.input.change_board(game.board(), context);
            if !game.has_begun() {
                self.input.point_at(basic.task().0.cell());
            }
            self.task = Task::Basic { basic, game, is_right: None };
        } else {
            let (mut dice, topic) = (Dice::new(context.dice.seed()), lesson.topics()[part]);
            self.input.change_board(BOARD, context);
            self.task = Task::Dealing(Some(context.think(move |cancel| {
                Drill::of(drill::deal(topic, &mut dice, cancel)?, None, cancel)
            })));
        }
    }

    fn is_solved(&self) -> bool {
        match &self.task {
            Task::Basic { is_right, .. } => *is_right == Some(true),
            Task::Dealing(_) => false,
            Task::Exercise(exercise) => exercise.is_solved(),
        }
    }

    fn is_last_part(&self) -> bool {
        self.part + 1 >= self.lesson.topics().len()
    }

    fn go_on(&mut self, context: &mut Context) -> Option<Command> {
        match self.lesson.next() {
            _ if !self.is_last_part() => self.begin(self.lesson, self.part + 1, context),
            Some(next) => self.begin(next, 0, context),
            None => {
                context.say(Language::course_done);
                return Some(Command::Back);
            }
        }
        None
    }

    fn position(&self) -> Position {
        match &self.task {
            Task::Basic { game, .. } => Position::of(game),
            Task::Dealing(_) => Position::new(View::covered(BOARD), |_| false),
            Task::Exercise(exercise) => exercise.position.clone(),
        }
    }

    /// The move that solves the task.
    #[cfg(test)]
    pub(in crate::app) fn answer(&self) -> crate::mines::Move {
        match &self.task {
            Task::Basic { basic, .. } => basic.task().0,
            Task::Exercise(exercise) => {
                crate::mines::Move::Open(exercise.drill().advice.cell().unwrap())
            }
            Task::Dealing(_) => unreachable!(),
        }
    }
}

impl Screen for Course {
    type Command = CourseCommand;

    fn run(&mut self, command: CourseCommand, context: &mut Context) -> Option<Command> {
        let is_solved = self.is_solved();
        match (command, &mut self.task) {
            (CourseCommand::Begin(lesson), _) => self.begin(lesson, 0, context),
            (CourseCommand::Skip, _) => return self.go_on(context),
            (CourseCommand::Steps, Task::Exercise(exercise)) => exercise.show_steps(),
            (CourseCommand::Hit(hit), _)
                if is_solved && !matches!(hit, Hit::Tile(Click::Right, _)) =>
            {
                return self.go_on(context);
            }
            (CourseCommand::Hit(Hit::Tile(click, cell)), Task::Exercise(exercise)) => {
                exercise.click(click, cell, context)
            }
            (CourseCommand::Hit(Hit::Tile(click, cell)), Task::Basic { basic, game, is_right })
                if !is_solved =>
            {
                let played = game.move_for(Rules::OURS, click, cell);
                *is_right = Some(played == basic.task().0 && game.apply(played));
            }
            _ => {}
        }
        None
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        Some(CourseCommand::Hit(self.input.key(keystroke)?).into())
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        Some(CourseCommand::Hit(self.input.mouse(mouse, layout, &self.position(), context)?).into())
    }

    fn update(&mut self, context: &mut Context) -> Option<Command> {
        if let Some(progress) = Pending::take(&mut self.loading) {
            self.begin(progress.next_lesson().unwrap_or(Lesson::ALL[0]), 0, context);
            self.progress = progress;
        }
        match &mut self.task {
            Task::Dealing(dealing) => {
                if let Some(drill) = Pending::take(dealing).flatten() {
                    self.task = Task::Exercise(Box::new(Exercise::new(
                        drill,
                        self.part == 0,
                        None,
                        context.now(),
                    )));
                }
            }
            Task::Exercise(exercise) => _ = exercise.update(context.now()),
            Task::Basic { .. } => {}
        }
        let lesson = self.lesson;
        if self.is_solved() && self.is_last_part() && self.progress.lessons_done.insert(lesson) {
            context.save(move |folder| {
                folder.learn(|progress| _ = progress.lessons_done.insert(lesson))
            });
        }
        None
    }

    fn notice(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.input.mouse.let_go();
        }
    }
}

impl Appearance for Course {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.minesweeper(), language.course())
    }

    fn size(&self) -> Size {
        stage_size(&self.input)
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
        let scene = match &self.task {
            Task::Exercise(exercise) => exercise.scene(&self.input),
            Task::Basic { basic, .. } if !self.is_solved() => {
                let (played, number) = basic.task();
                Scene {
                    notes: vec![
                        number.map_or((played.cell(), Note::Safe), |number| (number, Note::Framed)),
                    ],
                    ..self.input.scene(&self.position())
                }
            }
            _ => self.input.scene(&self.position()),
        };
        draw_stage(canvas, &scene, &self.input, context.language());
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        ui::draw_badges(
            canvas,
            layout,
            &[language.lesson_of(
                self.lesson.number(),
                Lesson::ALL.len(),
                &language.lesson_title(self.lesson),
            )],
        );
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        match &self.task {
            &Task::Basic { basic, is_right: Some(true), .. } => language.basic_done(basic),
            Task::Basic { is_right: Some(false), .. } => {
                language.with_retry(&language.lesson(self.lesson))
            }
            Task::Basic { .. } => language.lesson(self.lesson),
            Task::Dealing(_) => language.thinking(),
            Task::Exercise(exercise) => {
                exercise.message(language).unwrap_or_else(|| match self.lesson {
                    lesson if self.part == 0 => language.lesson(lesson),
                    Lesson::Guessing => language.find_good_guess(),
                    lesson => language.find_safe_tile(&language.lesson_title(lesson)),
                })
            }
        }
    }
}
