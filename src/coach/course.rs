//! The lessons, in their order.

use super::drill::{BOARD, Topic};
use crate::mines::{Board, Cell, Field, Game, Mark, Move};
use crate::solver::Pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Lesson {
    Basic(Basic),
    Pattern(Pattern),
    Reduction,
    Guessing,
}

/// One move each, in one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Basic {
    FirstClick,
    Flag,
    SafeTile,
    Chord,
}

impl Lesson {
    /// A lesson is stored as its place in this list, so a new one goes at the end or needs a
    /// migration.
    pub(crate) const ALL: [Self; 15] = [
        Self::Basic(Basic::FirstClick),
        Self::Basic(Basic::Flag),
        Self::Basic(Basic::SafeTile),
        Self::Basic(Basic::Chord),
        Self::Pattern(Pattern::Counting),
        Self::Pattern(Pattern::OneOne),
        Self::Pattern(Pattern::OneTwo),
        Self::Reduction,
        Self::Pattern(Pattern::OneTwoOne),
        Self::Pattern(Pattern::OneTwoTwoOne),
        Self::Pattern(Pattern::Hole),
        Self::Pattern(Pattern::Overlap),
        Self::Pattern(Pattern::Chain),
        Self::Pattern(Pattern::MineCount),
        Self::Guessing,
    ];

    /// What it teaches, if that is a pattern.
    pub(crate) fn pattern(self) -> Option<Pattern> {
        match self {
            Self::Pattern(pattern) => Some(pattern),
            _ => None,
        }
    }

    /// From 1.
    pub(crate) fn number(self) -> usize {
        1 + Self::ALL.iter().take_while(|&&other| other != self).count()
    }

    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The example that is shown, then the positions that the player solves alone.
    pub(crate) fn topics(self) -> Vec<Topic> {
        match self {
            Self::Basic(_) => Vec::new(),
            Self::Pattern(pattern) => vec![Topic::Textbook(pattern); 2],
            Self::Reduction => vec![Topic::Reduction; 3],
            Self::Guessing => vec![Topic::Guess; 3],
        }
    }
}

impl Basic {
    const ALL: [Self; 4] = [Self::FirstClick, Self::Flag, Self::SafeTile, Self::Chord];

    /// The move to make, and the number that explains it.
    pub(crate) fn task(self) -> (Move, Option<Cell>) {
        match self {
            Self::FirstClick => (Move::Open(Cell::new(1, 6)), None),
            Self::Flag => (Move::Mark(Cell::new(4, 3), Mark::Flag), Some(Cell::new(3, 4))),
            Self::SafeTile => (Move::Open(Cell::new(5, 3)), Some(Cell::new(4, 4))),
            Self::Chord => (Move::Chord(Cell::new(3, 2)), Some(Cell::new(3, 2))),
        }
    }

    /// As the lessons before this one have left it.
    pub(crate) fn game(self) -> Game {
        let mines = [(4, 0), (8, 0), (6, 1), (4, 3), (7, 3), (9, 3)].map(|(x, y)| Cell::new(x, y));
        let board = Board::known(BOARD.width(), BOARD.height(), mines.len() as u16);
        let mut game = Game::new(Field::new(board, &mines).expect("the mines differ"));
        Self::ALL
            .into_iter()
            .take_while(|&earlier| earlier != self)
            .for_each(|earlier| _ = game.apply(earlier.task().0));
        game
    }
}
