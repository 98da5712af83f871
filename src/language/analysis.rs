//! The analysis board, and pictures of positions.

use super::Language;
use crate::mines::Sketch;
use crate::picture::PictureError;

impl Language {
    /// What is missing from a sketch, and what follows from that.
    pub(crate) fn caveats(self, sketch: &Sketch) -> Vec<String> {
        let doubts =
            (!sketch.doubtful.is_empty()).then(|| self.doubtful_tiles(sketch.doubtful.len()));
        [
            doubts,
            sketch.is_cut().then(|| self.may_be_cut()),
            (!sketch.knows_total).then(|| self.total_unknown()),
        ]
        .into_iter()
        .flatten()
        .collect()
    }

    pub(crate) fn picture_error(self, error: &PictureError) -> String {
        match error {
            PictureError::TooLarge => self.picture_too_large(),
            PictureError::Undecodable(cause) => self.picture_undecodable(cause),
            PictureError::NoBoard => self.picture_without_board(),
            PictureError::Unclear => self.picture_unclear(),
            PictureError::GameOver => self.picture_of_lost_game(),
        }
    }

    pub(crate) fn copy_result(self, is_copied: bool) -> String {
        if is_copied { self.copied() } else { self.not_copied() }
    }
}
