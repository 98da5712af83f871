//! Tells a flat margin from a line of blank tiles, where both have the same colour.
//!
//! The margin is even, although the board's own tiles of that colour show where they meet.

use super::glyph::Glyph;
use super::lattice::{Block, Side, Spot};
use super::look::Look;
use super::patch::median;
use super::sight::Survey;

/// A chequer or a grid line stands out by so much at least, and along a margin nothing does.
const LEAST_SEAM: f32 = 4.5;
/// Nor by this share of what the board's own seams do.
const MAX_SHARE_IN_MARGIN: f32 = 0.5;

/// `line` lies beyond `side` of `block`.
pub(super) fn is_margin(survey: &mut Survey, line: &[Spot], side: Side, block: &Block) -> bool {
    let has_glyph = |&spot: &Spot| !matches!(survey.at(spot).glyph, Glyph::Blank | Glyph::Other);
    if line.len() < 3 || line.iter().any(has_glyph) {
        return false;
    }
    let looks: Vec<Look> = line.iter().map(|&spot| survey.at(spot).look).collect();
    let seam = |three: &[Look]| {
        // A chequer returns to its shade after two tiles, and a gradient does not.
        let chequer = three[0].ground_difference(&three[1]) - three[0].ground_difference(&three[2]);
        chequer.max(three[0].line_before(&three[1], 1 - side.axis))
    };
    let in_line = median(looks.windows(3).map(seam).collect());
    if in_line >= LEAST_SEAM {
        return false;
    }
    let colour = looks[looks.len() / 2];
    let mut own_steps = Vec::new();
    let mut own_lines = Vec::new();
    for [x, y] in block.spots().filter(|&[x, y]| block.contains([x + 1, y])) {
        let [one, next] = [survey.at([x, y]), survey.at([x + 1, y])];
        let is_like_line = one.look.has_ground_of(&colour) || next.look.has_ground_of(&colour);
        if is_like_line && one.look.has_ground_of(&next.look) {
            own_steps.push(one.look.ground_difference(&next.look));
            // Blanks may melt into each other, so only numbers vouch for a grid.
            if one.number().is_some() && next.number().is_some() {
                own_lines.push(one.look.line_before(&next.look, 0));
            }
        }
    }
    [own_steps, own_lines].into_iter().filter(|own| !own.is_empty()).any(|own| {
        let own = median(own);
        own > LEAST_SEAM && in_line < MAX_SHARE_IN_MARGIN * own
    })
}
