//! `.mbf` files: width, height, the mine count in two bytes (high first), then x and y of each mine.

use std::io::{self, Read};

use super::position::PositionReader;
use crate::mines::{Board, BoardError, Cell, Field};

const HEADER_BYTES: usize = 4;
const MAX_BYTES: usize = HEADER_BYTES + 2 * Board::MAX_SIDE * Board::MAX_SIDE;

#[derive(Debug, thiserror::Error)]
pub(crate) enum LayoutError {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error("the file is too short for a mine layout: its header alone takes 4 bytes")]
    NoHeader,
    #[error("the file is too large for a mine layout")]
    TooLarge,
    #[error("its header says {width}x{height} with {mines} mines, but {reason}")]
    Board { width: u8, height: u8, mines: u16, reason: BoardError },
    #[error("{mines} mines take {expected} bytes, but the file has {found}")]
    Length { mines: u16, expected: usize, found: usize },
    #[error("the mine in column {}, row {} is outside the board", .0.x() as u16 + 1, .0.y() as u16 + 1)]
    Outside(Cell),
    #[error("it lists the same mine twice")]
    Repeated,
    #[error("it is a position, which does not say where the mines are; `retromines hint` takes it")]
    Position,
}

impl Field {
    /// Reads a layout that the window can play.
    pub(crate) fn read_mbf(source: impl Read) -> Result<Self, LayoutError> {
        let mut bytes = Vec::new();
        source.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        let field = Self::from_mbf(&bytes);
        if field.is_err() && PositionReader::new(&bytes[..], None).read().is_ok() {
            return Err(LayoutError::Position);
        }
        field
    }

    fn from_mbf(bytes: &[u8]) -> Result<Self, LayoutError> {
        if bytes.len() > MAX_BYTES {
            return Err(LayoutError::TooLarge);
        }
        let (&[width, height, high, low], pairs) =
            bytes.split_first_chunk().ok_or(LayoutError::NoHeader)?;
        let mines = u16::from_be_bytes([high, low]);
        let board = Board::playable(width.into(), height.into(), mines.into())
            .map_err(|reason| LayoutError::Board { width, height, mines, reason })?;
        let expected = HEADER_BYTES + 2 * board.mines();
        if bytes.len() != expected {
            return Err(LayoutError::Length { mines, expected, found: bytes.len() });
        }
        let cells: Vec<Cell> = pairs.chunks(2).map(|pair| Cell::new(pair[0], pair[1])).collect();
        if let Some(&stray) = cells.iter().find(|&&cell| !board.contains(cell)) {
            return Err(LayoutError::Outside(stray));
        }
        Self::new(board, &cells).ok_or(LayoutError::Repeated)
    }

    pub(crate) fn to_mbf(&self) -> Vec<u8> {
        let board = self.board();
        let mut bytes = vec![board.width(), board.height()];
        bytes.extend((board.mines() as u16).to_be_bytes());
        bytes.extend(self.mines().flat_map(|mine| [mine.x(), mine.y()]));
        bytes
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::mines::testing::any_field;
    use crate::testing::seeded;

    #[test]
    fn a_broken_layout_names_its_fault() {
        let cases: [(&[u8], &str); 7] = [
            (b"2x1x1\n1H\n", "it is a position"),
            (&[8, 8], "too short"),
            (&[31, 8, 0, 1, 0, 0], "width must be from 2 to 30"),
            (&[8, 8, 0, 2, 0, 0], "2 mines take 8 bytes, but the file has 6"),
            (&[8, 8, 0, 1, 255, 0], "column 256, row 1 is outside"),
            (&[8, 8, 0, 2, 1, 1, 1, 1], "same mine twice"),
            (&[8; MAX_BYTES + 1], "too large"),
        ];
        for (bytes, cause) in cases {
            let message = Field::read_mbf(bytes).unwrap_err().to_string();
            assert!(message.contains(cause), "{message}");
        }
    }

    proptest! {
        #![proptest_config(seeded(512))]

        #[test]
        fn a_layout_is_read_as_it_was_written(field in any_field()) {
            prop_assert_eq!(Field::read_mbf(&field.to_mbf()[..]).unwrap(), field);
        }

        #[test]
        fn a_changed_byte_is_refused_or_read_as_it_stands(field in any_field(), at: usize, byte: u8) {
            let mut bytes = field.to_mbf();
            let at = at % bytes.len();
            bytes[at] = byte;
            if let Ok(changed) = Field::read_mbf(&bytes[..]) {
                prop_assert_eq!(&changed.to_mbf()[..HEADER_BYTES], &bytes[..HEADER_BYTES]);
                let is_mine = |pair: &[u8]| changed.is_mine(Cell::new(pair[0], pair[1]));
                prop_assert!(bytes[HEADER_BYTES..].chunks(2).all(is_mine));
            }
        }
    }
}
