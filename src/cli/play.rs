//! `retromines` with no subcommand, and `retromines connect4`: the window.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::board::{BoardFlags, GradeFlag, OpeningFlag};
use super::files::{open_input, read_input, shared_field, shown};
use crate::app::{Launch, Start};
use crate::document::Document;
use crate::language::Language;
use crate::mines::formats::shared::SharedBoard;
use crate::mines::{Board, Field};
use crate::platform;
use crate::store::Settings;

#[derive(clap::Args)]
#[group(id = "window")]
pub(super) struct Arguments {
    #[command(flatten)]
    size: BoardFlags,
    /// Deal the same boards every time; such games are practice
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Play this mine layout, as practice
    #[arg(long, value_name = "FILE.mbf", conflicts_with_all = ["level", "size", "mines"])]
    board: Option<PathBuf>,
    #[command(flatten)]
    opening: OpeningFlag,
    /// Deal boards that need no guess, from now on
    #[arg(long)]
    no_guess: bool,
    #[command(flatten)]
    grade: GradeFlag,
    #[command(flatten)]
    look: Look,
}

#[derive(clap::Args)]
pub(super) struct Look {
    /// The board's pixel factor, 1 to 8 [default: suits the screen]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(scales()))]
    scale: Option<u8>,
    /// The window's language [default: the last one chosen, or the locale's]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

fn scales() -> std::ops::RangeInclusive<i64> {
    i64::from(*Settings::ZOOMS.start())..=i64::from(*Settings::ZOOMS.end())
}

pub(super) fn minesweeper(arguments: Arguments) -> Result<()> {
    platform::play(arguments.launch()?, super::entropy::random_seed()?)
}

pub(super) fn connect_four(arguments: Arguments, look: Look) -> Result<()> {
    let mut launch = arguments.with(look).launch()?;
    launch.shows_four = true;
    platform::play(launch, super::entropy::random_seed()?)
}

pub(super) fn open(arguments: Arguments, look: Look, path: Option<&Path>) -> Result<()> {
    let mut launch = arguments.with(look).launch()?;
    if let Some(path) = path {
        match Document::read(open_input(path)?) {
            Ok(Document::Layout(field)) => launch.start = Start::Field(field),
            Ok(document) => launch.document = Some(document),
            Err(error) => {
                bail!("cannot open {}: {}", shown(path), error.describe(Language::English))
            }
        }
    }
    platform::play(launch, super::entropy::random_seed()?)
}

impl Arguments {
    /// The window's flags may stand on either side of the subcommand.
    fn with(self, look: Look) -> Self {
        Self {
            look: Look {
                scale: look.scale.or(self.look.scale),
                lang: look.lang.or(self.look.lang),
            },
            ..self
        }
    }

    fn launch(self) -> Result<Launch> {
        let mut document = None;
        let start = match (&self.board, self.size.optional(Board::playable)?) {
            (Some(path), _) => {
                let bytes = read_input(path)?;
                document = begun_game(&bytes);
                let field =
                    shared_field(&bytes).unwrap_or_else(|| Ok(Field::read_mbf(&bytes[..])?));
                Start::Field(field.with_context(|| format!("cannot play {}", shown(path)))?)
            }
            (None, Some(board)) => Start::Board(board),
            (None, None) => Start::AsLastTime,
        };
        Ok(Launch {
            start,
            shows_four: false,
            document,
            seed: self.seed,
            opening: self.opening.given(),
            no_guess: self.no_guess,
            grade: self.grade.grade,
            scale: self.look.scale,
            language: self.look.lang,
        })
    }
}

/// A game ID is fair only from its first tile.
fn begun_game(bytes: &[u8]) -> Option<Document> {
    let board = SharedBoard::read(bytes)?.ok()?;
    matches!(board, SharedBoard::Layout { .. }).then_some(Document::Shared(board))
}
