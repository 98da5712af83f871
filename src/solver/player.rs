//! The engine as a player: the guesses of the hint, without the time spent on explaining.

use super::budget::Budget;
use super::deducer::Deducer;
use super::guess::{self, Stage};
use super::odds::{COUNT_WORK, Survey};
use crate::cancel::Cancel;
use crate::mines::{Board, Cell, Opening, View};

/// Plays one game. It may open safe cells in another order than the hint, which changes nothing:
/// both are stuck in the same positions.
#[derive(Clone, Debug)]
pub(crate) struct Player {
    deducer: Deducer,
    last_stage: Stage,
    /// The cell named last, whose number the deducer has yet to hear.
    opened: Cell,
}

impl Player {
    /// It may take a search, so many games share it.
    pub(crate) fn start(board: Board, opening: Opening, last_stage: Stage) -> Cell {
        if last_stage < Stage::Endgame {
            guess::usual_start(board, opening)
        } else {
            guess::best_start(board, opening, &Cancel::default()).0
        }
    }

    pub(crate) fn new(board: Board, start: Cell, last_stage: Stage) -> Self {
        Self { deducer: Deducer::new(&View::covered(board)), last_stage, opened: start }
    }

    /// The cell to open, once the one named before is open in `view`.
    pub(crate) fn next(&mut self, view: &View, cancel: &Cancel) -> Option<Cell> {
        // A zero opens more than was asked for. The deducer names those cells too.
        while let Some(number) = view.number(self.opened) {
            self.deducer.reveal(self.opened, number);
            let safe = self.deducer.safe_cell(&mut Budget::new(COUNT_WORK, cancel));
            self.opened = safe.or_else(|| self.think(view, cancel))?;
        }
        Some(self.opened)
    }

    fn think(&self, view: &View, cancel: &Cancel) -> Option<Cell> {
        let survey = Survey::new(view, cancel).ok()?;
        match survey.known.free().first() {
            Some(&safe) => Some(survey.known.cell(safe)),
            None => Some(guess::choose(&survey, self.last_stage, cancel)?.0.cell),
        }
    }
}
