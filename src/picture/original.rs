//! What is kept of a picture, so that the player can check and correct its reading.

use image::RgbImage;
use image::imageops::{self, FilterType};

use super::glyph::Glyph;
use super::pixels::Picture;
use super::search::Find;
use crate::mines::{Board, Cell, Grid, Sketch};

/// The most pixels along each side of a tile that are kept.
const MAX_TILE_SIDE: u32 = 64;

#[derive(Clone)]
pub(crate) struct Original {
    board: Board,
    /// The board alone.
    image: RgbImage,
    /// For each tile, the first that looks like it.
    first_twins: Grid<Cell>,
}

/// The board with square tiles of some size.
pub(crate) struct Scaled {
    tile_side: u32,
    image: RgbImage,
}

impl Original {
    pub(super) fn new(picture: &Picture, find: &Find, sketch: &Sketch) -> Self {
        let mut firsts: Vec<Cell> = Vec::new();
        let first_twins = Grid::from_fn(find.board, |cell| {
            let sight = &find.sights[cell];
            // Whoever changes one plain tile has played on, and means no other.
            if sight.glyph == Glyph::Blank && !sketch.doubtful.contains(&cell) {
                return cell;
            }
            if let Some(&first) = firsts.iter().find(|&&first| find.sights[first].is_twin_of(sight))
            {
                return first;
            }
            firsts.push(cell);
            cell
        });
        let size = find.block.size().map(|tiles| tiles as u32 * MAX_TILE_SIDE);
        let image = picture.cut_out(&find.block.area(find.lattice), size);
        Self { board: find.board, image, first_twins }
    }

    /// Whether it is of a board of that size.
    pub(crate) fn fits(&self, board: Board) -> bool {
        (board.width(), board.height()) == (self.board.width(), self.board.height())
    }

    /// The tiles that show the same as this one, with itself.
    pub(crate) fn twins(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.board.cells().filter(move |&other| self.first_twins[other] == self.first_twins[cell])
    }

    pub(crate) fn scaled(&self, tile_side: u32) -> Scaled {
        let [width, height] =
            [self.board.width(), self.board.height()].map(|it| u32::from(it) * tile_side);
        Scaled {
            tile_side,
            image: imageops::resize(&self.image, width, height, FilterType::Triangle),
        }
    }
}

impl Scaled {
    pub(crate) fn tile_side(&self) -> u32 {
        self.tile_side
    }

    /// Red, green and blue.
    pub(crate) fn pixel(&self, x: u32, y: u32) -> [u8; 3] {
        self.image[(x, y)].0
    }
}
