//! A proof, shown one step at a time.

use super::scene::notes::{Note, Notes};
use crate::language::{Language, Pointing};
use crate::mines::{Cell, View};
use crate::solver::{Argument, Pattern, Proof, Step};

/// More counting steps than this at the start of a proof are shown as one. A mine count on a board
/// without flags can have a hundred.
const MAX_COUNTS_SHOWN: usize = 6;

#[derive(Clone, Copy)]
pub(super) struct Walk<'a> {
    steps: &'a [Step],
    /// The steps that the first page stands for, if it stands for several.
    folded: usize,
    page: usize,
}

impl<'a> Walk<'a> {
    /// After the last page it starts again.
    pub(super) fn new(proof: &'a Proof, page: usize) -> Self {
        let steps = proof.steps();
        let counts = steps[..steps.len() - 1]
            .iter()
            .take_while(|step| step.pattern == Pattern::Counting && step.safe.is_empty())
            .count();
        let walk =
            Self { steps, folded: if counts > MAX_COUNTS_SHOWN { counts } else { 0 }, page: 0 };
        Self { page: page % walk.pages(), ..walk }
    }

    pub(super) fn pages(self) -> usize {
        self.steps.len() - self.folded.saturating_sub(1)
    }

    /// The steps before this page, and its own unless it is the folded one.
    fn split(self) -> (&'a [Step], Option<&'a Step>) {
        let index = self.page + self.folded.saturating_sub(1);
        if index < self.folded {
            (&self.steps[..self.folded], None)
        } else {
            (&self.steps[..index], self.steps.get(index))
        }
    }

    pub(super) fn sentence(self, view: &View, language: Language) -> String {
        let (pattern, why) = match self.split() {
            (_, Some(step)) => (step.pattern, language.step(view, step, Pointing::Marks)),
            (counts, None) => (
                Pattern::Counting,
                language.counted_mines(counts.iter().map(|step| step.mines.len()).sum::<usize>()),
            ),
        };
        match self.pages() {
            1 => language.named_step(language.pattern_title(pattern), &why),
            pages => {
                let sentence =
                    language.numbered_step(self.page + 1, pages, language.pattern(pattern), &why);
                if self.page + 1 < pages { language.with_next_step(&sentence) } else { sentence }
            }
        }
    }

    pub(super) fn notes(self) -> Notes {
        let (earlier, step) = self.split();
        let mut notes = Notes::new();
        let mut mark = |cells: &[Cell], note| notes.extend(cells.iter().map(|&cell| (cell, note)));
        for done in earlier {
            mark(&done.mines, if step.is_some() { Note::KnownMine } else { Note::Mine });
            mark(&done.safe, Note::KnownSafe);
        }
        if let Some(step) = step {
            let (framed, dashed) = step.sides();
            for (cells, note) in [
                (framed, Note::Framed),
                (dashed, Note::Dashed),
                (&step.dotted, Note::Dotted),
                (&step.mines, Note::Mine),
                (&step.safe, Note::Safe),
            ] {
                mark(cells, note);
            }
            if let Argument::Refuted { supposed_mines, .. } = &step.argument {
                mark(supposed_mines, Note::Supposed);
            }
        }
        notes
    }
}
