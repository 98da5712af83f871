//! Finds the board: the lattice on which most numbers can be read.

use super::edges::Edges;
use super::glyph::Glyph;
use super::lattice::{Area, Block, Lattice, Spot};
use super::pixels::Picture;
use super::sight::{Sight, Survey};
use super::{extent, fit, pitch, region};
use crate::mines::{Board, Cell, Grid};

/// In pixels. A smaller picture holds no tiles that can be read.
const LEAST_PICTURE_SIDE: usize = 20;
/// In tiles. Any two edges make fewer.
const LEAST_SIDE: usize = 3;
/// So many numbers are no accident, and end the search.
const ENOUGH_NUMBERS: usize = 8;
/// So many tiles show that a region was large enough.
const ENOUGH_TILES: usize = 40;
/// A region is sought with so many tiles around each place, the sharper way first.
const REACHES: [usize; 2] = [0, 2];
/// The lines at each side of even a sharp region, which may be frame.
const UNSURE_LINES: usize = 2;
/// If a second fit moves no corner by this share of a tile, the first one stands.
const SAME_PLACE: f32 = 0.04;

pub(super) struct Find {
    pub(super) lattice: Lattice,
    pub(super) block: Block,
    /// Of the block's size, with no mines.
    pub(super) board: Board,
    pub(super) sights: Grid<Sight>,
}

impl Find {
    pub(super) fn number_count(&self) -> usize {
        self.sights.values().iter().filter_map(Sight::number).count()
    }

    /// The mines that lie on the same ground as a number. Solvers draw theirs on covered tiles.
    pub(super) fn uncovered_mine_count(&self) -> usize {
        let sights = self.sights.values();
        let is_uncovered = |mine: &&Sight| {
            sights.iter().any(|other| other.number().is_some() && other.look.is_like(&mine.look))
        };
        let mines = sights.iter().filter(|it| it.glyph == Glyph::Mine && it.is_sure());
        mines.filter(is_uncovered).count()
    }
}

pub(super) fn best_board(picture: &Picture) -> Option<Find> {
    if picture.size().iter().any(|&side| side < LEAST_PICTURE_SIDE) {
        return None;
    }
    let edges = Edges::of(picture);
    let mut finds: Vec<Find> = Vec::new();
    for pitches in pitch::candidates(&edges) {
        for reach in REACHES {
            let Some(area) = region::find(&edges, pitches, reach) else { continue };
            let Some(find) = board_in(picture, &edges, &area, pitches, reach) else { continue };
            if find.number_count() >= ENOUGH_NUMBERS {
                return Some(find);
            }
            finds.push(find);
            if finds.last().is_some_and(|find| find.board.area() >= ENOUGH_TILES) {
                break;
            }
        }
    }
    finds.into_iter().max_by_key(|find| (find.number_count(), find.board.area()))
}

fn board_in(
    picture: &Picture,
    edges: &[Edges; 2],
    area: &Area,
    pitches: [f32; 2],
    reach: usize,
) -> Option<Find> {
    let mut survey = Survey::new(picture, fit::lattice(edges, area, pitches));
    let region = Block::covering(area, survey.lattice);
    let mut block = extent::board(&mut survey, &region, &region.narrowed(UNSURE_LINES + reach))?;
    // The whole board fixes the lattice better than the region did.
    let area = block.area(survey.lattice);
    let lattice = fit::lattice(edges, &area, survey.lattice.map(|ruler| ruler.pitch));
    let region = Block::covering(&area, lattice);
    if is_large_enough(&block) && shift(&area, &region.area(lattice), lattice) > SAME_PLACE {
        survey = Survey::new(picture, lattice);
        block = extent::board(&mut survey, &region, &region.narrowed(1))?;
    }
    if !is_large_enough(&block) {
        return None;
    }
    let [width, height] = block.size();
    let board = Board::new(width, height, 0).ok()?;
    let sights = Grid::from_fn(board, |cell| survey.at(spot(&block, cell)));
    Some(Find { lattice: survey.lattice, block, board, sights })
}

fn is_large_enough(block: &Block) -> bool {
    block.size().iter().all(|&lines| lines >= LEAST_SIDE)
}

fn spot(block: &Block, cell: Cell) -> Spot {
    [block.0[0].start + i32::from(cell.x()), block.0[1].start + i32::from(cell.y())]
}

/// How far the side that moves most has moved, in tiles.
fn shift(from: &Area, to: &Area, lattice: Lattice) -> f32 {
    let along = |axis: usize| {
        let starts = (from[axis].start - to[axis].start).abs();
        let ends = (from[axis].end - to[axis].end).abs();
        starts.max(ends) / lattice[axis].pitch
    };
    along(0).max(along(1))
}
