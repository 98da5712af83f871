//! Whatever a player hands us: a replay, a layout, a position or a picture of one. The content says
//! which.

use std::io::{self, Read};

use crate::language::Language;
use crate::mines::formats::replay;
use crate::mines::formats::shared::{SharedBoard, SharedError};
use crate::mines::{Board, Field, PositionError, PositionReader, Recording, Sketch};
use crate::picture::{self, Picture, PictureError, Reading};
use crate::store::{PastGame, ReplayFileError, decode_replay};

#[derive(Clone)]
pub(crate) enum Document {
    Replay(PastGame),
    /// A file of several games.
    Set {
        first: Recording,
        games: usize,
    },
    Layout(Field),
    Sketch(Sketch),
    Shared(SharedBoard),
    Picture(Box<Reading>),
}

#[derive(Debug)]
pub(crate) enum DocumentError {
    Io(io::Error),
    /// A pipe or a device, which might never end.
    NotAFile,
    UnknownKind,
    Replay(ReplayFileError),
    Position(PositionError),
    Shared(SharedError),
    Picture(PictureError),
}

impl From<io::Error> for DocumentError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl DocumentError {
    /// What is wrong, to follow a colon: it has no full stop.
    pub(crate) fn describe(&self, language: Language) -> String {
        match self {
            Self::Io(error) => language.io_error(error),
            Self::NotAFile => language.not_a_file(),
            Self::UnknownKind => language.file_of_unknown_kind(),
            Self::Replay(error) => error.describe(language),
            Self::Position(error) => language.position_error(error),
            Self::Shared(error) => language.shared_error(error),
            Self::Picture(error) => language.picture_error(error).trim_end_matches('.').into(),
        }
    }
}

impl Document {
    pub(crate) fn read(source: impl Read) -> Result<Self, DocumentError> {
        let mut bytes = Vec::new();
        let max_bytes = picture::MAX_BYTES.max(replay::MAX_BYTES);
        source.take(max_bytes as u64 + 1).read_to_end(&mut bytes)?;
        if let Ok(field) = Field::read_mbf(&bytes[..]) {
            return Ok(Self::Layout(field));
        }
        if picture::is_picture(&bytes) {
            let reading = Self::picture(&bytes).map_err(DocumentError::Picture)?;
            return Ok(Self::Picture(Box::new(reading)));
        }
        if let Some((first, games)) = replay::first_of_several(&bytes) {
            return Ok(Self::Set { first, games });
        }
        let replay_error = match decode_replay(&bytes) {
            Ok(game) => return Ok(Self::Replay(game)),
            Err(error) => error,
        };
        let looks_like_replay = !replay_error.is_of_unknown_kind();
        match Self::text(&bytes) {
            Ok(Self::Sketch(sketch)) if looks_like_replay && may_be_replays_layout(&sketch) => {
                Err(DocumentError::Replay(replay_error))
            }
            Ok(document) => Ok(document),
            Err(_) if looks_like_replay => Err(DocumentError::Replay(replay_error)),
            Err(error) if is_text(&bytes) => Err(error),
            Err(_) => Err(DocumentError::UnknownKind),
        }
    }

    pub(crate) fn picture(bytes: &[u8]) -> Result<Reading, PictureError> {
        picture::read(&Picture::decode(bytes)?)
    }

    /// A shared board or a position.
    pub(crate) fn text(text: &[u8]) -> Result<Self, DocumentError> {
        match SharedBoard::read(text) {
            Some(board) => board.map(Self::Shared).map_err(DocumentError::Shared),
            None => Self::position(text).map(Self::Sketch).map_err(DocumentError::Position),
        }
    }

    /// The first position of a `.mine` text, which may lack its total.
    pub(crate) fn position(text: &[u8]) -> Result<Sketch, PositionError> {
        let with_total = |total| {
            let position = PositionReader::new(text, total).read()?;
            Ok::<_, PositionError>(Sketch::from(
                position.expect("the first read finds one or fails"),
            ))
        };
        match with_total(None) {
            Err(error) if error.lacks_total() => {}
            other => return other,
        }
        let sketch = with_total(Some(0))?;
        let width = sketch.board().width().into();
        let height = sketch.board().height().into();
        let board = Board::new(width, height, Sketch::usual_total(width, height));
        Ok(sketch.on(board.expect("the usual total fits every size"), false))
    }
}

/// The layout in a damaged RAWVF file reads as rows of zeros and covered cells.
fn may_be_replays_layout(sketch: &Sketch) -> bool {
    let view = sketch.position.view();
    !sketch.knows_total && view.board().cells().all(|cell| view.number(cell).unwrap_or(0) == 0)
}

/// Only in UTF-16, which begins with its byte order mark, does text hold zero bytes.
fn is_text(bytes: &[u8]) -> bool {
    !bytes.contains(&0) || matches!(bytes, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
}
