//! "Why this tile?": from choosing a tile to the slides about it.

use super::map::odds_of;
use crate::app::mines::scene::notes::{Hue, Note};
use crate::app::mines::slides::{self, Slide};
use crate::app::request::Request;
use crate::cancel::Cancel;
use crate::language::Phrase;
use crate::mines::{Cell, Sketch};
use crate::solver::{self, Explanation};

pub(super) enum Inquiry {
    /// The next click names the tile.
    Choosing,
    Waiting {
        /// Dropping it cancels the work.
        _request: Request,
    },
    Answered {
        /// At least one.
        slides: Vec<Slide>,
        page: usize,
    },
}

/// At least one slide, whatever the tile and however little is known of the position.
pub(super) fn answer(sketch: &Sketch, cell: Cell, cancel: &Cancel) -> Vec<Slide> {
    let position = &sketch.position;
    if !position.view().is_covered(cell) {
        return vec![slides::of_number(position, cell)];
    }
    if let Some(explanation) = solver::explain_on(sketch, cell, cancel) {
        let mut slides = slides::of_explanation(position, &explanation);
        if let Explanation::Certain(proof) = explanation
            && slides.len() > 1
        {
            let is_safe = proof.is_safe();
            let note = if is_safe { Note::Safe } else { Note::Mine };
            let verdict = Phrase::new(move |language| language.slide_verdict(is_safe));
            slides.insert(0, slides::of_verdict(vec![(cell, note)], verdict));
        }
        return slides;
    }
    let odds = odds_of(sketch, cancel).ok();
    let sentence = Phrase::new(move |language| {
        let figure = odds.as_ref().and_then(|odds| language.tile_figure(odds, cell));
        figure.unwrap_or_else(|| language.no_layout_fits())
    });
    vec![Slide { notes: vec![(cell, Note::Group(Hue::Orange, cell))], sentence }]
}
