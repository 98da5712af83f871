//! Accuracy and speed for each pattern, and what to work on next.

use super::drills::{Drills, Kind};
use crate::app::context::Context;
use crate::app::dialog::{Flow, Form};
use crate::app::screen::Command;
use crate::coach::course::Lesson;
use crate::coach::progress::Progress;
use crate::render::Weight;
use crate::solver::Pattern;
use crate::store::Folder;
use crate::ui::{Control, DialogBox, Panel};

pub(in crate::app) fn command() -> Command {
    Command::dialog(ProgressView::new)
}

pub(super) struct ProgressView {
    progress: Progress,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Part {
    Drill,
    Close,
}

impl ProgressView {
    pub(super) fn new(context: &mut Context) -> Self {
        context
            .read_folder(Folder::load, |view: &mut Self, progress, _| view.progress = progress)
            .detach();
        Self { progress: Progress::default() }
    }
}

impl Form for ProgressView {
    type Part = Part;

    fn content(&self, context: &Context) -> DialogBox<Part> {
        let language = context.language();
        let progress = &self.progress;
        let line = |name, right, time, weight| {
            [
                Control::text(name),
                Control::figure(right, weight).width(50),
                Control::figure(time, weight).width(50),
            ]
        };
        let mut panel = Panel::new().row(line(
            String::new(),
            language.right_column(),
            language.time(),
            Weight::Bold,
        ));
        for pattern in Pattern::ALL {
            let performance = progress.mastery(pattern, context.today());
            let right = if performance.answers == 0 {
                "–".into()
            } else {
                format!("{}/{}", performance.right, performance.answers)
            };
            let time = performance.millis.map_or("–".into(), |millis| {
                format!("{}\u{a0}s", language.decimal(f64::from(millis.min(999_000)) / 1000.0, 1))
            });
            panel = panel.line(line(language.pattern_title(pattern), right, time, Weight::Plain));
        }
        let panel = panel
            .paragraph(language.lessons_and_mistakes(
                progress.lessons_done.len(),
                Lesson::ALL.len(),
                progress.cards_due(context.today()),
            ))
            .paragraph(language.work_on(
                language.pattern(progress.weakest(context.today()).unwrap_or(Pattern::Counting)),
            ));
        DialogBox::new(
            language.progress(),
            panel.buttons([(language.drill_it(), Part::Drill), (language.close(), Part::Close)]),
        )
    }

    fn act(&mut self, part: Part, _: &mut Context) -> Flow<Part> {
        if part == Part::Drill { Flow::Run(Drills::command(Kind::Weakest)) } else { Flow::Close }
    }
}
