//! The training: what the window shows of it.

use super::{Kind, Training, TrainingCommand, summary};
use crate::app::context::Context;
use crate::app::menus::way_back;
use crate::app::mines::learn::runner::{Band, SIZE, State};
use crate::app::mines::learn::{self, progress};
use crate::app::screen::{Appearance, Command, Page};
use crate::coach::path::Lesson;
use crate::coach::workout::Task;
use crate::language::Language;
use crate::render::{Canvas, Size};
use crate::solver::Pattern;
use crate::ui::Key::{self, Char};
use crate::ui::{self, Item, Layout, Menu};

/// The stream's bar shows so many of the latest answers.
const LATEST_SHOWN: usize = 10;
static PATTERN_KEYS: [Key; Pattern::ALL.len()] = [
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
    Char('9'),
];

impl Appearance for Training {
    fn title(&self, language: Language) -> String {
        language.training_title()
    }

    fn size(&self) -> Size {
        SIZE
    }

    fn menus(&self, context: &Context) -> Vec<Menu<Command>> {
        let language = context.language();
        let choice =
            |label, kind| Item::new(label, TrainingCommand::Begin(kind)).ticked(kind == self.kind);
        let training = Menu::new(language.training_menu(), 't')
            .group(self.exercise_buttons(language))
            .group([
                choice(language.todays_workout(), Kind::Workout).keys(&[Char('d')]),
                choice(language.rated_puzzles(), Kind::Puzzles).keys(&[Char('x')]),
                Item::new(language.progress(), progress::command()),
            ]);
        let mut drills = Vec::new();
        for (pattern, key) in Pattern::ALL.into_iter().zip(&PATTERN_KEYS) {
            drills.push(
                choice(language.pattern_title(pattern), Kind::Drill(pattern))
                    .keys(std::slice::from_ref(key)),
            );
        }
        vec![way_back(language), training, Menu::new(language.drill_menu(), 'd').group(drills)]
    }

    fn help(&self, language: Language) -> Vec<Page> {
        vec![(language.training_menu(), language.training_help())]
    }

    fn draw_stage(&self, canvas: &mut Canvas, context: &Context) {
        let band = Band { heading: self.heading(context), results: self.results() };
        if self.is_finished {
            let area = band.draw(canvas);
            summary::draw(canvas, area, self, context);
        } else {
            self.runner.draw(canvas, &band, context.language());
        }
    }

    fn draw_strip(&self, canvas: &mut Canvas, layout: &Layout, context: &Context) {
        let language = context.language();
        let badge = if self.kind == Kind::Puzzles {
            language.puzzle_number(self.place())
        } else {
            language.task_place(self.place().min(self.length()), self.length())
        };
        ui::draw_badges(canvas, layout, &[badge]);
    }

    fn message(&self, context: &Context) -> String {
        let language = context.language();
        if self.is_finished {
            return match self.pattern_to_relearn() {
                Some(pattern) => language.invite_to_relearn(language.pattern_title(pattern)),
                None if learn::next_step(context).is_some() => learn::invitation(context),
                None => String::new(),
            };
        }
        if let Some(message) = self.runner.message(language) {
            return message;
        }
        if self.runner.state() == State::Open {
            self.question(language)
        } else {
            self.praise(context)
        }
    }

    fn next_steps(&self, context: &Context) -> Vec<Item<Command>> {
        let language = context.language();
        if !self.is_finished {
            return self.exercise_buttons(language);
        }
        let mut buttons = vec![match self.pattern_to_relearn() {
            Some(pattern) => Item::new(language.its_lesson_button(), learn::lesson_on(pattern)),
            None => Item::new(language.progress(), progress::command()),
        }];
        buttons.extend(learn::next_step(context));
        buttons
    }
}

impl Training {
    fn is_current_unanswered(&self) -> bool {
        self.current.is_some() && !self.runner.is_attempted()
    }

    /// Of the exercise that is on the board or being dealt, from 1.
    fn place(&self) -> usize {
        self.answers.len() + usize::from(!self.runner.is_attempted())
    }

    fn length(&self) -> usize {
        self.answers.len() + usize::from(self.is_current_unanswered()) + self.tasks.len()
    }

    fn results(&self) -> Vec<Option<bool>> {
        let mut results: Vec<_> = self.answers.iter().map(|answer| Some(answer.is_right)).collect();
        if self.kind == Kind::Puzzles {
            results.drain(..results.len().saturating_sub(LATEST_SHOWN));
            results.resize(LATEST_SHOWN, None);
        } else {
            results.resize(self.length(), None);
        }
        results
    }

    fn heading(&self, context: &Context) -> String {
        let language = context.language();
        let progress = context.progress();
        match (self.kind, progress.rating()) {
            (Kind::Puzzles, Some(rating)) => {
                language.rating_heading(rating, progress.is_rating_settled())
            }
            (Kind::Puzzles, None) => language.rated_puzzles(),
            (Kind::Workout, _) => language.todays_workout(),
            (Kind::Drill(pattern), _) => language.drill_heading(language.pattern_title(pattern)),
        }
    }

    fn exercise_buttons(&self, language: Language) -> Vec<Item<Command>> {
        if self.is_finished {
            return Vec::new();
        }
        let is_last =
            self.kind != Kind::Puzzles && self.tasks.is_empty() && self.sprints.found.is_empty();
        self.runner.buttons::<Self>(
            if is_last { language.finish_button() } else { language.next_puzzle_button() },
            language,
        )
    }

    fn question(&self, language: Language) -> String {
        let (Some(current), Some(exercise)) = (&self.current, self.runner.exercise()) else {
            return language.thinking();
        };
        let mut sentences = Vec::new();
        match (&current.task, self.kind) {
            (Task::Card(_), _) => sentences.push(language.task_from_a_game()),
            (Task::Weak(_), Kind::Workout) => sentences.push(language.task_for_a_weakness()),
            (Task::New(_), _) => sentences.push(language.task_of_a_new_kind()),
            (Task::Weak(_) | Task::Mixed(_), _) => {}
        }
        sentences.push(language.question(exercise.ask()));
        if let (Task::Weak(_), Kind::Drill(pattern)) = (&current.task, self.kind) {
            sentences.push(language.lesson_tip(Lesson::on(pattern).name()));
        }
        language.sentences(sentences)
    }

    /// The pattern is named only now.
    fn praise(&self, context: &Context) -> String {
        let language = context.language();
        let is_first_try = self.runner.slips() == 0;
        let mut sentences = vec![language.answer_was_right(is_first_try)];
        if let Some(current) = &self.current {
            sentences.push(match current.pattern {
                Some(pattern) => language.pattern_was(pattern.code()),
                None => language.nothing_was_safe(),
            });
            if matches!(current.task, Task::Card(_)) && !is_first_try {
                sentences.push(language.card_returns_tomorrow());
            }
        }
        if let (Some(change), Some(rating)) = (self.rating_change, context.progress().rating()) {
            // The first answers move it by hundreds, which would read as a verdict.
            sentences.push(if context.progress().is_rating_settled() {
                language.rating_now(rating, format!("{change:+}"))
            } else {
                language.rating_so_far(rating)
            });
        }
        language.sentences(sentences)
    }
}
