//! The analysis board, and pictures of positions.

use super::Language;
use crate::mines::Sketch;
use crate::picture::PictureError;
use crate::solver::Candidate;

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

    /// Its risk, the chance of a safe move after it, and that of winning.
    pub(crate) fn guess_figures(self, candidate: &Candidate) -> [String; 3] {
        let figure = |chance: Option<f64>, decimals| {
            chance.map_or("–".into(), |it| self.percent(it, decimals))
        };
        [
            figure(Some(candidate.risk), 1),
            figure(candidate.leads_on, 0),
            figure(candidate.win_probability, 1),
        ]
    }

    /// The same as a sentence.
    pub(crate) fn candidate(self, candidate: &Candidate) -> String {
        let [risk, leads_on, wins] = self.guess_figures(candidate);
        match (candidate.leads_on, candidate.win_probability) {
            (None, _) => self.candidate_estimated(risk),
            (_, None) => self.candidate_leads_on(risk, leads_on),
            _ => self.candidate_wins(risk, wins),
        }
    }

    pub(crate) fn picture_error(self, error: &PictureError) -> String {
        match error {
            PictureError::TooLarge => self.picture_too_large(),
            PictureError::Undecodable(cause) => self.picture_undecodable(cause),
            PictureError::OtherFormat(ending) => {
                self.picture_in_other_format(ending.to_uppercase())
            }
            PictureError::OtherPuzzle => self.picture_of_other_puzzle(),
            PictureError::NoBoard => self.picture_without_board(),
            PictureError::Unclear => self.picture_unclear(),
            PictureError::GameOver => self.picture_of_lost_game(),
        }
    }

    pub(crate) fn copy_result(self, is_copied: bool) -> String {
        if is_copied { self.copied() } else { self.not_copied() }
    }
}
