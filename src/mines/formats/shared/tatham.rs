//! The game IDs of Simon Tatham's Mines, alone or in a link: `WxH:X,Y,mHEX`.

use sha1_smol::Sha1;

use super::{SharedBoard, SharedError, bits};
use crate::mines::{Board, Cell};

pub(super) fn read(lines: &[String]) -> Option<Result<SharedBoard, SharedError>> {
    lines.iter().find_map(|line| {
        let line = line.replace("%3a", ":").replace("%2c", ",").replace("%23", "#");
        line.char_indices().find_map(|(start, _)| {
            let is_within_word = line[..start].ends_with(|it: char| it.is_ascii_alphanumeric());
            if is_within_word { None } else { read_id(&line[start..]) }
        })
    })
}

/// The number that a text begins with, and the rest.
fn number(text: &str) -> Option<(usize, &str)> {
    let rest = text.trim_start_matches(|letter: char| letter.is_ascii_digit());
    Some((text[..text.len() - rest.len()].parse().ok()?, rest))
}

/// `None` unless the text begins with an ID.
fn read_id(text: &str) -> Option<Result<SharedBoard, SharedError>> {
    let (width, rest) = number(text)?;
    let (height, rest) = number(rest.strip_prefix('x')?)?;
    // The mine count and the options say nothing that the layout does not.
    let rest = rest.trim_start_matches(|it: char| it.is_ascii_digit() || it == 'n' || it == 'a');
    if rest.strip_prefix('#').or(rest.strip_prefix(":r")).and_then(number).is_some() {
        return Some(Err(SharedError::NotDealt));
    }
    let (x, rest) = number(rest.strip_prefix(':')?)?;
    let (y, rest) = number(rest.strip_prefix(',')?)?;
    let rest = rest.strip_prefix(',')?;
    let mut letters = rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()?;
    let is_masked = letters.starts_with('m');
    letters = letters.strip_prefix(['m', 'u']).unwrap_or(letters);
    Some(layout([width, height], [x, y], letters, is_masked))
}

fn layout(
    size: [usize; 2],
    first: [usize; 2],
    letters: &str,
    is_masked: bool,
) -> Result<SharedBoard, SharedError> {
    let board = Board::new(size[0], size[1], 0)?;
    let mut mines = bits::read(letters, 4, board)?;
    if is_masked {
        mines = unmasked(&mines[..board.area()]);
    }
    let field = bits::field(board, &mines)?;
    let cell = Cell::new(first[0] as u8, first[1] as u8);
    if first[0] >= size[0] || first[1] >= size[1] || field.is_mine(cell) {
        return Err(SharedError::FirstTile);
    }
    Ok(SharedBoard::Layout { field, opened: vec![cell] })
}

/// The mask keeps an ID from giving its mines away at a glance. Each half hides the other.
fn unmasked(masked: &[bool]) -> Vec<bool> {
    let mut bytes: Vec<u8> = masked.chunks(8).map(|bits| bits::value_of(bits, 8)).collect();
    let spare_bits = 8 * bytes.len() - masked.len();
    let half = bytes.len() / 2;
    let (first, second) = bytes.split_at_mut(half);
    mask(second, first);
    second[second.len() - 1] &= u8::MAX << spare_bits;
    mask(first, second);
    bytes.iter().flat_map(|byte| (0..8).rev().map(move |bit| byte >> bit & 1 == 1)).collect()
}

fn mask(bytes: &mut [u8], key: &[u8]) {
    let block =
        |count: usize| Sha1::from([key, count.to_string().as_bytes()].concat()).digest().bytes();
    for (byte, mask) in bytes.iter_mut().zip((0..).flat_map(block)) {
        *byte ^= mask;
    }
}
