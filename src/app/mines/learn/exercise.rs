//! One position to solve by a click.

use crate::app::context::Context;
use crate::app::event::Millis;
use crate::app::jobs::Pending;
use crate::app::mines::input::BoardInput;
use crate::app::mines::scene::Scene;
use crate::app::mines::scene::notes::{self, Note, Notes};
use crate::app::mines::walk::Walk;
use crate::coach::drill::Drill;
use crate::coach::progress::Attempt;
use crate::coach::review::is_poor;
use crate::language::Language;
use crate::mines::{Cell, Click, Position};
use crate::render::{Canvas, Size};
use crate::solver;

/// Below the board, for the longer sentences of these screens.
const MARGIN: i32 = 8;

pub(super) fn stage_size(input: &BoardInput) -> Size {
    Size { height: input.layout.size().height + MARGIN, ..input.layout.size() }
}

pub(super) fn draw_stage(
    canvas: &mut Canvas,
    scene: &Scene,
    input: &BoardInput,
    language: Language,
) {
    canvas.fill_around(
        stage_size(input).bounds(),
        input.layout.size().bounds(),
        canvas.palette.face,
    );
    scene.draw(canvas, language);
}

pub(super) struct Exercise {
    drill: Drill,
    /// The drill's, with the player's own flags.
    pub(super) position: Position,
    /// Its answer is marked from the start.
    is_example: bool,
    began: Millis,
    /// The page of the steps that is shown.
    page: Option<usize>,
    /// The last wrong click; in a mistake from a game, at first the one made there.
    slip: Option<Cell>,
    is_slip_told: bool,
    solved: Option<Cell>,
    judging: Option<Pending<(Cell, bool)>>,
    /// Only the first answer counts.
    attempt: Option<Attempt>,
    is_attempt_taken: bool,
}

impl Exercise {
    pub(super) fn new(drill: Drill, is_example: bool, slip: Option<Cell>, now: Millis) -> Self {
        Self {
            position: drill.position.clone(),
            drill,
            is_example,
            began: now,
            page: None,
            slip,
            is_slip_told: false,
            solved: None,
            judging: None,
            attempt: None,
            is_attempt_taken: false,
        }
    }

    pub(super) fn drill(&self) -> &Drill {
        &self.drill
    }

    pub(super) fn is_solved(&self) -> bool {
        self.solved.is_some()
    }

    pub(super) fn click(&mut self, click: Click, cell: Cell, context: &mut Context) {
        let (position, board) = (&self.position, self.position.board());
        let can_open =
            |&cell: &Cell| position.view().is_covered(cell) && !position.is_flagged(cell);
        if click == Click::Right {
            self.position = Position::new(position.view().clone(), |other| {
                position.is_flagged(other) != (other == cell)
            });
            return;
        }
        let flags = board.neighbours(cell).filter(|&near| position.is_flagged(near)).count();
        let reached = board
            .neighbours(cell)
            .filter(|_| position.view().number(cell) == Some(flags as u8))
            .chain((click == Click::Left).then_some(cell));
        let odds = self.drill.advice.odds();
        let Some(worst) = reached.filter(can_open).min_by_key(|&cell| odds.is_safe(cell)) else {
            return;
        };
        if self.drill.proof().is_some() || odds.is_mine(worst) {
            return self.answer(worst, odds.is_safe(worst), context.now());
        }
        let view = position.view().clone();
        self.judging = Some(context.think(move |cancel| {
            (
                worst,
                solver::compare_guess(&view, worst, cancel).is_some_and(|(_, kept)| !is_poor(kept)),
            )
        }));
    }

    fn answer(&mut self, cell: Cell, is_right: bool, now: Millis) {
        self.attempt.get_or_insert(Attempt {
            is_right,
            millis: (now - self.began).try_into().unwrap_or(u32::MAX),
        });
        (self.solved, self.slip, self.page) =
            if is_right { (Some(cell), None, None) } else { (None, Some(cell), Some(0)) };
        self.is_slip_told = !is_right;
    }

    pub(super) fn show_steps(&mut self) {
        self.attempt.get_or_insert(Attempt { is_right: false, millis: 0 });
        (self.page, self.is_slip_told) = (Some(self.page.map_or(0, |page| page + 1)), false);
    }

    /// The first answer, once.
    pub(super) fn update(&mut self, now: Millis) -> Option<Attempt> {
        if let Some((cell, is_right)) = Pending::take(&mut self.judging) {
            self.answer(cell, is_right, now);
        }
        self.attempt.filter(|_| !std::mem::replace(&mut self.is_attempt_taken, true))
    }

    fn walk(&self) -> Option<Walk<'_>> {
        Some(Walk::new(self.drill.proof()?, self.page.or(self.is_example.then_some(0))?))
    }

    pub(super) fn scene(&self, input: &BoardInput) -> Scene<'_> {
        let is_shown = self.is_example || self.page.is_some();
        let answer = || {
            self.drill.advice.hint().filter(|_| is_shown).map(notes::of_hint).unwrap_or_default()
        };
        let mut notes: Notes = self.walk().map_or_else(answer, Walk::notes);
        notes.extend(
            self.slip
                .filter(|slip| notes.iter().all(|(cell, _)| cell != slip))
                .map(|cell| (cell, Note::Culprit)),
        );
        notes.extend(self.solved.map(|cell| {
            (cell, if self.drill.proof().is_some() { Note::Safe } else { Note::WasSafe })
        }));
        Scene {
            notes,
            map: self.drill.proof().is_none().then_some(self.drill.advice.odds()),
            ..input.scene(&self.position)
        }
    }

    /// `None` while the task stands.
    pub(super) fn message(&self, language: Language) -> Option<String> {
        let (odds, why) = (
            self.drill.advice.odds(),
            self.walk().map(|walk| walk.sentence(self.position.view(), language)),
        );
        let slip = self.slip.filter(|_| self.is_slip_told).and_then(|cell| odds.probability(cell));
        Some(match (slip, why, self.attempt) {
            (.., Some(attempt)) if self.is_solved() && self.page.is_none() => {
                language.with_way_on(&match attempt.is_right && !self.is_example {
                    true => {
                        language.right_in(&language.decimal(f64::from(attempt.millis) / 1000.0, 1))
                    }
                    false => language.right_answer(),
                })
            }
            (Some(1.0), why, _) => {
                format!("{} {}", language.that_is_a_mine(), why.unwrap_or_default())
            }
            (Some(risk), Some(why), _) => {
                format!("{} {why}", language.that_is_a_guess(&language.percent(risk, 0)))
            }
            (Some(risk), None, _) => language.that_is_a_poor_guess(&language.percent(risk, 0)),
            (None, why, _) => {
                self.page.map(|_| why.unwrap_or_else(|| language.advice(&self.drill.advice)))?
            }
        })
    }
}
