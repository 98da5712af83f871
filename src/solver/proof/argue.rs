//! From numbers that are known to force a cell, to the plainest argument for it.

use super::groups::is_row;
use super::knowledge::{FEW, Knowledge};
use super::step::{Argument, Pattern, Step};
use crate::mines::Cell;
use crate::solver::deductions::Content;

/// Numbers that force `cell` to hold `content`, with the mine total if `uses_total`.
#[derive(Clone, Copy)]
pub(super) struct Claim<'a> {
    pub(super) known: &'a Knowledge<'a>,
    pub(super) numbers: &'a [Cell],
    pub(super) uses_total: bool,
    pub(super) cell: Cell,
    pub(super) content: Content,
}

impl Claim<'_> {
    pub(super) fn step(self) -> Step {
        let step = self
            .row()
            .or_else(|| self.count())
            .or_else(|| self.squeeze())
            .or_else(|| self.refutation());
        step.unwrap_or_else(|| self.deciding(Argument::Tried, self.numbers.to_vec(), [self.cell]))
    }

    /// A step that gives `cells` the claimed content.
    fn deciding(
        self,
        argument: Argument,
        numbers: Vec<Cell>,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Step {
        let (safe, mines) = cells.into_iter().partition(|_| self.content == Content::Free);
        let pattern = if self.uses_total {
            Pattern::MineCount
        } else {
            match numbers.len() {
                1 => Pattern::Counting,
                2 => Pattern::Overlap,
                _ => Pattern::Chain,
            }
        };
        let mut undecided: Vec<Cell> =
            self.clues().flat_map(|clue| self.known.room_of(clue)).collect();
        undecided.sort_unstable();
        undecided.dedup();
        Step {
            pattern,
            argument,
            needs: numbers.iter().map(|&number| self.known.needs(number)).collect(),
            numbers,
            mines_left: self.uses_total.then(|| self.known.balance(None).unsigned_abs()),
            undecided,
            safe,
            mines,
        }
    }

    /// Each number, and `None` for the total.
    fn clues(self) -> impl Iterator<Item = Option<Cell>> {
        self.numbers.iter().copied().map(Some).chain(self.uses_total.then_some(None))
    }

    fn row(self) -> Option<Step> {
        if self.uses_total || !is_row(self.known, self.numbers) {
            return None;
        }
        let mut cells: Vec<Cell> =
            self.numbers.iter().flat_map(|&it| self.known.room(it)).collect();
        cells.sort_unstable();
        cells.dedup();
        let forced = self.known.forced(self.numbers);
        let (mines, safe) =
            cells.into_iter().partition(|&cell| forced(cell) == Some(Content::Mine));
        let pattern =
            if self.numbers.len() == 3 { Pattern::OneTwoOne } else { Pattern::OneTwoTwoOne };
        Some(Step {
            pattern,
            safe,
            mines,
            ..self.deciding(Argument::Row, self.numbers.to_vec(), [])
        })
    }

    fn count(self) -> Option<Step> {
        let [clue] = self.clues().collect::<Vec<_>>()[..] else { return None };
        Some(self.deciding(Argument::Count, self.numbers.to_vec(), self.known.room_of(clue)))
    }

    fn squeeze(self) -> Option<Step> {
        let clues: Vec<Option<Cell>> = self.clues().collect();
        if self.uses_total {
            let (numbers, total) = clues.split_at(self.numbers.len());
            return self
                .squeeze_between(numbers, total)
                .or_else(|| self.squeeze_between(total, numbers));
        }
        if clues.len() > FEW {
            return None;
        }
        // Each bit of a choice puts one clue on one side or the other.
        let mut choices = 1..(1_usize << clues.len()) - 1;
        choices.find_map(|choice| {
            let side = |bit| -> Vec<_> {
                (0..clues.len()).filter(|it| choice >> it & 1 == bit).map(|it| clues[it]).collect()
            };
            self.squeeze_between(&side(1), &side(0))
        })
    }

    fn squeeze_between(self, needy: &[Option<Cell>], full: &[Option<Cell>]) -> Option<Step> {
        let rooms = |side: &[Option<Cell>]| {
            let mut cells: Vec<Cell> =
                side.iter().flat_map(|&clue| self.known.room_of(clue)).collect();
            cells.sort_unstable();
            cells
        };
        let needs = |side: &[Option<Cell>]| {
            side.iter().map(|&clue| self.known.balance(clue).unsigned_abs()).sum::<usize>()
        };
        let wanted = rooms(needy);
        let taken = rooms(full);
        let (offered, mines): (Vec<Cell>, Vec<Cell>) =
            wanted.iter().partition(|cell| taken.binary_search(cell).is_ok());
        let (shared, mut safe): (Vec<Cell>, Vec<Cell>) =
            taken.iter().partition(|cell| wanted.binary_search(cell).is_ok());
        safe.dedup();
        // No mine may count twice for one side.
        let is_plain = wanted.is_sorted_by(|one, next| one < next) && shared == offered;
        let decides = safe.contains(&self.cell) || mines.contains(&self.cell);
        if !(is_plain && decides && needs(needy) == needs(full) + mines.len()) {
            return None;
        }
        let numbers = needy.iter().chain(full).flatten().copied().collect();
        let step =
            self.deciding(Argument::Squeeze { needy: needy.iter().flatten().count() }, numbers, []);
        let step = Step { safe, mines, ..step };
        Some(Step { pattern: name_of_pair(&step, &shared).unwrap_or(step.pattern), ..step })
    }

    fn refutation(self) -> Option<Step> {
        let mut supposed = self.known.clone();
        supposed.facts[self.cell] = Some(self.content.opposite());
        for _ in self.clues() {
            for clue in self.clues() {
                let needs = supposed.balance(clue);
                let room = supposed.room_of(clue);
                if !(0..=room.len() as isize).contains(&needs) {
                    let mut numbers = self.numbers.to_vec();
                    numbers.sort_by_key(|&number| Some(number) != clue);
                    let argument = Argument::Refuted {
                        breaks_number: clue.is_some(),
                        has_too_many: needs < 0,
                    };
                    return Some(self.deciding(argument, numbers, [self.cell]));
                }
                if needs != 0 && needs.unsigned_abs() != room.len() {
                    continue;
                }
                let content = if needs == 0 { Content::Free } else { Content::Mine };
                for cell in room {
                    supposed.facts[cell] = Some(content);
                }
            }
        }
        None
    }
}

fn name_of_pair(step: &Step, shared: &[Cell]) -> Option<Pattern> {
    match (step.pattern, &step.needs[..], &step.numbers[..]) {
        (Pattern::Overlap, [1, 1], &[outer, inner]) => {
            let flanks = |line: fn(Cell) -> u8| {
                line(outer) != line(inner)
                    && shared.iter().filter(|&&it| line(it) == line(inner)).count() == 2
            };
            let is_hole = outer.x() == inner.x() && flanks(Cell::y)
                || outer.y() == inner.y() && flanks(Cell::x);
            Some(if is_hole { Pattern::Hole } else { Pattern::OneOne })
        }
        (Pattern::Overlap, [2, 1], _) => Some(Pattern::OneTwo),
        _ => None,
    }
}
