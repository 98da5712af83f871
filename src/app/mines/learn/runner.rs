//! Runs exercises on a board, for the course and the drills alike. They choose what comes next.

use std::any::Any;

use super::exercise::Exercise;
use crate::app::context::Context;
use crate::app::mines::board_view::{BoardView, Hit};
use crate::app::mines::scene::Scene;
use crate::app::request::Request;
use crate::coach::drill::BOARD;
use crate::coach::review::is_poor;
use crate::language::Language;
use crate::mines::{Cell, Click, Position, View};
use crate::render::{Canvas, Size};
use crate::solver;
use crate::ui::{Layout, Mouse};

/// Below the board, for the longer sentences of these screens.
const MARGIN: i32 = 8;

/// A screen that has a [`Runner`].
pub(super) trait RunsExercises: Any {
    fn runner(&mut self) -> &mut Runner;

    /// The player has answered, rightly or not, or has given up and asked for the steps.
    fn follow_answer(&mut self, context: &mut Context);

    /// A right click flags, and any other answers with the riskiest tile that it would open.
    fn click_exercise(&mut self, click: Click, cell: Cell, context: &mut Context)
    where
        Self: Sized,
    {
        let runner = self.runner();
        let Some(exercise) = &mut runner.exercise else { return };
        if click == Click::Right {
            return exercise.toggle_flag(cell);
        }
        let Some(answer) = exercise.riskiest_target(click, cell) else { return };
        if let Some(is_right) = exercise.judge_at_once(answer) {
            return self.take_verdict(answer, is_right, context);
        }
        let view = exercise.position().view().clone();
        runner.judging = context.compute(
            move |cancel| solver::compare_guess(&view, answer, cancel),
            move |screen: &mut Self, comparison, context| {
                let is_right = comparison.is_some_and(|(_, kept)| !is_poor(kept));
                screen.take_verdict(answer, is_right, context);
            },
        );
    }

    fn take_verdict(&mut self, answer: Cell, is_right: bool, context: &mut Context) {
        let Some(exercise) = &mut self.runner().exercise else { return };
        exercise.answer(answer, is_right, context.now());
        self.follow_answer(context);
    }

    fn show_steps(&mut self, context: &mut Context) {
        let Some(exercise) = &mut self.runner().exercise else { return };
        exercise.show_steps();
        self.follow_answer(context);
    }
}

pub(super) struct Runner {
    pub(super) board_view: BoardView,
    /// While there is none, the board is covered.
    exercise: Option<Exercise>,
    judging: Request,
}

/// Whether `hit`, made after a task is solved, asks for the next. If it does from a tile, that
/// task's board comes to lie under the pointer, and must not get the rest of a double click.
pub(super) fn goes_on(hit: Hit, context: &mut Context) -> bool {
    match hit {
        Hit::Smiley => true,
        Hit::Tile(Click::Right, _) => false,
        Hit::Tile(..) => {
            context.ignore_double_click();
            true
        }
    }
}

impl Runner {
    pub(super) fn new(context: &Context) -> Self {
        Self {
            board_view: BoardView::new(BOARD, context),
            exercise: None,
            judging: Request::default(),
        }
    }

    pub(super) fn begin(&mut self, exercise: Exercise, context: &Context) {
        self.board_view.change_board(exercise.position().board(), context);
        self.exercise = Some(exercise);
        self.judging.cancel();
    }

    pub(super) fn clear(&mut self) {
        self.exercise = None;
        self.judging.cancel();
    }

    pub(super) fn exercise(&self) -> Option<&Exercise> {
        self.exercise.as_ref()
    }

    pub(super) fn is_solved(&self) -> bool {
        self.exercise.as_ref().is_some_and(Exercise::is_solved)
    }

    fn position(&self) -> Position {
        match &self.exercise {
            Some(exercise) => exercise.position().clone(),
            None => Position::new(View::covered(self.board_view.layout().board()), |_| false),
        }
    }

    pub(super) fn mouse(
        &mut self,
        mouse: Mouse,
        layout: &Layout,
        context: &mut Context,
    ) -> Option<Hit> {
        self.board_view.mouse(mouse, layout, self.position().view(), false, context)
    }

    pub(super) fn scene(&self) -> Scene<'_> {
        let mut scene = self.board_view.scene(&self.position());
        if let Some(exercise) = &self.exercise {
            scene.notes = exercise.notes();
            scene.map = exercise.map();
        }
        scene
    }

    pub(super) fn stage_size(&self) -> Size {
        let size = self.board_view.layout().size();
        Size { height: size.height + MARGIN, ..size }
    }

    pub(super) fn draw_stage(&self, canvas: &mut Canvas, scene: &Scene, language: Language) {
        let board = self.board_view.layout().size().bounds();
        canvas.fill_around(self.stage_size().bounds(), board, canvas.palette.face);
        scene.draw(canvas, language);
    }
}
