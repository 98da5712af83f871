//! All the lessons of the path, with those that are done ticked. A click begins one.

use super::LessonCommand;
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::learn::runner::{Band, SIZE};
use crate::app::screen::{Appearance, Change, Command, Page, Screen, ScreenCommand};
use crate::coach::path::{Chapter, Lesson};
use crate::language::Language;
use crate::render::{Align, Canvas, Rect, Size, Weight};
use crate::ui::{self, Item, Key, Keystroke, Layout, List, Menu, Mouse};

const LIST: Rect = Rect::new(2, 24, SIZE.width - 4, List::height_for(15));
const TICK_WIDTH: i32 = 12;

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Heading(Chapter),
    Lesson(Lesson),
}

pub(super) struct BeginSelected;

impl ScreenCommand for BeginSelected {}

pub(super) struct Overview {
    rows: Vec<Row>,
    list: List,
}

impl Overview {
    pub(super) fn new(selected: Lesson) -> Self {
        let mut rows = Vec::new();
        for lesson in Lesson::ALL {
            if !rows.contains(&Row::Heading(lesson.chapter())) {
                rows.push(Row::Heading(lesson.chapter()));
            }
            rows.push(Row::Lesson(lesson));
        }
        let mut list = List::new(LIST, rows.len());
        list.select(rows.iter().position(|&row| row == Row::Lesson(selected)).unwrap_or(0));
        Self { rows, list }
    }
}

impl Screen for Overview {
    type Command = BeginSelected;

    /// A heading stands for the first lesson under it.
    fn run(&mut self, _: BeginSelected, _: &mut Context) -> Option<Command> {
        self.rows[self.list.selected()?..].iter().find_map(|row| match *row {
            Row::Lesson(lesson) => Some(LessonCommand::Begin(lesson).into()),
            Row::Heading(_) => None,
        })
    }

    fn key(&mut self, keystroke: Keystroke, _: &mut Context) -> Option<Command> {
        self.list.key(keystroke.key);
        None
    }

    fn mouse(&mut self, mouse: Mouse, layout: &Layout, context: &mut Context) -> Option<Command> {
        if self.list.is_dragged() {
            context.redraw();
        }
        self.list.mouse(mouse.through(layout.stage))?;
        Some(BeginSelected.into())
    }

    fn react_to(&mut self, change: Change, _: &mut Context) {
        if change == Change::LetGo {
            self.list.let_go();
        }
    }
}

impl Appearance for Overview {
    fn title(&self, language: Language) -> String {
        language.lessons_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let begin = Item::new(language.begin_lesson(), BeginSelected).keys(&[Key::Enter]);
        vec![way_back(language), Menu::new(language.lessons(), 'l').group([begin])]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.lessons(), language.lessons_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        let done = &context.progress().lessons_done;
        let results = Lesson::ALL.map(|lesson| done.contains(&lesson).then_some(true));
        Band { heading: language.all_lessons(), results: results.into() }.draw(canvas);
        self.list.draw(canvas, |canvas, row, place, ink| {
            let place = place.padded(2, 0);
            match self.rows[row] {
                Row::Heading(chapter) => {
                    canvas.label(place, &language.chapter(chapter), Align::Left, Weight::Bold, ink);
                }
                Row::Lesson(lesson) => {
                    if done.contains(&lesson) {
                        canvas.label(place, "✓", Align::Left, Weight::Plain, ink);
                    }
                    let title =
                        Rect { x: place.x + TICK_WIDTH, width: place.width - TICK_WIDTH, ..place };
                    canvas.label(
                        title,
                        &language.lesson_title(lesson.name()),
                        Align::Left,
                        Weight::Plain,
                        ink,
                    );
                }
            }
        });
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let done = context.progress().lessons_done.len();
        ui::draw_badges(
            canvas,
            layout,
            &[context.language().lessons_done(done, Lesson::ALL.len())],
        );
    }

    fn message(&self, context: &Context) -> String {
        context.language().choose_a_lesson()
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        vec![Item::new(context.language().back(), Command::Back)]
    }
}
