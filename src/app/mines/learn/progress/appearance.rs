//! The Progress page: what the window shows of it.

use super::layout::{self, SIZE};
use super::{Part, ProgressPage, charts};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::learn;
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::improvement::{self, loss_trend, rating_trend};
use crate::coach::mastery::Stage;
use crate::coach::path::Lesson;
use crate::language::Language;
use crate::render::{Align, Canvas, Rect, Size, Weight};
use crate::solver::Pattern;
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

static PATTERN_KEYS: [[Key; 1]; Pattern::ALL.len()] = [
    [Char('1')],
    [Char('2')],
    [Char('3')],
    [Char('4')],
    [Char('5')],
    [Char('6')],
    [Char('7')],
    [Char('8')],
    [Char('9')],
];

impl Appearance for ProgressPage {
    fn title(&self, language: Language) -> String {
        format!("{} - {}", language.minesweeper(), language.progress_title())
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let drill = |pattern: Pattern| {
            Item::new(language.pattern_title(pattern), learn::drill(pattern))
                .keys(&PATTERN_KEYS[pattern as usize])
        };
        let practise = Menu::new(language.progress_practise_menu(), 'p')
            .group([
                Item::new(language.lessons(), learn::lessons()).keys(&[Char('l')]),
                Item::new(language.todays_workout(), learn::workout()).keys(&[Char('d')]),
                puzzles(language).keys(&[Char('x')]),
            ])
            .group(Pattern::ALL.map(drill));
        vec![way_back(language), practise]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.progress_title(), language.progress_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let language = context.language();
        canvas.fill(SIZE.bounds(), canvas.palette.face);
        canvas.raised(SIZE.bounds(), 3);
        draw_top_line(canvas, context);
        charts::draw_rating(canvas, context);
        let title = language.progress_patterns();
        charts::draw_title(canvas, layout::PATTERNS_TITLE, &title, &language.progress_click_one());
        canvas.well(layout::PATTERNS, canvas.palette.paper);
        for pattern in Pattern::ALL {
            self.draw_pattern(canvas, pattern, context);
        }
        charts::draw_losses(canvas, &self.games, context);
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let due = context.progress().cards_due(context.today());
        let badge = context.language().progress_cards_due(due);
        let fits = Weight::Plain.width(&badge) < layout.strip.padded(3, 0).width;
        ui::draw_badges(canvas, layout, &[if due > 0 && fits { badge } else { String::new() }]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        let progress = context.progress();
        let today = context.today();
        match self.chosen {
            Some(Part::Lessons) => language.progress_about_lessons(),
            Some(Part::Streaks) => language.progress_about_streaks(
                progress.workout_streak(today),
                context.days_board_streak(),
            ),
            Some(Part::Rating) => language.progress_about_rating(),
            Some(Part::Pattern(pattern)) => {
                language.about_mastery(pattern, progress.mastery(pattern, today))
            }
            Some(Part::Losses) => {
                language.about_losses(improvement::weeks(&self.games, today).last().copied())
            }
            None if self.is_blank(context) => match progress.lessons_done.len() {
                0 => language.progress_nothing_yet(),
                done => language.progress_lessons_only(done),
            },
            None => {
                let rating = rating_trend(&progress.rating, today);
                let losses = loss_trend(&self.games, today);
                let mut sentences = vec![language.improvement(rating, losses, &progress.rating)];
                if let Some(pattern) = progress.weakest(today) {
                    sentences.push(language.progress_work_on(language.pattern(pattern)));
                }
                language.sentences(sentences)
            }
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        let first = self.first_step(context);
        let second = match context.progress().weakest(context.today()) {
            Some(pattern) => Item::new(language.progress_drill_button(), learn::drill(pattern)),
            None => puzzles(language),
        };
        if first.label == second.label { vec![first] } else { vec![first, second] }
    }
}

impl ProgressPage {
    /// What Enter and the first button do.
    pub(super) fn first_step(&self, context: &Context) -> Item<Command> {
        let lessons = || Item::new(context.language().lessons(), learn::lessons());
        learn::next_step(context).unwrap_or_else(lessons)
    }

    fn is_blank(&self, context: &Context) -> bool {
        let progress = context.progress();
        self.games.is_empty() && progress.evidence.is_empty() && progress.rating().is_none()
    }

    fn draw_pattern(&self, canvas: &mut Canvas, pattern: Pattern, context: &Context) {
        let language = context.language();
        let palette = canvas.palette;
        let mastery = context.progress().mastery(pattern, context.today());
        let stage = mastery.stage();
        let row = layout::of(Part::Pattern(pattern));
        let [name, bar, words] = layout::columns(row);
        let mut ink = palette.text;
        let mut text = language.stage(mastery);
        if stage == Stage::Untried && context.progress().lessons_done.contains(&Lesson::on(pattern))
        {
            text = language.progress_lesson_done();
        }
        if self.chosen.or(self.pointed) == Some(Part::Pattern(pattern)) {
            if mastery.answers > 0 {
                text = language.progress_right(mastery.right, mastery.answers);
            }
            canvas.fill(row, palette.selection);
            ink = palette.selected_text;
        }
        canvas.label(name, &language.pattern_title(pattern), Align::Left, Weight::Plain, ink);
        let weight = if stage == Stage::Weak { Weight::Bold } else { Weight::Plain };
        canvas.label(words, &text, Align::Left, weight, ink);

        let [blue, green, red, ..] = palette.numbers;
        let colour = match stage {
            Stage::Weak => red,
            Stage::Untried | Stage::Learning => blue,
            Stage::Good | Stage::Mastered => green,
        };
        let room = bar.inset(1);
        let width = (mastery.share() * f64::from(room.width)).round() as i32;
        canvas.border(bar, 1, palette.faint_text);
        canvas.fill(room, palette.paper);
        canvas.fill(Rect { width, ..room }, colour);
    }
}

fn puzzles(language: Language) -> Item<Command> {
    Item::new(language.puzzles_button(), learn::puzzles())
}

fn draw_top_line(canvas: &mut Canvas, context: &Context) {
    let language = context.language();
    let progress = context.progress();
    let ink = canvas.palette.text;
    let [link, ..] = canvas.palette.numbers;
    let done = Lesson::ALL.iter().filter(|lesson| progress.lessons_done.contains(lesson)).count();
    let lessons = language.progress_lessons(done, Lesson::ALL.len());
    let streak = language.progress_streak(progress.workout_streak(context.today()));
    canvas.label(layout::of(Part::Lessons), &lessons, Align::Left, Weight::Plain, link);
    canvas.label(layout::of(Part::Streaks), &streak, Align::Right, Weight::Plain, ink);
}
