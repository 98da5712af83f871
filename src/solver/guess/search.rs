//! The game tree over a list of layouts.
//!
//! A position is the set of layouts that still fit, and its value is how many of them best play
//! wins. Opening a cell loses those with a mine there and splits the others by the number shown.
//! Four facts keep the search small:
//!
//! - A cell that is safe in every layout and splits them is opened, and no other is tried.
//! - A dead cell, which can show only one number, can wait until the end.
//! - No guess wins more layouts than it survives.
//! - If one cell is safe wherever another is, the other is no better a guess.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::ops::Range;

use super::layouts::{Block, Columns, Face, LANES, Layouts, MINE};
use crate::dice::Dice;
use crate::solver::budget::{Budget, Exhausted};

#[derive(Clone, Copy)]
enum Wins {
    Exactly(u16),
    AtMost(u16),
}

/// A cell that is not dead, and the layouts in which it is safe.
#[derive(Clone, Copy)]
struct Choice {
    column: usize,
    survivors: usize,
}

/// For each cell of a block: the range of the numbers that it can show, and the layouts in which it
/// is a mine. A mine is the highest face unsigned and the lowest signed, so it spoils neither end.
struct Tally {
    lowest: [Face; LANES],
    highest: [i8; LANES],
    mines: [u16; LANES],
}

impl Tally {
    const EMPTY: Self =
        Self { lowest: [Face::MAX; LANES], highest: [i8::MIN; LANES], mines: [0; LANES] };

    /// The innermost loop of the search. It calls nothing, not even `min` or a range's `next`,
    /// since the build for tests would not inline that.
    fn add(&mut self, faces: &Block) {
        let mut lane = 0;
        while lane < LANES {
            let face = faces[lane];
            self.lowest[lane] = if face < self.lowest[lane] { face } else { self.lowest[lane] };
            let signed = face as i8;
            self.highest[lane] =
                if signed > self.highest[lane] { signed } else { self.highest[lane] };
            self.mines[lane] += (face / MINE) as u16;
            lane += 1;
        }
    }
}

