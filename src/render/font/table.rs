//! Looks a letter up in the table that `generate.rs` writes. It is read where it lies in the
//! program's file, so it costs no time at the start, and memory only for the pages in use.

use super::Glyph;
use crate::render::{LINE_HEIGHT, Rect};

/// The letter, its advance, and its rows with the leftmost pixel in the lowest bit: each a
/// little-endian `u16`.
const ENTRY_BYTES: usize = 2 * (2 + LINE_HEIGHT as usize);

/// Sorted by letter.
static TABLE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/glyphs.bin"));

pub(super) fn glyph(letter: char) -> Option<Glyph> {
    let code = u16::try_from(letter).ok()?;
    let (entries, _) = TABLE.as_chunks::<ENTRY_BYTES>();
    let index = entries.binary_search_by_key(&code, |entry| word(entry, 0)).ok()?;
    let entry = &entries[index];
    let mut runs = Vec::new();
    for y in 0..LINE_HEIGHT {
        let mut rest = u32::from(word(entry, 2 + y as usize));
        while rest != 0 {
            let x = rest.trailing_zeros();
            let width = (rest >> x).trailing_ones();
            runs.push(Rect::new(x as i32, y, width as i32, 1));
            rest &= u32::MAX << (x + width);
        }
    }
    Some(Glyph { advance: word(entry, 1).into(), runs, is_dense: true })
}

fn word(entry: &[u8; ENTRY_BYTES], index: usize) -> u16 {
    u16::from_le_bytes([entry[2 * index], entry[2 * index + 1]])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_of_the_three_scripts_has_ink_within_its_advance() {
        for letter in ('一'..='龥')
            .chain('가'..='힣')
            .chain('ぁ'..='ゖ')
            .chain('ァ'..='ヺ')
            .chain('ㄱ'..='ㅣ')
        {
            let Glyph { advance, runs, .. } = glyph(letter).unwrap();
            assert!(!runs.is_empty(), "{letter}");
            assert!(runs.iter().all(|run| run.right() <= advance), "{letter}");
        }
    }
}
