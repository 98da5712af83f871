//! The slides of a proof so far, and what they have established.

use super::Slide;
use super::clue::Clue;
use crate::app::mines::scene::notes::{Hue, Note, Notes, each};
use crate::language::{Language, Phrase};
use crate::mines::{Board, Cell, Position};
use crate::solver::Step;

/// What a step is shown to decide.
pub(super) struct Findings {
    pub(super) safe: Vec<Cell>,
    pub(super) mines: Vec<Cell>,
}

pub(super) struct Deck<'a> {
    position: &'a Position,
    slides: Vec<Slide>,
    /// It lies under the notes of every further slide.
    established: Notes,
}

impl<'a> Deck<'a> {
    pub(super) fn new(position: &'a Position) -> Self {
        Self { position, slides: Vec::new(), established: Notes::new() }
    }

    pub(super) fn board(&self) -> Board {
        self.position.board()
    }

    pub(super) fn into_slides(self) -> Vec<Slide> {
        self.slides
    }

    pub(super) fn add(
        &mut self,
        layers: &[&Notes],
        sentence: impl Fn(Language) -> String + Send + Sync + 'static,
    ) {
        let mut notes = self.established.clone();
        for &layer in layers {
            notes.extend(layer);
        }
        self.slides.push(Slide { notes, sentence: Phrase::new(sentence) });
    }

    pub(super) fn establish(&mut self, findings: &Findings) {
        self.established.extend(each(&findings.safe, Note::KnownSafe));
        self.established.extend(each(&findings.mines, Note::KnownMine));
    }

    /// A flag that the step does not count as a mine would make its sums look wrong, so the reader
    /// is told of it, once.
    pub(super) fn set_flags_aside(&mut self, step: &Step) {
        let mut flags = step.undecided.clone();
        flags.retain(|&cell| self.position.is_flagged(cell) && !self.has(cell, Note::Unproven));
        if flags.is_empty() {
            return;
        }
        self.established.extend(each(&flags, Note::Unproven));
        self.add(&[], move |language| language.slide_unproven_flags(flags.len()));
    }

    /// The step's number at `index`, as it stands before the step.
    pub(super) fn clue(&self, step: &Step, index: usize, hue: Hue) -> Clue {
        let view = self.position.view();
        let cell = step.numbers[index];
        let covered = self.board().neighbours(cell).filter(|&near| view.is_covered(near));
        let (room, mut mines): (Vec<Cell>, Vec<Cell>) =
            covered.partition(|near| step.undecided.contains(near));
        mines.retain(|&near| !self.has(near, Note::KnownSafe));
        Clue {
            cell,
            hue,
            value: view.number(cell).map_or(0, usize::from),
            needs: step.needs[index],
            are_mines_flagged: mines.iter().all(|&mine| self.position.is_flagged(mine)),
            room,
            mines,
        }
    }

    /// Where a number touches known mines: a slide that takes them off it.
    pub(super) fn reduce(&mut self, clue: &Clue, backdrop: &Notes) {
        if !clue.is_reduced() {
            return;
        }
        let &Clue { hue, value, needs, are_mines_flagged, .. } = clue;
        self.add(&[backdrop, &clue.with_tiles(&clue.mines)], move |language| {
            language.slide_reduced(hue.code(), value, value - needs, are_mines_flagged, needs)
        });
    }

    /// The window's counter knows only of flags, so the sum is spelled out.
    pub(super) fn count_mines_left(&mut self, left: usize) {
        let total = self.board().mines();
        self.add(&[], move |language| language.slide_left(total, total - left, left));
    }

    fn has(&self, cell: Cell, note: Note) -> bool {
        self.established.contains(&(cell, note))
    }
}
