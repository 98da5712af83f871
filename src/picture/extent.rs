//! Which tiles of a lattice are the board.
//!
//! It grows from the numbers, a line at a time, for as long as the next line looks like tiles.

use std::collections::HashSet;

use super::glyph::Glyph;
use super::lattice::{Block, Side, Spot};
use super::look::Look;
use super::margin::is_margin;
use super::sight::{Sight, Survey};
use crate::mines::Board;

/// A lattice is given up if so many tiles of its region show no glyph that a board has,
const LEAST_STRANGE_TILES: usize = 30;
/// and they are more than this share of those seen so far.
const MAX_STRANGE_SHARE: f32 = 0.6;
/// The share of a line that must look like tiles. A pointer or a tip may hide the rest.
const LEAST_TILES_IN_LINE: f32 = 0.6;
/// The share of a line's blanks that may differ from a blank beside them.
const MAX_CLASHES: f32 = 0.25;

/// `region` is roughly where the lattice shows, and `core` a part of it that is surely tiles.
pub(super) fn board(survey: &mut Survey, region: &Block, core: &Block) -> Option<Block> {
    let bounds = survey.bounds();
    let numbers = numbers_in(survey, &region.widened())?;
    let mut block = match largest_group(numbers) {
        Some(block) => block,
        None => Block::of(core.spots().find(|&spot| survey.at(spot).look.is_raised())?),
    };
    let mut known: Vec<Look> = Vec::new();
    for spot in core.spots().chain(block.spots()) {
        if bounds.contains(spot) && survey.at(spot).glyph != Glyph::Other {
            known.push(survey.at(spot).look);
        }
    }
    loop {
        let before = block.clone();
        for side in Side::ALL {
            let line: Vec<Spot> = block.edge(side).spots().map(|it| side.moved(it, 1, 0)).collect();
            if bounds.contains(line[0])
                && is_tiles(survey, &line, side, &known)
                && !is_margin(survey, &line, side, &block)
            {
                block.include(line[0]);
                known.extend(line.into_iter().map(|spot| survey.at(spot).look));
            }
        }
        if block.size().iter().any(|&lines| lines > Board::MAX_SIDE) {
            return None;
        }
        if block == before {
            return Some(block);
        }
    }
}

/// `None` if the region shows mostly other things.
fn numbers_in(survey: &mut Survey, region: &Block) -> Option<Vec<Spot>> {
    let bounds = survey.bounds();
    let mut numbers = Vec::new();
    let mut strange = 0;
    let mut spots: Vec<Spot> = region.spots().filter(|&spot| bounds.contains(spot)).collect();
    // From the middle, since the rim may well be strange.
    let [x, y] = region.0.clone().map(|lines| lines.start.midpoint(lines.end));
    spots.sort_by_key(|spot| (spot[0] - x).abs() + (spot[1] - y).abs());
    for (seen, spot) in spots.into_iter().enumerate() {
        let sight = survey.at(spot);
        numbers.extend(sight.number().map(|_| spot));
        strange += usize::from(sight.glyph == Glyph::Other);
        if strange > LEAST_STRANGE_TILES && strange as f32 > MAX_STRANGE_SHARE * seen as f32 {
            return None;
        }
    }
    Some(numbers)
}

/// The block around the most numbers that touch each other. A clock's digits stand apart.
fn largest_group(numbers: Vec<Spot>) -> Option<Block> {
    let mut ungrouped: HashSet<Spot> = numbers.iter().copied().collect();
    let mut largest = (0, None);
    for first in numbers {
        let mut block = Block::of(first);
        let mut count = 0;
        let mut waiting = vec![first];
        while let Some(spot) = waiting.pop() {
            if ungrouped.remove(&spot) {
                block.include(spot);
                count += 1;
                waiting.extend(Block::of(spot).widened().spots());
            }
        }
        if count > largest.0 {
            largest = (count, Some(block));
        }
    }
    largest.1
}

/// Whether a line beyond a side goes on with the board.
fn is_tiles(survey: &mut Survey, line: &[Spot], side: Side, known: &[Look]) -> bool {
    let along = 1 - side.axis;
    let (mut tiles, mut clashes) = (0, 0);
    for &spot in line {
        let sight = survey.at(spot);
        let inner = [0, -1, 1].map(|step| survey.at(side.moved(spot, -1, step)));
        // Two blanks that touch are both covered or both open, though on a chequered board only
        // those are alike that touch at a corner.
        if sight.glyph == Glyph::Blank && inner[0].glyph == Glyph::Blank {
            let is_alike = inner.iter().any(|it| it.look.matches(&sight.look, along));
            tiles += usize::from(is_alike);
            clashes += usize::from(!is_alike);
        } else if sight.glyph != Glyph::Other {
            let is_known = known.iter().any(|look| look.matches(&sight.look, along));
            tiles += usize::from(is_known || sight.number().is_some());
        } else {
            // An ornament that every covered tile has.
            let is_alike = |it: &Sight| it.look.is_like(&sight.look) && it.has_print_of(&sight);
            tiles += usize::from(inner.iter().any(is_alike));
        }
    }
    let count = line.len() as f32;
    tiles as f32 >= LEAST_TILES_IN_LINE * count && clashes as f32 <= MAX_CLASHES * count
}
