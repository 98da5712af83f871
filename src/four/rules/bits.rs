//! A set of cells is one `u64`, so a shift moves every cell one step along a line at once.
//!
//! ```text
//!  6 13 20 27 34 41 48   always clear, so that no line wraps into the next column
//!  5 12 19 26 33 40 47   row 6
//!  4 11 18 25 32 39 46
//!  3 10 17 24 31 38 45
//!  2  9 16 23 30 37 44
//!  1  8 15 22 29 36 43
//!  0  7 14 21 28 35 42   row 1
//! ```

pub(crate) const COLUMNS: usize = 7;
pub(crate) const ROWS: usize = 6;
pub(in crate::four) const CELLS: u8 = (COLUMNS * ROWS) as u8;

/// A set of cells, laid out as drawn above.
pub(in crate::four) type Cells = u64;

/// Bits from one column to the next.
pub(in crate::four) const STRIDE: usize = ROWS + 1;
pub(in crate::four) const FIRST_COLUMN: Cells = (1 << ROWS) - 1;
pub(in crate::four) const BOTTOM_ROW: Cells = ((1 << (COLUMNS * STRIDE)) - 1) / ((1 << STRIDE) - 1);
pub(in crate::four) const BOARD: Cells = BOTTOM_ROW * FIRST_COLUMN;
/// Rows 1, 3 and 5, which fall to the first player when the board fills up evenly.
pub(in crate::four) const ODD_ROWS: Cells = BOTTOM_ROW * 0b01_0101;
pub(in crate::four) const EVEN_ROWS: Cells = BOARD ^ ODD_ROWS;

/// Bits between neighbours on a line: across, rising, falling and upright.
pub(in crate::four) const STEPS: [usize; 4] = [STRIDE, STRIDE + 1, STRIDE - 1, 1];

/// The lowest bit of every four in a row along `step` that lies within `cells`.
pub(in crate::four) const fn line_starts(cells: Cells, step: usize) -> Cells {
    let pairs = cells & (cells >> step);
    pairs & (pairs >> (2 * step))
}

/// The cells of the lines that run along `step` from `starts`.
pub(in crate::four) fn lines_from(starts: Cells, step: usize) -> Cells {
    let pairs = starts | (starts << step);
    pairs | (pairs << (2 * step))
}

pub(in crate::four) fn has_line(cells: Cells) -> bool {
    STEPS.iter().fold(0, |starts, &step| starts | line_starts(cells, step)) != 0
}

/// Those of `cells` that are part of four in a row.
pub(in crate::four) fn in_lines(cells: Cells) -> Cells {
    STEPS.iter().fold(0, |found, &step| found | lines_from(line_starts(cells, step), step))
}

/// Those of the `empty` cells that would give `discs` four in a row.
pub(in crate::four) fn threats(discs: Cells, empty: Cells) -> Cells {
    // Nothing lies above an empty cell, so an upright line can only be finished at its top.
    let mut found = (discs << 1) & (discs << 2) & (discs << 3);
    for &step in &STEPS[..3] {
        let two_before = (discs << step) & (discs << (2 * step));
        let two_after = (discs >> step) & (discs >> (2 * step));
        found |= two_before & ((discs << (3 * step)) | (discs >> step));
        found |= two_after & ((discs >> (3 * step)) | (discs << step));
    }
    found & empty
}

/// The cells under any of `cells`, and those cells themselves.
pub(in crate::four) fn at_or_below(cells: Cells) -> Cells {
    [1, 2, 4]
        .iter()
        .fold(cells, |filled, &drop| filled | ((filled >> drop) & lowest_rows(ROWS - drop)))
}

/// The cells over any of `cells`.
pub(in crate::four) fn above(cells: Cells) -> Cells {
    // The subtraction borrows from the lowest set bit of each column, at worst from the spare row.
    let capped = cells | (BOTTOM_ROW << ROWS);
    BOARD & !(capped ^ (capped - BOTTOM_ROW))
}

pub(in crate::four) fn lowest_rows(count: usize) -> Cells {
    BOTTOM_ROW * ((1 << count) - 1)
}

/// The whole column in which the lowest bit of `cells` lies.
pub(in crate::four) fn column_of(cells: Cells) -> Cells {
    FIRST_COLUMN << (cells.trailing_zeros() as usize / STRIDE * STRIDE)
}

/// The lowest bit of the set, if it has any.
pub(in crate::four) fn lowest(cells: Cells) -> Cells {
    cells & cells.wrapping_neg()
}

/// Each cell of the set on its own, lowest bit first.
pub(in crate::four) fn each(mut cells: Cells) -> impl Iterator<Item = Cells> {
    std::iter::from_fn(move || {
        let cell = lowest(cells);
        cells ^= cell;
        (cell != 0).then_some(cell)
    })
}

/// Swaps left and right, spare row included.
pub(in crate::four) fn mirror(cells: Cells) -> Cells {
    const COLUMN: Cells = (1 << STRIDE) - 1;
    (0..COLUMNS)
        .fold(0, |mirrored, column| (mirrored << STRIDE) | ((cells >> (column * STRIDE)) & COLUMN))
}
