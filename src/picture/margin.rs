//! Tells a flat margin from a line of blank tiles, where both have the same colour.
//!
//! The margin is even, although the board's own tiles of that colour show where they meet.

use super::glyph::Glyph;
use super::lattice::{Block, Side, Spot};
use super::look::Look;
use super::patch::{median, ranked};
use super::sight::Survey;

/// On a chequered board, the grounds of tiles that lie side by side differ by so much at least.
const LEAST_CHEQUER: f32 = 4.0;
/// A grid line stands out from the ground by so much at least.
const LEAST_GRID_LINE: f32 = 5.0;
/// Along a margin, either has less than this share of its strength.
const MAX_SHARE_IN_MARGIN: f32 = 0.4;
/// Fewer pairs of tiles say nothing about the board.
const LEAST_EXAMPLES: usize = 4;

/// `line` lies beyond `side` of `block`.
pub(super) fn is_margin(survey: &mut Survey, line: &[Spot], side: Side, block: &Block) -> bool {
    if line.iter().any(|&spot| !matches!(survey.at(spot).glyph, Glyph::Blank | Glyph::Other)) {
        return false;
    }
    let along = 1 - side.axis;
    let looks: Vec<Look> = line.iter().map(|&spot| survey.at(spot).look).collect();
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
    let steps = looks.windows(2).map(|pair| pair[0].ground_difference(&pair[1]));
    let lines = looks.windows(2).map(|pair| pair[0].line_before(&pair[1], along));
    lacks(steps.collect(), own_steps, LEAST_CHEQUER)
        || lacks(lines.collect(), own_lines, LEAST_GRID_LINE)
}

/// Whether the board's own strengths reach `least`, and those of the line are far weaker.
fn lacks(in_line: Vec<f32>, own: Vec<f32>, least: f32) -> bool {
    if in_line.is_empty() || own.len() < LEAST_EXAMPLES {
        return false;
    }
    let lower_quarter = own.len() / 4;
    let own = ranked(own, lower_quarter);
    own > least && median(in_line) < MAX_SHARE_IN_MARGIN * own
}
