//! Rows of tiles in letters, emoji or Discord's names for them.

use super::{SharedError, bits};
use crate::mines::{Board, Cell, Field, Mark, Position, Sketch, Tile};

/// What makes a digit a keycap, or a sign an emoji.
const DECORATIONS: [char; 2] = ['\u{fe0f}', '\u{20e3}'];
const DIGIT_NAMES: [&str; 9] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Face {
    Number(u8),
    /// Covered, but where every mine shows it is a zero.
    Square,
    Flag,
    Mine,
}

#[derive(Clone, Copy)]
pub(super) struct Symbol {
    pub(super) face: Face,
    /// It stands between Discord's bars.
    pub(super) is_hidden: bool,
}

pub(super) struct Row {
    /// From 1.
    pub(super) line: usize,
    pub(super) symbols: Vec<Symbol>,
    /// Whatever else stands on the line.
    pub(super) strangers: Vec<String>,
}

fn face(name: &str) -> Option<Face> {
    if let Some(number) = DIGIT_NAMES.iter().position(|&digit| digit == name) {
        return Some(Face::Number(number as u8));
    }
    Some(match name {
        "u" | "?" | "❓" | "⬜" | "⬛" | "🟦" | "question" => Face::Square,
        "white_large_square" | "black_large_square" | "blue_square" => Face::Square,
        "f" | "#" | "🚩" | "❌" | "triangular_flag_on_post" => Face::Flag,
        "*" | "@" | "x" | "💣" | "💥" | "bomb" | "boom" | "collision" => Face::Mine,
        _ => Face::Number(name.parse().ok().filter(|&number| number <= 8)?),
    })
}

impl Row {
    pub(super) fn new(index: usize, text: &str) -> Self {
        let mut row = Self { line: index + 1, symbols: Vec::new(), strangers: Vec::new() };
        for (part, text) in text.split("||").enumerate() {
            let mut rest = text;
            while let Some(first) = rest.chars().next() {
                let named = rest.strip_prefix(':').and_then(|rest| rest.split_once(':'));
                let name;
                (name, rest) = named.unwrap_or(rest.split_at(first.len_utf8()));
                if let Some(face) = face(name) {
                    row.symbols.push(Symbol { face, is_hidden: part % 2 == 1 });
                } else if !first.is_whitespace() && !DECORATIONS.contains(&first) {
                    row.strangers.push(name.into());
                }
            }
        }
        row
    }
}

/// Rows that are equally long, and hold nothing but tiles.
pub(super) struct Tiles {
    /// With no mines.
    pub(super) board: Board,
    rows: Vec<Row>,
}

impl Tiles {
    pub(super) fn new(rows: Vec<Row>) -> Result<Self, SharedError> {
        let width = rows.first().map_or(0, |row| row.symbols.len());
        for Row { line, symbols, strangers } in &rows {
            if let Some(symbol) = strangers.first() {
                return Err(SharedError::Symbol { line: *line, symbol: symbol.clone() });
            }
            if symbols.len() != width {
                return Err(SharedError::RowLength { line: *line, found: symbols.len(), width });
            }
        }
        Ok(Self { board: Board::new(width, rows.len(), 0)?, rows })
    }

    pub(super) fn at(&self, cell: Cell) -> Symbol {
        self.rows[usize::from(cell.y())].symbols[usize::from(cell.x())]
    }

    /// For rows that show every mine.
    pub(super) fn field(&self) -> Result<Field, SharedError> {
        let mines: Vec<bool> =
            self.board.cells().map(|cell| self.at(cell).face == Face::Mine).collect();
        let field = bits::field(self.board, &mines)?;
        self.check_numbers(&field)?;
        Ok(field)
    }

    pub(super) fn check_numbers(&self, field: &Field) -> Result<(), SharedError> {
        for cell in self.board.cells() {
            if matches!(self.at(cell).face, Face::Number(it) if field.number(cell) != Some(it)) {
                return Err(SharedError::Number(cell));
            }
        }
        Ok(())
    }

    /// The mines that a loss has uncovered are covered again.
    pub(super) fn sketch(&self, total: Option<usize>) -> Result<Sketch, SharedError> {
        let [width, height] = [self.board.width(), self.board.height()].map(usize::from);
        let board = Board::new(width, height, total.unwrap_or(Sketch::usual_total(width, height)))?;
        let position = Position::of_tiles(board, |cell| match self.at(cell).face {
            Face::Number(number) => Tile::Number(number),
            Face::Flag => Tile::Covered(Mark::Flag),
            Face::Square | Face::Mine => Tile::Covered(Mark::None),
        });
        Ok(Sketch { knows_total: total.is_some(), ..position.into() })
    }
}
