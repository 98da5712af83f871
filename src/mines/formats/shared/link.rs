//! The links of PTTACG's and Llama's ZiNi calculators: `?b=SIZE&m=MINES`.

use super::{SharedBoard, SharedError, bits};
use crate::mines::{Board, Field};

const CALCULATOR: &str = "https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/";
const BITS_EACH: usize = 5;
/// Any other size is its width and its height, in equally many digits.
const LEVELS: [(&str, [usize; 2]); 3] = [("1", [9, 9]), ("2", [16, 16]), ("3", [30, 16])];

pub(super) fn read(lines: &[String]) -> Option<Result<SharedBoard, SharedError>> {
    lines.iter().find_map(|line| Some(layout(parameter(line, "b=")?, parameter(line, "m=")?)))
}

fn parameter<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    let rest = line.split(['?', '&']).find_map(|part| part.strip_prefix(name))?;
    rest.split(|letter: char| !letter.is_ascii_alphanumeric()).next()
}

fn layout(size: &str, mines: &str) -> Result<SharedBoard, SharedError> {
    let [width, height] = match LEVELS.iter().find(|(name, _)| *name == size) {
        Some(&(_, sides)) => sides,
        None if size.len() % 2 == 1 => return Err(SharedError::Size),
        None => {
            let (width, height) = size.split_at(size.len() / 2);
            let side = |digits: &str| digits.parse().map_err(|_| SharedError::Size);
            [side(width)?, side(height)?]
        }
    };
    let board = Board::new(width, height, 0)?;
    let field = bits::field(board, &bits::read(mines, BITS_EACH as u32, board)?)?;
    Ok(SharedBoard::Layout { field, opened: Vec::new() })
}

pub(crate) fn write(field: &Field) -> String {
    let board = field.board();
    let [width, height] = [board.width(), board.height()].map(usize::from);
    let digits = width.max(height).to_string().len();
    let size = match LEVELS.iter().find(|(_, sides)| *sides == [width, height]) {
        Some((name, _)) => name.to_string(),
        None => format!("{width:0digits$}{height:0digits$}"),
    };
    let mines: Vec<bool> = board.cells().map(|cell| field.is_mine(cell)).collect();
    let letter = |bits| char::from_digit(bits::value_of(bits, BITS_EACH).into(), 1 << BITS_EACH);
    let letters: String = mines.chunks(BITS_EACH).filter_map(letter).collect();
    format!("{CALCULATOR}?b={size}&m={letters}")
}
