//! Every layout of an endgame, written out as what each cell would show.

use crate::solver::budget::{Budget, Exhausted};
use crate::solver::count::{Big, Count};
use crate::solver::deductions::{Content, Deductions, Spot, Square};

/// What a cell shows: the unknown mines around it, plus `MINE` if it is one itself.
pub(super) type Face = u8;
pub(super) const MINE: Face = 0x80;

/// Rows come in blocks of this many faces, which the compiler handles as one vector.
pub(super) const LANES: usize = 16;
pub(super) type Block = [Face; LANES];

/// One bit for each column.
pub(super) type Columns = u128;

/// A table with one row for each layout and one column for each cell.
pub(super) struct Layouts {
    pub(super) cells: Vec<Spot>,
    /// The unknown cells around each cell.
    neighbours: Vec<u8>,
    blocks_per_row: usize,
    blocks: Vec<Block>,
    mines: Vec<Columns>,
}

impl Layouts {
    /// All that `count` has counted; `None` if they are more than `limit`, or too costly to list.
    pub(super) fn new(
        known: &Deductions,
        count: &Count,
        limit: u16,
        budget: &mut Budget,
    ) -> Option<Self> {
        if count.layouts > Big::from(usize::from(limit)) {
            return None;
        }
        // In the order of the count, a wrong turn shows soon.
        let unknowns: Vec<Spot> = count.chances(known).map(|(spot, _)| spot).collect();
        let useful = known.free().iter().filter(|&&spot| !known[spot].unknowns.is_empty());
        let cells: Vec<Spot> = unknowns.iter().chain(useful).copied().collect();
        if cells.len() > Columns::BITS as usize {
            return None;
        }
        budget.spend(cells.len() * (cells.len() + known.clues().len())).ok()?;
        let touching = |among: &[Spot], cell: Spot| -> Vec<usize> {
            (0..among.len()).filter(|&index| known.touch(among[index], cell)).collect()
        };
        let blocks_per_row = cells.len().div_ceil(LANES).max(1);
        let mut lister = Lister {
            links: &unknowns
                .iter()
                .map(|&it| Links {
                    cells: touching(&cells, it),
                    clues: touching(known.clues(), it),
                })
                .collect::<Vec<_>>(),
            needs: known.clues().iter().map(|&clue| Needs::of(&known[clue])).collect(),
            row: vec![[0; LANES]; blocks_per_row],
            blocks: Vec::new(),
            row_mines: 0,
            mines: Vec::new(),
        };
        lister.fill(0, known.hidden_mines()?, budget).ok()?;
        let neighbours = cells.iter().map(|&cell| known[cell].unknowns.len()).collect();
        Some(Self { cells, neighbours, blocks_per_row, blocks: lister.blocks, mines: lister.mines })
    }

    pub(super) fn len(&self) -> usize {
        self.mines.len()
    }

    pub(super) fn neighbours(&self, column: usize) -> usize {
        self.neighbours[column].into()
    }

    pub(super) fn blocks_per_row(&self) -> usize {
        self.blocks_per_row
    }

    #[inline(always)]
    pub(super) fn block(&self, layout: u16, block: usize) -> &Block {
        &self.blocks[usize::from(layout) * self.blocks_per_row + block]
    }

    pub(super) fn mines(&self, layout: u16) -> Columns {
        self.mines[usize::from(layout)]
    }

    #[inline(always)]
    pub(super) fn face(&self, layout: u16, column: usize) -> Face {
        self.block(layout, column / LANES)[column % LANES]
    }
}

/// The columns and the clues that an unknown cell touches.
struct Links {
    cells: Vec<usize>,
    clues: Vec<usize>,
}

/// How many more free cells and mines a clue needs around it, in the order of [`Content`].
struct Needs([u8; 2]);

impl Needs {
    fn of(clue: &Square) -> Self {
        Self([clue.unknowns.len() - clue.owed as u8, clue.owed as u8])
    }
}

struct Lister<'a> {
    links: &'a [Links],
    needs: Vec<Needs>,
    row: Vec<Block>,
    row_mines: Columns,
    blocks: Vec<Block>,
    mines: Vec<Columns>,
}

impl Lister<'_> {
    /// Lists every way to put `mines` into the cells from `column` on.
    fn fill(&mut self, column: usize, mines: usize, budget: &mut Budget) -> Result<(), Exhausted> {
        budget.spend(2)?;
        let Some(links) = self.links.get(column) else {
            self.blocks.extend_from_slice(&self.row);
            self.mines.push(self.row_mines);
            return Ok(());
        };
        let has_room = mines < self.links.len() - column;
        for (content, fits) in [(Content::Free, has_room), (Content::Mine, mines > 0)] {
            let kind = content as usize;
            if !fits || links.clues.iter().any(|&clue| self.needs[clue].0[kind] == 0) {
                continue;
            }
            links.clues.iter().for_each(|&clue| self.needs[clue].0[kind] -= 1);
            match content {
                Content::Free => self.fill(column + 1, mines, budget)?,
                Content::Mine => {
                    self.mark_mine(column, Face::wrapping_add);
                    self.fill(column + 1, mines - 1, budget)?;
                    self.mark_mine(column, Face::wrapping_sub);
                }
            }
            links.clues.iter().for_each(|&clue| self.needs[clue].0[kind] += 1);
        }
        Ok(())
    }

    fn mark_mine(&mut self, column: usize, change: impl Fn(Face, Face) -> Face) {
        self.row_mines ^= 1 << column;
        let row = self.row.as_flattened_mut();
        row[column] = change(row[column], MINE);
        self.links[column].cells.iter().for_each(|&other| row[other] = change(row[other], 1));
    }
}
