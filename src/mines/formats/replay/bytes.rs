//! A place in a binary file, which knows the part that it is in.

use super::error::{Fault, Part};
use crate::mines::Cell;

pub(super) struct Bytes<'a> {
    pub(super) rest: &'a [u8],
    /// For the message, should the file end here.
    pub(super) part: Part,
}

impl<'a> Bytes<'a> {
    pub(super) fn new(rest: &'a [u8], part: Part) -> Self {
        Self { rest, part }
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], Fault> {
        self.rest.split_off(..count).ok_or(Fault::CutShort(self.part))
    }

    /// The next `length` bytes, which are all of `part`.
    pub(super) fn section(&mut self, length: usize, part: Part) -> Result<Self, Fault> {
        self.part = part;
        Ok(Self::new(self.take(length)?, part))
    }

    pub(super) fn byte(&mut self) -> Result<u8, Fault> {
        Ok(self.take(1)?[0])
    }

    pub(super) fn array<const N: usize>(&mut self) -> Result<[u8; N], Fault> {
        Ok(self.take(N)?.try_into().expect("so many were taken"))
    }

    /// Unsigned, high byte first.
    pub(super) fn number(&mut self, length: usize) -> Result<usize, Fault> {
        Ok(self.take(length)?.iter().fold(0, |high, &low| high << 8 | usize::from(low)))
    }

    pub(super) fn signed(&mut self) -> Result<i32, Fault> {
        Ok(i16::from_be_bytes(self.array()?).into())
    }

    /// The bytes that follow their own count.
    pub(super) fn counted(&mut self, count_length: usize) -> Result<&'a [u8], Fault> {
        let count = self.number(count_length)?;
        self.take(count)
    }

    /// Up to `end`, which is passed over.
    pub(super) fn until(&mut self, end: u8) -> Result<&'a [u8], Fault> {
        let length = self.rest.iter().position(|&byte| byte == end).unwrap_or(self.rest.len());
        Ok(&self.take(length + 1)?[..length])
    }

    /// Pairs of a column and a row, which count from `first`.
    pub(super) fn cells(&mut self, count: usize, first: u8) -> Result<Vec<Cell>, Fault> {
        let pairs = self.take(2 * count)?.chunks(2);
        Ok(pairs
            .map(|pair| Cell::new(pair[0].wrapping_sub(first), pair[1].wrapping_sub(first)))
            .collect())
    }
}
