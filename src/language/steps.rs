//! One step of a proof, as a good player would say it.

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
    pub(crate) fn pattern(self, pattern: Pattern) -> String {
        match pattern {
            Pattern::Counting => self.counting(),
            Pattern::Hole => self.hole(),
            Pattern::Overlap => self.overlap(),
            Pattern::Chain => self.chain(),
            Pattern::MineCount => self.mine_count(),
            shape => shape.code().into(),
        }
    }

    pub(crate) fn step(self, view: &View, step: &Step, pointing: Pointing) -> String {
        let sentences = Wording { language: self, view, step, pointing }.sentences();
        sentences.iter().map(|sentence| capitalised(sentence)).collect::<Vec<_>>().join(" ")
    }

    /// People count from 1.
    pub(crate) fn place(self, cell: Cell) -> String {
        self.column_and_row(cell.x() + 1, cell.y() + 1)
    }

    pub(super) fn mines_in_words(self, count: usize) -> String {
        if count == 1 { self.one_mine() } else { self.several_mines(count) }
    }
}

pub(super) fn capitalised(sentence: &str) -> String {
    let mut letters = sentence.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[derive(Clone, Copy)]
struct Wording<'a> {
    language: Language,
    view: &'a View,
    step: &'a Step,
    pointing: Pointing,
}

/// The framed numbers, or the dashed ones.
struct Side {
    name: String,
    is_plural: bool,
    is_reduced: bool,
    needs: usize,
    /// Its needs in words, which say whether known mines were subtracted.
    lacks: String,
}

