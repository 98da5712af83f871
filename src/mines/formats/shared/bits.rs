//! A layout as one bit for each tile, row by row, spelled in letters of several bits each.

use super::SharedError;
use crate::mines::{Board, Cell, Field};

/// High bit first. There must be just enough letters for the board.
pub(super) fn read(letters: &str, bits_each: u32, board: Board) -> Result<Vec<bool>, SharedError> {
    let mut bits = Vec::new();
    for letter in letters.chars() {
        let value = letter.to_digit(1 << bits_each).ok_or(SharedError::Letter(letter))?;
        bits.extend((0..bits_each).rev().map(|bit| value >> bit & 1 == 1));
    }
    let expected = board.area().div_ceil(bits_each as usize);
    if letters.len() != expected {
        return Err(SharedError::Length { found: letters.len(), expected });
    }
    Ok(bits)
}

/// Bits beyond the end of the slice are 0.
pub(super) fn value_of(bits: &[bool], count: usize) -> u8 {
    (0..count).fold(0, |value, index| value << 1 | u8::from(bits.get(index) == Some(&true)))
}

/// `board` gives only the size.
pub(super) fn field(board: Board, bits: &[bool]) -> Result<Field, SharedError> {
    let mines: Vec<Cell> =
        board.cells().zip(bits).filter(|&(_, &is_mine)| is_mine).map(|(cell, _)| cell).collect();
    let board = Board::new(board.width().into(), board.height().into(), mines.len())?;
    Ok(Field::new(board, &mines).expect("each is another cell of the board"))
}
