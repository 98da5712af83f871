//! Looks a letter up in the tables that `generate.rs` writes. They are read where they lie in the
//! program's file, so they cost no time at the start, and memory only for the pages in use.

use super::Glyph;
use crate::render::{LINE_HEIGHT, Rect};

/// The letter, its advance, and its rows with the leftmost pixel in the lowest bit: each a
/// little-endian `u16`.
const ENTRY_BYTES: usize = 2 * (2 + LINE_HEIGHT as usize);

/// Each is sorted by letter. With the rare ones apart, most players never load those.
static USUAL: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/usual-glyphs.bin"));
static RARE: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/rare-glyphs.bin"));

fn find(table: &[u8], code: u16) -> Option<&[u8; ENTRY_BYTES]> {
    let (entries, _) = table.as_chunks();
    let index = entries.binary_search_by_key(&code, |entry| word(entry, 0)).ok()?;
    Some(&entries[index])
}

pub(super) fn glyph(letter: char) -> Option<Glyph> {
    let code = u16::try_from(letter).ok()?;
    let entry = find(USUAL, code).or_else(|| find(RARE, code))?;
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
