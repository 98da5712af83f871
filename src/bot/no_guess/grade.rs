//! How much thought a no-guess board takes.
//!
//! Play by counting. When stuck, use any two numbers. When still stuck, that is a *stall*: open all
//! that the numbers and the mine total prove safe, and go on.

use crate::cancel::Cancel;
use crate::mines::{Cell, Field, Recording, View};
use crate::solver::{Budget, Deducer, Exhausted};

/// The work allowed to tell the grade of one board: a few hundredths of a second.
const GRADING_WORK: usize = 10_000_000;

/// Easiest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum BoardGrade {
    /// One number at a time clears it.
    Counting,
    /// It needs two numbers together, and has no stall.
    TwoNumbers,
    /// One or two stalls.
    FewStalls,
    /// Three stalls or more.
    ManyStalls,
}

impl BoardGrade {
    pub(crate) const ALL: [Self; 4] =
        [Self::Counting, Self::TwoNumbers, Self::FewStalls, Self::ManyStalls];

    /// From 1 to 4, as players see it.
    pub(crate) fn number(self) -> u8 {
        self as u8 + 1
    }

    pub(crate) fn from_number(number: u8) -> Option<Self> {
        Self::ALL.into_iter().find(|grade| grade.number() == number)
    }

    /// `None` if the field needs a guess from `start`, or is too costly to grade.
    pub(crate) fn of(field: &Field, start: Cell) -> Option<Self> {
        let cancel = Cancel::default();
        let budget = &mut Budget::new(GRADING_WORK, &cancel);
        let run = Run::new(field, start, Self::ManyStalls, Reader::Literal, budget).ok()?;
        (run.tiles_left() == 0).then(|| Self::of_effort(run.effort()))
    }

    /// From the tile on which the game began. `None` also if it has not, or is no no-guess game.
    pub(crate) fn of_game(recording: &Recording) -> Option<Self> {
        if !recording.metadata.no_guess {
            return None;
        }
        Self::of(recording.field(), recording.first_opened()?)
    }

    /// The least [`Run::effort`] that has this grade.
    pub(super) fn least_effort(self) -> usize {
        match self {
            Self::Counting => 0,
            Self::TwoNumbers => 1,
            Self::FewStalls => 2,
            Self::ManyStalls => 4,
        }
    }

    fn of_effort(effort: usize) -> Self {
        let reached = Self::ALL.into_iter().rfind(|grade| grade.least_effort() <= effort);
        reached.expect("the first grade takes no effort")
    }
}

/// Who plays a [`Run`].
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reader {
    /// Follows the definition to the letter.
    Literal,
    /// Also keeps the mines that a stall proves, and is not stalled where the mine total plainly
    /// clears the rest. So it never stalls more often than the other.
    Shrewd,
}

/// A field, played as far as the means of one grade reach.
pub(super) struct Run {
    view: View,
    deducer: Deducer,
    /// How often counting was stuck and two numbers went on.
    pub(super) comparisons: usize,
    stalls: usize,
}

impl Run {
    pub(super) fn new(
        field: &Field,
        start: Cell,
        means: BoardGrade,
        reader: Reader,
        budget: &mut Budget,
    ) -> Result<Self, Exhausted> {
        let view = View::covered(field.board());
        let mut run = Self { deducer: Deducer::new(&view), view, comparisons: 0, stalls: 0 };
        run.open(field, start);
        while run.tiles_left() > 0 {
            if let Some(cell) = run.deducer.counted_cell() {
                run.open(field, cell);
            } else if means >= BoardGrade::TwoNumbers && run.deducer.compare_numbers(budget)? {
                run.comparisons += 1;
            } else if !run.pass_stall(field, means, reader, budget)? {
                break;
            }
        }
        let area = field.board().area();
        budget.spend(200 + 4 * area + 20 * (area - run.view.covered_count()))?;
        Ok(run)
    }

    /// Opens all that is provably safe, if the `means` allow one more stall. Says whether it
    /// opened anything.
    fn pass_stall(
        &mut self,
        field: &Field,
        means: BoardGrade,
        reader: Reader,
        budget: &mut Budget,
    ) -> Result<bool, Exhausted> {
        if BoardGrade::of_effort(self.stalls + 2) > means {
            return Ok(false);
        }
        let is_plain = reader == Reader::Shrewd && self.deducer.knows_all_mines();
        let safe = match reader {
            Reader::Literal => self.deducer.clone().all_safe_cells(budget)?,
            Reader::Shrewd => self.deducer.all_safe_cells(budget)?,
        };
        if safe.is_empty() {
            return Ok(false);
        }
        if !is_plain {
            self.stalls += 1;
        }
        for cell in safe {
            self.open(field, cell);
        }
        Ok(true)
    }

    /// A start that is a mine stays covered, and so nothing follows from it.
    fn open(&mut self, field: &Field, cell: Cell) {
        if let Some(number) = field.number(cell) {
            self.view.reveal(cell, number);
            self.deducer.reveal(cell, number);
        }
    }

    /// The free tiles that are still covered.
    pub(super) fn tiles_left(&self) -> usize {
        self.view.covered_count() - self.view.board().mines()
    }

    /// 0 for counting alone, 1 with two numbers, and one more for each stall.
    pub(super) fn effort(&self) -> usize {
        if self.stalls > 0 { 1 + self.stalls } else { usize::from(self.comparisons > 0) }
    }

    pub(super) fn is_covered(&self, cell: Cell) -> bool {
        self.view.is_covered(cell)
    }

    /// Whether the run has failed, and could not tell what this cell beside a number holds.
    pub(super) fn is_stuck_at(&self, cell: Cell) -> bool {
        self.tiles_left() > 0 && self.deducer.is_unknown(cell) && self.deducer.is_seen(cell)
    }
}
