//! Boards as people paste them into chats and bug reports: game IDs, links and rows of emoji.

mod bits;
mod emoji;
mod error;
mod link;
mod metasweeper;
mod rows;
mod tatham;
#[cfg(test)]
mod tests;

pub(crate) use error::SharedError;
pub(crate) use link::write as link_to;

use super::PositionReader;
use crate::lines::Lines;
use crate::mines::{Cell, Field, Game, Move, Position, Recording, Sketch};

/// The largest board takes under half of this as Discord's spoilers.
pub(crate) const MAX_BYTES: usize = 512 << 10;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum SharedBoard {
    /// The mines, with the tiles that are open from the start.
    Layout { field: Field, opened: Vec<Cell> },
    /// What a player saw, and the mines if the text has them too.
    Position { sketch: Sketch, field: Option<Field> },
}

impl SharedBoard {
    /// `None` if the text is of no such kind, as a `.mine` position is not, whatever its title.
    pub(crate) fn read(text: &[u8]) -> Option<Result<Self, SharedError>> {
        let lines = lower_case_lines(&text[..text.len().min(MAX_BYTES)])?;
        let board = metasweeper::read(&lines).or_else(|| {
            if PositionReader::new(text, Some(0)).read().is_ok() {
                return None;
            }
            tatham::read(&lines).or_else(|| link::read(&lines)).or_else(|| emoji::read(&lines))
        })?;
        Some(if text.len() > MAX_BYTES { Err(SharedError::TooLarge) } else { board })
    }

    pub(crate) fn field(&self) -> Option<&Field> {
        match self {
            Self::Layout { field, .. } => Some(field),
            Self::Position { field, .. } => field.as_ref(),
        }
    }

    /// All that a player sees of it.
    pub(crate) fn sketch(&self) -> Sketch {
        match self {
            Self::Position { sketch, .. } => sketch.clone(),
            Self::Layout { field, opened } => {
                Position::of(&beginning(field.clone(), opened).game_at_end()).into()
            }
        }
    }
}

/// The game in which those tiles of a layout have been opened.
pub(crate) fn beginning(field: Field, opened: &[Cell]) -> Recording {
    let mut game = Game::new(field.clone());
    let mut moves = Vec::new();
    for &cell in opened {
        if game.outcome().is_none() && game.view().is_covered(cell) {
            game.open(cell);
            moves.push((0, Move::Open(cell)));
        }
    }
    Recording::of_moves(field, moves).expect("each move opens a covered tile")
}

/// Trimmed. `None` for what is no text.
fn lower_case_lines(text: &[u8]) -> Option<Vec<String>> {
    let mut source = Lines::new(text, MAX_BYTES);
    let mut lines = Vec::new();
    while let Some(line) = source.read().ok()? {
        if line.contains(&0) {
            return None;
        }
        lines.push(String::from_utf8_lossy(line).trim().to_lowercase());
    }
    Some(lines)
}
