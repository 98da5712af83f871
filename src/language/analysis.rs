//! The analysis board, and pictures of positions.

use super::Language;
use crate::mines::Sketch;
use crate::picture::PictureError;

impl Language {
    /// What is missing from a sketch, and what follows from that.
    pub(crate) fn caveats(self, sketch: &Sketch) -> Vec<String> {
        let mut caveats = Vec::new();
        if !sketch.doubtful.is_empty() {
            caveats.push(self.doubtful_tiles(sketch.doubtful.len()));
        }
        if sketch.is_cut() {
            caveats.push(self.may_be_cut());
        }
        if !sketch.knows_total {
            caveats.push(self.total_unknown());
        }
        caveats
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