impl Wording<'_> {
    fn sentences(self) -> Vec<String> {
        let Self { language, step, .. } = self;
        let (framed, dashed) = step.sides();
        let (first, second) = (
            self.side(framed, 0, Language::framed),
            self.side(dashed, framed.len(), Language::dashed),
        );
        match (&step.argument, step.mines_left) {
            (Argument::Count, None) => vec![self.count(&first)],
            (Argument::Count, Some(0)) => vec![language.all_mines_found()],
            (Argument::Count, Some(left)) => vec![language.all_left_are_mines(&self.left(left))],
            (Argument::Row, _) => self.row(&first),
            (Argument::Squeeze { .. }, None) => self.squeeze(&first, &second),
            (Argument::Squeeze { .. }, Some(left)) if dashed.is_empty() => {
                let all = if left == 1 { language.it_too() } else { language.them_all() };
                vec![
                    self.left(left) + ".",
                    language.needs(
                        &first.name,
                        &if first.is_plural { language.need() } else { language.needs_alone() },
                        &all,
                        &format!(" {}", self.dots()),
                    ),
                    language.rest_is_safe(),
                ]
            }
            (Argument::Squeeze { .. }, Some(left)) => vec![
                language.but_only(&self.left(left), &self.allows(&second)),
                self.rest_is_mined(
                    language.so_the_rest_is_a_mine(),
                    language.so_the_rest_are_mines(),
                ),
            ],
            (&Argument::Refuted { breaks_number, has_too_many, .. }, _) => {
                let broken = if breaks_number { first.name } else { language.the_board() };
                let fault = if has_too_many { language.too_many() } else { language.too_few() };
                let how = if self.pointing == Pointing::Marks {
                    language.by_the_marks()
                } else {
                    language.by_counting(&second.name)
                };
                vec![
                    self.supposition(),
                    language.then_broken(&how, &broken, &fault),
                    if step.safe.is_empty() {
                        language.so_it_is_a_mine()
                    } else {
                        language.so_it_is_safe()
                    },
                ]
            }
            (Argument::Tried, left) => {
                let total = left
                    .map(|left| language.with_total(&language.mines_in_words(left)))
                    .unwrap_or_default();
                vec![self.supposition(), language.no_layout_fits(&first.name, &total)]
            }
        }
    }

    fn side(
        self,
        numbers: &[Cell],
        first: usize,
        by_mark: fn(Language, bool, &str) -> String,
    ) -> Side {
        let (language, value) = (self.language, |&cell: &Cell| self.view.number(cell).unwrap_or(0));
        let needs: usize = self.step.needs[first..][..numbers.len()].iter().sum();
        let named = |cell: &Cell| language.number_in(value(cell), &language.place(*cell));
        let name = match (self.pointing, numbers) {
            (Pointing::Marks, [number]) => by_mark(language, false, &value(number).to_string()),
            (Pointing::Marks, _) => by_mark(language, true, &language.numbers()),
            (Pointing::Places, [number]) => named(number),
            (Pointing::Places, [most @ .., last]) if numbers.len() <= MAX_NAMED => {
                language.and(&most.iter().map(named).collect::<Vec<_>>().join(", "), &named(last))
            }
            (Pointing::Places, _) => language.numbers_near(
                numbers.len(),
                &numbers.first().map(|&it| language.place(it)).unwrap_or_default(),
            ),
        };
        let is_reduced = numbers.iter().map(|cell| usize::from(value(cell))).sum::<usize>() > needs;
        let lacks = match needs {
            1 if is_reduced => language.one_more_mine(),
            _ if is_reduced => language.several_more_mines(needs),
            _ => language.mines_in_words(needs),
        };
        Side { name, is_plural: numbers.len() > 1, is_reduced, needs, lacks }
    }

    fn count(self, side: &Side) -> String {
        let (language, name) = (self.language, &side.name);
        match (
            self.view.number(self.step.numbers[0]).unwrap_or(0),
            side.needs,
            self.step.safe.len(),
        ) {
            (0, ..) => language.has_no_mines(name),
            (1, 0, safe) => language.has_its_mine(name, &self.others_are_safe(safe)),
            (number, 0, safe) => language.has_its_mines(name, number, &self.others_are_safe(safe)),
            (_, 1, _) => language.has_one_place(name, &side.lacks),
            (_, needs, _) => language.has_just_room(name, &side.lacks, needs),
        }
    }

    fn row(self, side: &Side) -> Vec<String> {
        let (language, step) = (self.language, self.step);
        let values =
            step.numbers.iter().map(|&cell| self.view.number(cell).unwrap_or(0).to_string());
        let (shape, is_reduced) =
            (step.pattern.code(), values.collect::<Vec<_>>().join("-") != step.pattern.code());
        let reads = if is_reduced {
            language.read_reduced(&side.name, shape)
        } else {
            language.read_as(&side.name, shape)
        };
        vec![
            reads,
            if step.pattern == Pattern::OneTwoOne {
                language.mines_at_the_ones()
            } else {
                language.mines_at_the_twos()
            },
        ]
    }

    fn squeeze(self, needy: &Side, full: &Side) -> Vec<String> {
        let (language, step) = (self.language, self.step);
        let others = if full.is_plural {
            language.their_others_are_safe()
        } else {
            self.others_are_safe(step.safe.len())
        };
        let filled = match (full.is_plural, full.is_reduced) {
            (true, _) => language.that_fills_them(&full.name, full.needs, &others),
            (false, true) => language.that_fills_its_rest(&full.name, full.needs, &others),
            (false, false) => language.that_fills(&full.name, &others),
        };
        if step.mines.is_empty() {
            return vec![
                language.needs(
                    &needy.name,
                    &self.verb(needy),
                    &needy.lacks,
                    &language.only_room(&self.dots()),
                ),
                filled,
            ];
        }
        let needs = language.needs(&needy.name, &self.verb(needy), &needy.lacks, "");
        let (one, several) =
            (language.so_one_lies_outside(), language.so_several_lie_outside(step.mines.len()));
        let mut sentences = vec![
            language.but_only(needs.trim_end_matches('.'), &self.allows(full)),
            self.rest_is_mined(one, several),
        ];
        sentences.extend((!step.safe.is_empty()).then(|| match self.pointing {
            Pointing::Marks => language.dots_fill(&full.name),
            Pointing::Places => language.shared_tiles_fill(&full.name, &others),
        }));
        sentences
    }

    fn verb(self, side: &Side) -> String {
        if side.is_plural { self.language.need_together() } else { self.language.needs_alone() }
    }

    fn allows(self, side: &Side) -> String {
        if side.is_plural {
            self.language.allow(&side.name, side.needs, self.dots())
        } else {
            self.language.allows(&side.name, side.needs, self.dots())
        }
    }

    fn dots(self) -> String {
        match self.pointing {
            Pointing::Marks => self.language.on_the_dots(),
            Pointing::Places if self.step.mines_left.is_some() => self.language.on_their_tiles(),
            Pointing::Places => self.language.on_shared_tiles(),
        }
    }

    fn left(self, mines: usize) -> String {
        if mines == 1 { self.language.one_is_left() } else { self.language.several_are_left(mines) }
    }

    fn others_are_safe(self, count: usize) -> String {
        if count == 1 {
            self.language.its_other_is_safe()
        } else {
            self.language.its_others_are_safe()
        }
    }

    fn rest_is_mined(self, one: String, several: String) -> String {
        if self.step.mines.len() == 1 { one } else { several }
    }

    fn supposition(self) -> String {
        let (language, step) = (self.language, self.step);
        let (cell, is_safe) =
            step.safe.first().map_or_else(|| (step.mines[0], false), |&cell| (cell, true));
        let tile = match self.pointing {
            Pointing::Marks if is_safe => language.the_tick(),
            Pointing::Marks => language.the_red_tile(),
            Pointing::Places => language.tile_in(&language.place(cell)),
        };
        if is_safe { language.suppose_mine(&tile) } else { language.suppose_free(&tile) }
    }
}

impl Language {
    fn framed(self, is_plural: bool, what: &str) -> String {
        if is_plural { self.the_framed_ones(what) } else { self.the_framed(what) }
    }

    fn dashed(self, is_plural: bool, what: &str) -> String {
        if is_plural { self.the_dashed_ones(what) } else { self.the_dashed(what) }
    }
}
