//! A game in progress, and the one function that changes it.

use super::{Board, Cell, Field, Grid, View};

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    None,
    Flag,
    Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Cell),
    Mark(Cell, Mark),
}

impl Move {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => cell,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Won,
    Lost,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Covered(Mark),
    Number(u8),
    Mine,
    FatalMine,
    WrongFlag,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Game {
    field: Field,
    view: View,
    marks: Grid<Mark>,
    /// A wrong chord can set off several.
    fatal_mines: Vec<Cell>,
}

impl Game {
    pub(crate) fn new(field: Field) -> Self {
        let board = field.board();
        let marks = Grid::filled(board, Mark::None);
        Self { field, view: View::covered(board), marks, fatal_mines: Vec::new() }
    }

    /// Makes a move and says whether it changed anything.
    pub(crate) fn apply(&mut self, next: Move) -> bool {
        if let Move::Mark(cell, mark) = next {
            let can_mark = self.outcome().is_none() && self.view.is_covered(cell);
            return can_mark && std::mem::replace(&mut self.marks[cell], mark) != mark;
        }
        let targets = self.targets(next);
        let changes = !targets.is_empty();
        self.uncover(targets);
        changes
    }

    /// The cells that a move would open itself, before any zero among them spreads.
    pub(crate) fn targets(&self, next: Move) -> Vec<Cell> {
        match next {
            _ if self.outcome().is_some() => Vec::new(),
            Move::Open(cell) if self.can_open(cell) => vec![cell],
            Move::Chord(cell) if self.has_all_its_flags(cell) => {
                self.board().neighbours(cell).filter(|&other| self.can_open(other)).collect()
            }
            _ => Vec::new(),
        }
    }

    fn uncover(&mut self, mut waiting: Vec<Cell>) {
        while let Some(cell) = waiting.pop() {
            match self.field.number(cell) {
                None => self.fatal_mines.push(cell),
                Some(number) if self.view.is_covered(cell) => {
                    self.view.reveal(cell, number);
                    // A zero proves its neighbours free, so it sweeps away wrong flags too.
                    self.marks[cell] = Mark::None;
                    if number == 0 {
                        let neighbours = self.board().neighbours(cell);
                        waiting.extend(neighbours.filter(|&other| self.view.is_covered(other)));
                    }
                }
                Some(_) => {}
            }
        }
    }

    pub(crate) fn can_open(&self, cell: Cell) -> bool {
        self.view.is_covered(cell) && !self.is_flagged(cell)
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.marks[cell] == Mark::Flag
    }

    fn has_all_its_flags(&self, cell: Cell) -> bool {
        let flags = self.board().neighbours(cell).filter(|&other| self.is_flagged(other)).count();
        self.view.number(cell).map(usize::from) == Some(flags)
    }

    pub(crate) fn outcome(&self) -> Option<Outcome> {
        if !self.fatal_mines.is_empty() {
            return Some(Outcome::Lost);
        }
        (self.view.covered_count() == self.board().mines()).then_some(Outcome::Won)
    }

    /// What the player sees at `cell`. A win flags every mine; a loss uncovers the whole field.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if let Some(number) = self.view.number(cell) {
            return Tile::Number(number);
        }
        match (self.outcome(), self.field.number(cell), self.marks[cell]) {
            (None, _, mark) => Tile::Covered(mark),
            (Some(Outcome::Won), ..) | (_, None, Mark::Flag) => Tile::Covered(Mark::Flag),
            (_, Some(_), Mark::Flag) => Tile::WrongFlag,
            (_, Some(number), _) => Tile::Number(number),
            (_, None, _) if self.fatal_mines.contains(&cell) => Tile::FatalMine,
            (_, None, _) => Tile::Mine,
        }
    }

    pub(crate) fn flags(&self) -> usize {
        match self.outcome() {
            Some(Outcome::Won) => self.board().mines(),
            _ => self.marks.values().iter().filter(|&&mark| mark == Mark::Flag).count(),
        }
    }

    /// Whether any cell has been opened.
    pub(crate) fn has_begun(&self) -> bool {
        !self.view.is_untouched() || !self.fatal_mines.is_empty()
    }

    pub(crate) fn mark(&self, cell: Cell) -> Mark {
        self.marks[cell]
    }

    pub(crate) fn board(&self) -> Board {
        self.field.board()
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    pub(crate) fn view(&self) -> &View {
        &self.view
    }
}

#[cfg(test)]
mod tests;
