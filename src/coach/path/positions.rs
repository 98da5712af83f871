//! The chosen positions of the lessons, from `assets/lessons.txt`.

use super::Lesson;
use crate::cancel::Cancel;
use crate::coach::exercise::{Ask, Exercise};
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Mark, Position, Tile};

const TEXT: &str = include_str!("../../../assets/lessons.txt");

/// One board of the file.
struct Drawing {
    ask: Ask,
    rows: Vec<&'static [u8]>,
}

/// First the example, and then the others in turn, each time mirrored at random.
pub(super) fn exercise(
    lesson: Lesson,
    earlier: usize,
    dice: &mut Dice,
    cancel: &Cancel,
) -> Option<Exercise> {
    let drawings = drawings(lesson);
    let (example, others) = drawings.split_first()?;
    if earlier == 0 {
        return example.exercise(false, false, cancel);
    }
    others[(earlier - 1) % others.len()].exercise(dice.below(2) == 0, dice.below(2) == 0, cancel)
}

fn drawings(lesson: Lesson) -> Vec<Drawing> {
    let heading = format!("{}: ", lesson.name());
    let Some(paragraph) = TEXT.split("\n\n").find_map(|text| text.strip_prefix(&heading)) else {
        return Vec::new();
    };
    let mut lines = paragraph.lines();
    let asks = lines.next().unwrap_or_default().split(' ');
    let mut drawings: Vec<_> =
        asks.map(|word| Drawing { ask: ask(word), rows: Vec::new() }).collect();
    for line in lines {
        for (drawing, row) in drawings.iter_mut().zip(line.split_whitespace()) {
            drawing.rows.push(row.as_bytes());
        }
    }
    drawings
}

fn ask(word: &str) -> Ask {
    match word {
        "safe" => Ask::SafeTile,
        "mine" => Ask::Mine,
        "chord" => Ask::Chord,
        "guess" => Ask::SafestGuess,
        _ => panic!("{word:?} is no question"),
    }
}

impl Drawing {
    fn exercise(
        &self,
        swaps_sides: bool,
        is_upside_down: bool,
        cancel: &Cancel,
    ) -> Option<Exercise> {
        let width = self.rows[0].len();
        let height = self.rows.len();
        let symbol = |cell: Cell| {
            let (x, y) = (usize::from(cell.x()), usize::from(cell.y()));
            let row = self.rows[if is_upside_down { height - 1 - y } else { y }];
            row[if swaps_sides { width - 1 - x } else { x }]
        };
        let is_mine = |symbol: u8| matches!(symbol, b'*' | b'F');
        let total = self.rows.concat().into_iter().filter(|&symbol| is_mine(symbol)).count();
        let board = Board::new(width, height, total).ok()?;
        let mines: Vec<Cell> = board.cells().filter(|&cell| is_mine(symbol(cell))).collect();
        let position = Position::of_tiles(board, |cell| match symbol(cell) {
            b'.' => Tile::Number(0),
            digit @ b'1'..=b'8' => Tile::Number(digit - b'0'),
            b'F' => Tile::Covered(Mark::Flag),
            _ => Tile::Covered(Mark::None),
        });
        let exercise =
            Exercise::new(&position, Field::new(board, &mines)?, self.ask, None, cancel)?;
        debug_assert_eq!(exercise.position(), position, "the numbers do not fit the mines");
        Some(exercise)
    }
}
