//! What a mine counter says about the total.

use crate::cancel::Cancel;
use crate::mines::{Board, Sketch};
use crate::solver;

/// The sketch with the total, if that is certain, and otherwise with the likeliest as a stand-in.
///
/// Some counters count the flags down and some do not. So beside flags, or signs that may be flags,
/// a total is certain only if it is the standard one for the size.
pub(super) fn added(sketch: &Sketch, counter: Option<isize>, has_signs: bool) -> Sketch {
    let width = sketch.board().width().into();
    let height = sketch.board().height().into();
    let usual =
        Board::new(width, height, Sketch::usual_total(width, height)).unwrap_or(sketch.board());
    let flags = sketch.position.flags().count();
    let total = counter.and_then(|counter| flags.checked_add_signed(counter));
    let counted =
        total.filter(|&total| total > 0).and_then(|total| Board::new(width, height, total).ok());
    let Some(counted) = counted.filter(|_| !sketch.is_cut()) else {
        return sketch.on(usual, false);
    };
    let is_standard = Sketch::standard_total(width, height) == total;
    let is_plain = flags == 0 && !has_signs && sketch.doubtful.is_empty();
    let with_total = sketch.on(counted, is_standard || is_plain);
    match solver::odds(with_total.position.view(), &Cancel::default()) {
        Ok(_) => with_total,
        Err(_) => sketch.on(usual, false),
    }
}
