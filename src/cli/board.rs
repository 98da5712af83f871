//! The flags that describe a board, shared by several subcommands.

use clap::ValueEnum;

use super::usage::UsageError;
use crate::bot::no_guess::BoardGrade;
use crate::mines::{Board, BoardError, Opening};

#[derive(clap::Args)]
pub(super) struct BoardFlags {
    /// A standard board: easy 8x8/10, medium 16x16/40 or hard 30x16/99
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<LevelName>,
    #[command(flatten)]
    custom: SizeFlags,
}

#[derive(clap::Args)]
pub(super) struct SizeFlags {
    /// The size of a custom board, such as 20x12
    #[arg(long, value_name = "WxH", value_parser = parse_size, requires = "mines")]
    size: Option<(usize, usize)>,
    /// The mines on a custom board
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<usize>,
}

/// The limits that a custom board must keep: [`Board::new`] or [`Board::playable`].
type Limits = fn(usize, usize, usize) -> Result<Board, BoardError>;

impl SizeFlags {
    pub(super) fn optional(&self, limits: Limits) -> Result<Option<Board>, UsageError> {
        let (Some((width, height)), Some(mines)) = (self.size, self.mines) else { return Ok(None) };
        limits(width, height, mines)
            .map(Some)
            .map_err(|error| UsageError(format!("{width}x{height} with {mines} mines: {error}")))
    }
}

impl BoardFlags {
    pub(super) fn optional(&self, limits: Limits) -> Result<Option<Board>, UsageError> {
        Ok(self.custom.optional(limits)?.or(self.level.map(LevelName::board)))
    }

    pub(super) fn required(&self, limits: Limits) -> Result<Board, UsageError> {
        let missing = "name a board: --level easy|medium|hard, or --size WxH --mines N";
        self.optional(limits)?.ok_or_else(|| UsageError(missing.into()))
    }
}

#[derive(Clone, Copy, ValueEnum)]
enum LevelName {
    Easy,
    Medium,
    Hard,
}

impl LevelName {
    fn board(self) -> Board {
        match self {
            Self::Easy => Board::EASY,
            Self::Medium => Board::MEDIUM,
            Self::Hard => Board::HARD,
        }
    }
}

fn parse_size(text: &str) -> Result<(usize, usize), &'static str> {
    const EXPECTED: &str = "expected a width and a height, such as 30x16";
    let (width, height) = text.split_once(['x', 'X', '×']).ok_or(EXPECTED)?;
    let number = |text: &str| text.trim().parse().map_err(|_| EXPECTED);
    Ok((number(width)?, number(height)?))
}

#[derive(clap::Args)]
pub(super) struct OpeningFlag {
    /// What the first click is promised [default: safe]
    #[arg(long, ignore_case = true)]
    opening: Option<OpeningName>,
}

#[derive(Clone, Copy, ValueEnum)]
enum OpeningName {
    /// The first cell is free of mines
    Safe,
    /// Its neighbours are free too, where they fit
    Zero,
}

impl OpeningFlag {
    pub(super) fn given(&self) -> Option<Opening> {
        self.opening.map(|name| match name {
            OpeningName::Safe => Opening::Safe,
            OpeningName::Zero => Opening::Zero,
        })
    }
}

#[derive(clap::Args)]
pub(super) struct GradeFlag {
    /// How much thought a no-guess board takes: 1 counting only, 2 two numbers together, 3 one or
    /// two harder steps, 4 three or more. Implies --no-guess
    #[arg(long, value_name = "1..4", value_parser = parse_grade)]
    pub(super) grade: Option<BoardGrade>,
}

fn parse_grade(text: &str) -> Result<BoardGrade, &'static str> {
    let number = text.trim().parse().ok();
    number.and_then(BoardGrade::from_number).ok_or("expected 1, 2, 3 or 4")
}
