//! "Clear this in N clicks": positions whose mines are shown, so that only the plan is to be found.

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::{Board, Cell, Field, Game, Opening};
use crate::optimum;

const BOARD: Board = Board::known(10, 8, 17);
/// The puzzles run from the first of these lengths to the second.
const LEAST_CLICKS: usize = 3;
const MOST_CLICKS: usize = 14;

/// The lesson's positions, each with its name in `clicks.ftl`. A `.` is covered, an `o` is open.
const LESSON: [(&str, &[&str]); 5] = [
    ("chord-pays", &[".o.", ".*.", "ooo"]),
    ("chord-costs", &["*.*", "ooo", "*.*"]),
    ("shared-flag", &["...", "o*o", "..."]),
    ("blank", &["oo...", "o*...", "oo..."]),
    ("open-to-chord", &["...", ".*.", "***", "ooo"]),
];

/// How far a player has come: through the lesson, and then through ever longer puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rung(u8);

impl Rung {
    pub(crate) const LESSON_LENGTH: usize = LESSON.len();
    pub(crate) const PUZZLE_LENGTHS: usize = MOST_CLICKS - LEAST_CLICKS + 1;
    pub(crate) const FIRST_PUZZLE: Self = Self(LESSON.len() as u8);

    pub(crate) fn new(number: u8) -> Option<Self> {
        (usize::from(number) < Self::LESSON_LENGTH + Self::PUZZLE_LENGTHS).then_some(Self(number))
    }

    /// From 0.
    pub(crate) fn number(self) -> u8 {
        self.0
    }

    /// `None` for a puzzle.
    pub(crate) fn lesson_name(self) -> Option<&'static str> {
        Some(LESSON.get(usize::from(self.0))?.0)
    }

    /// The lesson always goes on. A puzzle is followed by a longer one if it was solved at once,
    /// and by a shorter one if it took help.
    pub(crate) fn after(self, result: Solved) -> Self {
        match result {
            _ if self.lesson_name().is_some() => Self(self.0 + 1),
            Solved::AtOnce => Self::new(self.0 + 1).unwrap_or(self),
            Solved::WithHelp if self != Self::FIRST_PUZZLE => Self(self.0 - 1),
            Solved::WithHelp | Solved::OnAnotherTry => self,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Solved {
    AtOnce,
    OnAnotherTry,
    WithHelp,
}

#[derive(Clone, Debug)]
pub(crate) struct ClickPuzzle {
    pub(crate) game: Game,
    /// It is proven.
    pub(crate) fewest: usize,
}

impl ClickPuzzle {
    /// `None` if it is cancelled.
    pub(crate) fn deal(rung: Rung, dice: &mut Dice, cancel: &Cancel) -> Option<Self> {
        if let Some((_, rows)) = LESSON.get(usize::from(rung.0)) {
            return Self::of(drawn(rows), cancel);
        }
        let length = LEAST_CLICKS + usize::from(rung.0) - LESSON.len();
        while !cancel.is_cancelled() {
            let found = Self::end_of_some_game(length, dice, cancel);
            if found.as_ref().is_some_and(|it| it.without_flags() > length + length / 4) {
                return found;
            }
        }
        None
    }

    /// The clicks that it takes with no chord.
    pub(crate) fn without_flags(&self) -> usize {
        let field = self.game.field();
        field.three_bv() - field.three_bv_where(|cell| !self.game.view().is_covered(cell))
    }

    fn of(game: Game, cancel: &Cancel) -> Option<Self> {
        let fewest = optimum::of_rest(&game, cancel)?.line().len();
        Some(Self { game, fewest })
    }

    /// Opens a board from one corner outwards, until what is left takes `length` clicks.
    fn end_of_some_game(length: usize, dice: &mut Dice, cancel: &Cancel) -> Option<Self> {
        let corner = Cell::new(
            dice.below(2) as u8 * (BOARD.width() - 1),
            dice.below(2) as u8 * (BOARD.height() - 1),
        );
        let field = Field::deal(BOARD, corner, Opening::Zero, dice);
        let mut free: Vec<Cell> = BOARD.cells().filter(|&cell| !field.is_mine(cell)).collect();
        free.sort_by_key(|cell| cell.x().abs_diff(corner.x()) + cell.y().abs_diff(corner.y()));
        let mut game = Game::new(field);
        for cell in free {
            if game.open(cell) {
                let puzzle = Self::of(game.clone(), cancel)?;
                if puzzle.fewest <= length {
                    return (puzzle.fewest == length).then_some(puzzle);
                }
            }
        }
        None
    }
}

fn drawn(rows: &[&str]) -> Game {
    let mut game = Game::new(Field::drawn(rows));
    for cell in game.board().cells() {
        if rows[usize::from(cell.y())].as_bytes()[usize::from(cell.x())] == b'o' {
            game.open(cell);
        }
    }
    game
}

#[cfg(test)]
mod tests {
    use super::*;

    fn deal(number: u8, seed: u64) -> Option<ClickPuzzle> {
        ClickPuzzle::deal(Rung::new(number)?, &mut Dice::new(seed), &Cancel::default())
    }

    #[test]
    fn the_lesson_has_the_counts_that_its_sentences_name() {
        let counts = [0, 1, 2, 3, 4]
            .map(|it| deal(it, 0).unwrap())
            .map(|it| (it.fewest, it.without_flags()));
        assert_eq!(counts, [(2, 4), (2, 2), (3, 6), (1, 1), (3, 5)]);
    }

    #[test]
    fn each_puzzle_is_a_click_longer_and_needs_a_chord() {
        let puzzles: Vec<ClickPuzzle> =
            (Rung::FIRST_PUZZLE.0..).map_while(|it| deal(it, it.into())).collect();
        assert!(puzzles.iter().map(|it| it.fewest).eq(LEAST_CLICKS..=MOST_CLICKS));
        assert!(puzzles.iter().all(|it| it.fewest < it.without_flags()));
    }

    #[test]
    fn help_shortens_the_puzzles_but_never_leads_back_into_the_lesson() {
        let first = Rung::FIRST_PUZZLE;
        assert_eq!(first.after(Solved::AtOnce).after(Solved::WithHelp), first);
        assert_eq!(first.after(Solved::WithHelp), first);
    }
}
