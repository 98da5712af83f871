//! A game in progress, and the one function that changes it.

use super::{Board, Cell, Click, Field, Grid, Rules, View};

/// What the player has put on a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mark {
    /// Nothing.
    None,
    /// A flag, which keeps the cell shut and counts for a chord.
    Flag,
    /// A question mark, which has no effect.
    Question,
}

/// What one click does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell that bears no flag, and all that a zero frees.
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Cell),
    /// Puts a mark on a covered cell, in place of the one that it has.
    Mark(Cell, Mark),
}

impl Move {
    /// The cell that is clicked.
    pub fn cell(self) -> Cell {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => cell,
        }
    }

    /// Its name for scripts. Taking a flag off is a `flag` too.
    pub(crate) fn action(self) -> &'static str {
        match self {
            Self::Open(_) => "open",
            Self::Mark(..) => "flag",
            Self::Chord(_) => "chord",
        }
    }

    /// The click that it counts as when a key or the engine makes it.
    pub(crate) fn plain_click(self) -> Click {
        match self {
            Self::Open(_) => Click::Left,
            Self::Chord(_) => Click::Chord,
            Self::Mark(..) => Click::Right,
        }
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// Every free cell is open.
    Won,
    /// A mine was opened.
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

/// A field, and what has been opened and marked on it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    field: Field,
    view: View,
    marks: Grid<Mark>,
    /// A wrong chord can set off several.
    fatal_mines: Vec<Cell>,
    /// Flags that the flood of a fatal chord ran over. They are still shown, since one of them may
    /// have misled that chord.
    swept_flags: Vec<Cell>,
}

impl Game {
    /// A game in which every cell is covered.
    pub fn new(field: Field) -> Self {
        Self::under(Rules::OURS, field)
    }

    pub(crate) fn under(rules: Rules, field: Field) -> Self {
        let board = field.board();
        let marks = Grid::filled(board, Mark::None);
        Self {
            rules,
            field,
            view: View::covered(board),
            marks,
            fatal_mines: Vec::new(),
            swept_flags: Vec::new(),
        }
    }

    /// Opens a cell, and all that a zero frees. Says whether that changed anything: it does not
    /// on an open cell, outside the board or once the game is over.
    pub fn open(&mut self, cell: Cell) -> bool {
        self.apply(Move::Open(cell))
    }

    /// What a click on `cell` means. The rules are given, since options can change in mid-game.
    pub(crate) fn move_for(&self, rules: Rules, click: Click, cell: Cell) -> Move {
        match click {
            Click::Left if self.view.is_covered(cell) || !rules.left_click_chords => {
                Move::Open(cell)
            }
            Click::Left | Click::Chord | Click::ChordFromRight => Move::Chord(cell),
            Click::Right => Move::Mark(
                cell,
                match self.marks[cell] {
                    Mark::None => Mark::Flag,
                    Mark::Flag if rules.question_marks => Mark::Question,
                    Mark::Flag | Mark::Question => Mark::None,
                },
            ),
        }
    }

    /// Makes a move and says whether it changed anything. None does outside the board, or once the
    /// game is over.
    pub fn apply(&mut self, next: Move) -> bool {
        if !self.board().contains(next.cell()) {
            return false;
        }
        if let Move::Mark(cell, mark) = next {
            let changes =
                self.outcome().is_none() && self.view.is_covered(cell) && self.marks[cell] != mark;
            if changes {
                self.marks[cell] = mark;
            }
            return changes;
        }
        let targets = self.targets(next);
        let changes = !targets.is_empty();
        self.uncover(targets);
        changes
    }

    /// The cells that a move would open itself, before any zero among them spreads.
    pub(crate) fn targets(&self, next: Move) -> Vec<Cell> {
        if self.outcome().is_some() {
            return Vec::new();
        }
        match next {
            Move::Open(cell) if self.can_open(cell) => vec![cell],
            Move::Chord(cell) => self.view.chord_targets(cell, |near| self.is_flagged(near)),
            _ => Vec::new(),
        }
    }

    fn uncover(&mut self, mut waiting: Vec<Cell>) {
        let is_fatal = waiting.iter().any(|&cell| self.field.is_mine(cell));
        while let Some(cell) = waiting.pop() {
            match self.field.number(cell) {
                None => self.fatal_mines.push(cell),
                Some(number) if self.view.is_covered(cell) => {
                    self.view.reveal(cell, number);
                    if is_fatal && self.is_flagged(cell) {
                        self.swept_flags.push(cell);
                    }
                    self.marks[cell] = Mark::None;
                    if number == 0 {
                        let neighbours = self.board().neighbours(cell);
                        waiting.extend(neighbours.filter(|&other| self.can_flood(other)));
                    }
                }
                Some(_) => {}
            }
        }
    }

    fn can_flood(&self, cell: Cell) -> bool {
        self.view.is_covered(cell) && (self.rules.floods_sweep_flags || !self.is_flagged(cell))
    }

    pub(crate) fn can_open(&self, cell: Cell) -> bool {
        self.view.is_covered(cell) && !self.is_flagged(cell)
    }

    pub(crate) fn is_flagged(&self, cell: Cell) -> bool {
        self.marks[cell] == Mark::Flag
    }

    /// The cells on which the player has set a flag, in reading order.
    pub fn flagged(&self) -> impl Iterator<Item = Cell> {
        self.board().cells().filter(|&cell| self.is_flagged(cell))
    }

    /// `None` while the game goes on.
    pub fn outcome(&self) -> Option<Outcome> {
        if !self.fatal_mines.is_empty() {
            return Some(Outcome::Lost);
        }
        (self.view.covered_count() == self.board().mines()).then_some(Outcome::Won)
    }

    /// What the player sees at `cell`. A win flags every mine; a loss uncovers the whole field.
    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        if let Some(number) = self.view.number(cell) {
            let was_flagged = self.swept_flags.contains(&cell);
            return if was_flagged { Tile::WrongFlag } else { Tile::Number(number) };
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
        if self.outcome() == Some(Outcome::Won) {
            return self.board().mines();
        }
        let standing = self.marks.values().iter().filter(|&&mark| mark == Mark::Flag).count();
        standing + self.swept_flags.len()
    }

    /// Whether any cell has been opened.
    pub(crate) fn has_begun(&self) -> bool {
        !self.view.is_untouched() || !self.fatal_mines.is_empty()
    }

    /// Every cell that bears a mark.
    pub(crate) fn marked(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let marks = self.board().cells().map(|cell| (cell, self.marks[cell]));
        marks.filter(|&(_, mark)| mark != Mark::None)
    }

    pub(crate) fn board(&self) -> Board {
        self.field.board()
    }

    pub(crate) fn field(&self) -> &Field {
        &self.field
    }

    /// What the player can see.
    pub fn view(&self) -> &View {
        &self.view
    }
}

#[cfg(test)]
mod tests;
