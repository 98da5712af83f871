//! Whatever a player hands us: a replay, a layout, a position or a picture of one. The content says
//! which.

use std::io::Read;

use anyhow::{Result, anyhow};

use crate::language::Language;
use crate::mines::formats::replay::MAX_BYTES;
use crate::mines::{Board, Field, PositionReader, Sketch};
use crate::picture::{self, Picture};
use crate::store::{PastGame, decode_replay};

#[derive(Clone)]
pub(crate) enum Document {
    Replay(PastGame),
    Layout(Field),
    Sketch(Sketch),
}

impl Document {
    pub(crate) fn read(source: impl Read) -> Result<Self> {
        let mut bytes = Vec::new();
        source.take(picture::MAX_BYTES.max(MAX_BYTES) as u64 + 1).read_to_end(&mut bytes)?;
        if picture::is_picture(&bytes) {
            return Self::picture(&bytes).map(Self::Sketch);
        }
        if let Ok(field) = Field::read_mbf(&bytes[..]) {
            return Ok(Self::Layout(field));
        }
        decode_replay(&bytes).map(Self::Replay).or_else(|no_replay| match Self::position(&bytes) {
            Err(_) if !no_replay.is_of_unknown_kind() => Err(no_replay.into()),
            Err(_) if bytes.contains(&0) && !bytes.starts_with(b"\xFF\xFE") => {
                Err(anyhow!("it is no replay, layout, position, PNG or JPEG"))
            }
            position => position.map(Self::Sketch),
        })
    }

    pub(crate) fn picture(bytes: &[u8]) -> Result<Sketch> {
        Picture::decode(bytes)
            .and_then(|it| picture::read(&it))
            .map_err(|error| anyhow!(Language::English.picture_error(&error)))
    }

    /// The first position of a `.mine` text, which may lack its total.
    pub(crate) fn position(text: &[u8]) -> Result<Sketch> {
        let with_total = |total| {
            PositionReader::new(text, total)
                .read()
                .map(|it| Sketch::from(it.expect("the first read finds one or fails")))
        };
        with_total(None).or_else(|error| {
            let sketch = with_total(Some(0)).map_err(|_| error)?;
            let (width, height) = (sketch.board().width().into(), sketch.board().height().into());
            Ok(sketch.on(Board::new(width, height, Sketch::usual_total(width, height))?, false))
        })
    }
}
