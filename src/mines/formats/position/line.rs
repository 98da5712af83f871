//! One line of a position's text, and what it could be.

use super::error::{Fault, PositionError};

pub(super) const PLAINLY_COVERED: &str = "H?#X*";

/// A line that is not blank.
#[derive(Clone)]
pub(super) struct Line {
    /// From 1.
    pub(super) number: usize,
    /// In upper case, and without spaces.
    pub(super) symbols: String,
    /// There are several symbols, and a space stands between every two.
    pub(super) is_spaced: bool,
}

#[derive(Clone, Copy)]
pub(super) struct Header {
    pub(super) width: usize,
    pub(super) height: usize,
    pub(super) mines: Option<usize>,
}

/// `M` is how David Hill's programs save a flag or a mine.
fn is_cell(symbol: char) -> bool {
    matches!(symbol, '0'..='8' | '.' | 'F' | 'M') || PLAINLY_COVERED.contains(symbol)
}

/// A number that is too large to hold is as good as the largest.
fn number_of(digits: &str) -> Option<usize> {
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

impl Line {
    /// `None` if it is blank.
    pub(super) fn new(number: usize, bytes: &[u8]) -> Option<Self> {
        // Files joined end to end carry a byte order mark at each seam.
        let text = String::from_utf8_lossy(bytes).replace('\u{feff}', "").to_ascii_uppercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        if words.is_empty() {
            return None;
        }
        let symbols = words.concat();
        let is_spaced = words.len() > 1 && words.len() == symbols.chars().count();
        Some(Self { number, symbols, is_spaced })
    }

    pub(super) fn length(&self) -> usize {
        self.symbols.chars().count()
    }

    pub(super) fn is_all_cells(&self) -> bool {
        self.symbols.chars().all(is_cell)
    }

    pub(super) fn is_mostly_cells(&self) -> bool {
        2 * self.symbols.chars().filter(|&symbol| is_cell(symbol)).count() > self.length()
    }

    /// Whether it may be meant as a row of a board so wide, be it with a slip or two.
    pub(super) fn may_be_row(&self, width: usize) -> bool {
        self.length() == width || self.is_mostly_cells() || self.is_spaced
    }

    /// Such as `#####`, which people put around a title.
    pub(super) fn is_ruler(&self) -> bool {
        ['#', '*', '.'].iter().any(|&ink| self.symbols.chars().all(|symbol| symbol == ink))
    }

    /// A cell at the edge has five neighbours, and one in a corner three.
    pub(super) fn fits_top_edge(&self) -> bool {
        let is_too_high_for_corner = |symbol| matches!(symbol, '4'..='8');
        !self.symbols.contains(['6', '7', '8'])
            && !self.symbols.starts_with(is_too_high_for_corner)
            && !self.symbols.ends_with(is_too_high_for_corner)
    }

    pub(super) fn as_number(&self) -> Option<usize> {
        number_of(&self.symbols)
    }

    /// Of a line such as `30x16x99` or `30x16`.
    pub(super) fn as_header(&self) -> Option<Header> {
        let numbers: Option<Vec<usize>> = self.symbols.split(['X', '×']).map(number_of).collect();
        match numbers?[..] {
            [width, height] => Some(Header { width, height, mines: None }),
            [width, height, mines] => Some(Header { width, height, mines: Some(mines) }),
            _ => None,
        }
    }

    pub(super) fn check_row(&self, width: usize) -> Result<(), PositionError> {
        let fault = match self.symbols.chars().find(|&symbol| !is_cell(symbol)) {
            Some(symbol @ ('I' | 'O')) => Fault::Reduced(symbol),
            Some(symbol) => Fault::Symbol(symbol),
            None if self.length() == width => return Ok(()),
            None => Fault::RowLength { found: self.length(), width },
        };
        Err(fault.on_line(self.number))
    }
}
