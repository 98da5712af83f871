//! One step of a proof, for a terminal, which points at tiles by their places. This file chooses
//! the sentences, and `steps.ftl` has all their grammar. The window has slides instead.

use super::Language;
use crate::mines::{Cell, View};
use crate::solver::{Argument, Pattern, Step};

/// How a sentence points at tiles.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Pointing {
    /// By the marks that the window draws on them.
    Marks,
    /// By their columns and rows.
    Places,
}

/// Beyond so many, numbers are not named one by one.
const MAX_NAMED: usize = 4;

impl Language {
    /// As it stands within a sentence.
    pub(crate) fn pattern(self, pattern: Pattern) -> String {
        self.pattern_name(pattern.code())
    }

    pub(crate) fn pattern_title(self, pattern: Pattern) -> String {
        self.pattern_heading(pattern.code())
    }

    pub(crate) fn step(self, view: &View, step: &Step) -> String {
        self.sentences(Wording { language: self, view, step }.sentences())
    }

    /// People count from 1.
    pub(crate) fn place(self, cell: Cell) -> String {
        self.column_and_row(cell.x() + 1, cell.y() + 1)
    }
}

#[derive(Clone, Copy)]
struct Wording<'a> {
    language: Language,
    view: &'a View,
    step: &'a Step,
}

/// The numbers on one side of a step. The fields are the variables that `steps.ftl` explains.
struct Group {
    mark: &'static str,
    count: usize,
    numbers: String,
    needs: usize,
    reduced: bool,
}

impl Wording<'_> {
    fn sentences(self) -> Vec<String> {
        let Self { language, step, .. } = self;
        let (first, second) = step.sides();
        let (first_needs, second_needs) = step.needs.split_at(first.len());
        let first = self.group(first, first_needs);
        let second = self.group(second, second_needs);
        match (&step.argument, step.mines_left) {
            (Argument::Count, None) => vec![self.count(first)],
            (Argument::Count, Some(0)) => vec![language.step_all_found()],
            (Argument::Count, Some(left)) => {
                vec![language.step_left(left), language.step_left_fill_the_board(left)]
            }
            (Argument::Row, _) => self.row(first),
            (Argument::Squeeze { .. }, None) if step.mines.is_empty() => {
                self.one_within_the_other(first, second)
            }
            (Argument::Squeeze { .. }, None) => self.too_little_shared_room(first, second),
            (Argument::Squeeze { .. }, Some(left)) => self.against_the_total(left, first, second),
            (&Argument::Refuted { breaks_number, has_too_many, .. }, _) => {
                let Group { mark, count, numbers, .. } = first;
                let breach = if breaks_number {
                    language.step_breaks_number(mark, count, numbers, has_too_many)
                } else {
                    language.step_breaks_total(has_too_many)
                };
                let Group { mark, count, numbers, .. } = second;
                self.supposing(vec![language.step_count_on(mark, count, numbers), breach])
            }
            (Argument::Tried, _) => {
                let Group { mark, count, numbers, .. } = first;
                self.supposing(vec![language.step_no_layout(mark, count, numbers)])
            }
        }
    }

    /// `needs` has the mines that each of the cells lacks.
    fn group(self, cells: &[Cell], needs: &[usize]) -> Group {
        let language = self.language;
        let (mark, numbers) = if cells.len() > MAX_NAMED {
            ("many", language.place(cells[0]))
        } else {
            let named = |&cell| language.number_in(self.value(cell), language.place(cell));
            ("listed", language.list(cells.iter().map(named).collect()))
        };
        let needs = needs.iter().sum();
        let shown: usize = cells.iter().map(|&cell| self.value(cell)).sum();
        Group { mark, count: cells.len(), numbers, needs, reduced: shown > needs }
    }

    fn value(self, number: Cell) -> usize {
        self.view.number(number).map_or(0, usize::from)
    }

    fn count(self, Group { mark, count, numbers, needs, reduced }: Group) -> String {
        let Self { language, step, .. } = self;
        let value = self.value(step.numbers[0]);
        if value == 0 {
            language.step_zero(mark, count, numbers)
        } else if needs == 0 {
            language.step_has_its_mines(mark, count, numbers, value, step.safe.len())
        } else {
            language.step_has_just_room(mark, count, numbers, needs, reduced)
        }
    }

    fn row(self, Group { mark, count, numbers, reduced, .. }: Group) -> Vec<String> {
        let Self { language, step, .. } = self;
        let reason = if step.pattern == Pattern::OneTwoOne {
            language.step_one_two_one()
        } else {
            language.step_one_two_two_one()
        };
        vec![language.step_row(mark, count, numbers, reduced, step.pattern.code()), reason]
    }

    fn one_within_the_other(self, inner: Group, outer: Group) -> Vec<String> {
        let Self { language, step, .. } = self;
        let Group { mark, count, numbers, needs, reduced } = inner;
        let need = language.step_needs_within(mark, count, numbers, needs, reduced);
        let Group { mark, count, numbers, needs, reduced } = outer;
        let safe = step.safe.len();
        vec![need, language.step_needs_no_more(mark, count, numbers, needs, reduced, safe)]
    }

    fn too_little_shared_room(self, needy: Group, full: Group) -> Vec<String> {
        let Self { language, step, .. } = self;
        let Group { mark, count, numbers, needs, .. } = full;
        let mut sentences = vec![
            language.step_needs(needy.mark, needy.count, needy.numbers, needy.needs, needy.reduced),
            language.step_allows(mark, count, &numbers, needs),
            language.step_outside_is_mined(step.mines.len()),
        ];
        let safe = step.safe.len();
        if safe > 0 {
            sentences.push(language.step_leaves_enough(mark, count, numbers, needs, safe));
        }
        sentences
    }

    /// One of the groups is empty: the mines that are `left` stand in its place.
    fn against_the_total(self, left: usize, needy: Group, full: Group) -> Vec<String> {
        let Self { language, step, .. } = self;
        let conclusion = if full.count == 0 {
            language.step_needs_all_left(needy.mark, needy.count, needy.numbers, left)
        } else {
            let Group { mark, count, numbers, needs, .. } = full;
            language.step_allows_too_few(mark, count, numbers, needs, step.mines.len())
        };
        vec![language.step_left(left), conclusion]
    }

    /// Supposes the opposite of what the step decides, and ends on what it does decide.
    fn supposing(self, consequences: Vec<String>) -> Vec<String> {
        let Self { language, step, .. } = self;
        let is_safe = !step.safe.is_empty();
        let cell = if is_safe { step.safe[0] } else { step.mines[0] };
        let mut sentences = Vec::new();
        if let Some(left) = step.mines_left {
            sentences.push(language.step_left(left));
        }
        sentences.push(language.step_suppose(is_safe, cell.x() + 1, cell.y() + 1));
        sentences.extend(consequences);
        sentences.push(language.step_so_the_opposite(is_safe));
        sentences
    }
}