/// Every search takes a `floor`, the wins that another line has in hand. A result above the floor
/// is exact. Any other is only an upper bound.
pub(super) struct Search<'a, 'b> {
    layouts: &'a Layouts,
    /// How many guesses are tried in a position. Unless that is all, the play may not be best.
    width: usize,
    /// A random key for each layout. The key of a set is their sum.
    keys: Vec<u64>,
    /// The sets on the current line of play; a range of this stack stands for a set.
    sets: Vec<u16>,
    /// The choices on the current line of play.
    options: Vec<Choice>,
    table: HashMap<u64, Wins, BuildHasherDefault<KeyHasher>>,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Search<'a, 'b> {
    pub(super) fn new(layouts: &'a Layouts, width: usize, budget: &'a mut Budget<'b>) -> Self {
        let mut dice = Dice::new(0);
        let keys = (0..layouts.len()).map(|_| dice.seed()).collect();
        let sets = (0..layouts.len()).map(|layout| layout as u16).collect();
        Self { layouts, width, keys, sets, options: Vec::new(), table: HashMap::default(), budget }
    }

    /// The most layouts that can be won, and the column to open; `None` if any will do.
    pub(super) fn best(&mut self) -> Result<(usize, Option<usize>), Exhausted> {
        self.best_move(0..self.layouts.len(), 0)
    }

    /// The layouts that are won by opening `column` first.
    pub(super) fn wins_after(&mut self, column: usize, floor: usize) -> Result<usize, Exhausted> {
        self.open(0..self.layouts.len(), column, floor)
    }

    fn wins(&mut self, set: Range<usize>, floor: usize) -> Result<usize, Exhausted> {
        if set.len() <= floor.max(1) {
            return Ok(set.len());
        }
        let keys = self.sets[set.clone()].iter().map(|&layout| self.keys[usize::from(layout)]);
        let key = keys.fold(0, u64::wrapping_add);
        match self.table.get(&key) {
            Some(&Wins::Exactly(wins)) => return Ok(wins.into()),
            Some(&Wins::AtMost(wins)) if usize::from(wins) <= floor => return Ok(wins.into()),
            _ => {}
        }
        let (wins, _) = self.best_move(set, floor)?;
        let entry = if wins > floor { Wins::Exactly } else { Wins::AtMost };
        self.table.insert(key, entry(wins as u16));
        Ok(wins)
    }

    fn best_move(
        &mut self,
        set: Range<usize>,
        floor: usize,
    ) -> Result<(usize, Option<usize>), Exhausted> {
        self.budget.spend(30 + set.len() * self.layouts.blocks_per_row())?;
        let first = self.options.len();
        self.push_choices(set.clone());
        let mut wins = 1;
        let mut best = None;
        let mut tried: Columns = 0;
        for index in first..self.options.len() {
            let Choice { column, survivors } = self.options[index];
            if survivors <= wins.max(floor) {
                wins = wins.max(survivors);
                break;
            }
            if tried == 0 || tried & self.safe_along_with(set.clone(), column) == 0 {
                let its_wins = self.open(set.clone(), column, wins.max(floor))?;
                if its_wins > wins {
                    wins = its_wins;
                    best = Some(column);
                }
            }
            tried |= 1 << column;
        }
        self.options.truncate(first);
        Ok((wins, best))
    }

    /// Pushes the cells that are not dead, safest first, or just one that is safe throughout.
    fn push_choices(&mut self, set: Range<usize>) {
        let first = self.options.len();
        for block in 0..self.layouts.blocks_per_row() {
            let mut tally = Tally::EMPTY;
            for &layout in &self.sets[set.clone()] {
                tally.add(self.layouts.block(layout, block));
            }
            let Tally { lowest, highest, mines } = tally;
            for lane in (0..LANES).filter(|&it| i16::from(lowest[it]) < i16::from(highest[it])) {
                let survivors = set.len() - usize::from(mines[lane]);
                let choice = Choice { column: block * LANES + lane, survivors };
                if survivors == set.len() {
                    self.options.truncate(first);
                    return self.options.push(choice);
                }
                self.options.push(choice);
            }
        }
        if self.options.len() - first > self.width {
            // Each unknown neighbour makes a cell less likely to lead on, which costs about 1%.
            let promise = |it: &Choice| it.survivors * (100 - self.layouts.neighbours(it.column));
            self.options[first..].sort_by_key(|choice| Reverse(promise(choice)));
            self.options.truncate(first + self.width);
        }
        self.options[first..].sort_by_key(|choice| Reverse(choice.survivors));
    }

    /// The cells that are safe in every layout in which `column` is.
    fn safe_along_with(&self, set: Range<usize>, column: usize) -> Columns {
        let mines = self.sets[set].iter().map(|&layout| self.layouts.mines(layout));
        !mines.filter(|mines| mines >> column & 1 == 0).fold(0, |all, mines| all | mines)
    }

    fn open(&mut self, set: Range<usize>, column: usize, floor: usize) -> Result<usize, Exhausted> {
        self.budget.spend(10 + 2 * set.len())?;
        let top = self.sets.len();
        let mut parts = self.push_parts(set, column);
        parts.sort_unstable_by_key(|part| part.len());
        let mut hope = self.sets.len() - top;
        for part in parts.into_iter().filter(|part| part.len() > 1) {
            let others = hope - part.len();
            hope = others + self.wins(part, floor.saturating_sub(others))?;
            if hope <= floor {
                break;
            }
        }
        self.sets.truncate(top);
        Ok(hope)
    }

    /// Pushes the layouts in which `column` shows 0, those in which it shows 1, and so on.
    fn push_parts(&mut self, set: Range<usize>, column: usize) -> [Range<usize>; 9] {
        const LOST: usize = 9;
        let layouts = self.layouts;
        let part_of = |layout| {
            let face = layouts.face(layout, column);
            if face >= MINE { LOST } else { face as usize }
        };
        let mut sizes = [0; LOST + 1];
        self.sets[set.clone()].iter().for_each(|&layout| sizes[part_of(layout)] += 1);
        let mut end = self.sets.len();
        let starts = sizes.map(|size| {
            end += size;
            end - size
        });
        self.sets.resize(end, 0);
        let mut ends = starts;
        for index in set {
            let layout = self.sets[index];
            let end = &mut ends[part_of(layout)];
            self.sets[*end] = layout;
            *end += 1;
        }
        self.sets.truncate(starts[LOST]);
        std::array::from_fn(|number| starts[number]..ends[number])
    }
}

/// The keys are random already.
#[derive(Default)]
struct KeyHasher(u64);

impl Hasher for KeyHasher {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = u64::from_ne_bytes(bytes.try_into().expect("a key is a u64"));
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
