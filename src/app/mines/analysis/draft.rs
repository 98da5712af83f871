//! The position on the analysis board, with whatever came with it.

use std::sync::Arc;

use crate::cancel::Cancel;
use crate::dice::Dice;
use crate::mines::formats::shared::SharedBoard;
use crate::mines::{Board, Cell, Field, Mark, Move, Position, Recording, Sketch, Tile, View};
use crate::picture::{Original, Reading};
use crate::solver;

#[derive(Clone)]
pub(in crate::app) struct Draft {
    pub(super) sketch: Sketch,
    /// The picture that it was read from.
    pub(super) original: Option<Arc<Original>>,
    /// The true mines. They are for playing on, and the hint never sees them.
    pub(super) field: Option<Field>,
}

impl From<Sketch> for Draft {
    fn from(sketch: Sketch) -> Self {
        Self { sketch, original: None, field: None }
    }
}

impl From<Reading> for Draft {
    fn from(reading: Reading) -> Self {
        Self { original: Some(Arc::new(reading.original)), ..reading.sketch.into() }
    }
}

impl From<SharedBoard> for Draft {
    fn from(shared: SharedBoard) -> Self {
        Self { field: shared.field().cloned(), ..shared.sketch().into() }
    }
}

impl Draft {
    pub(super) fn covered(board: Board) -> Self {
        Sketch::from(Position::new(View::covered(board), |_| false)).into()
    }

    /// What came with it stays for as long as it fits.
    pub(super) fn with(&self, sketch: Sketch) -> Self {
        let view = sketch.position.view();
        let fits = |field: &Field| {
            let is_true = |cell| view.is_covered(cell) || view.number(cell) == field.number(cell);
            field.board() == view.board() && view.board().cells().all(is_true)
        };
        Self {
            original: self.original.clone().filter(|original| original.fits(sketch.board())),
            field: self.field.clone().filter(fits),
            sketch,
        }
    }

    /// The tiles that the picture shows alike and that still stand alike, with this one.
    pub(super) fn twins(&self, cell: Cell) -> Vec<Cell> {
        let Some(original) = &self.original else { return vec![cell] };
        let tile = |cell| self.sketch.position.tile(cell);
        original.twins(cell).filter(|&twin| tile(twin) == tile(cell)).collect()
    }

    pub(super) fn with_tiles(&self, cells: &[Cell], tile: Tile) -> Self {
        let mut sketch = self.sketch.clone();
        sketch.set_all(cells, tile);
        self.with(sketch)
    }

    /// A game that has reached the position, on the true mines or on some that are drawn to fit it.
    /// `None` if it is only part of a board, no mines fit it, or nothing would be left to play.
    pub(super) fn game(&self, dice: &mut Dice, cancel: &Cancel) -> Option<Recording> {
        if !self.sketch.is_whole() {
            return None;
        }
        let view = self.sketch.position.view();
        let field = self.field.clone().or_else(|| solver::sample(view, dice, cancel))?;
        let opened = view.board().cells().filter(|&cell| !view.is_covered(cell)).map(Move::Open);
        let flagged = self.sketch.position.flags().map(|flag| Move::Mark(flag, Mark::Flag));
        let moves = opened.chain(flagged).map(|played| (0, played));
        let recording = Recording::of_moves(field, moves)?;
        recording.game_at_end().outcome().is_none().then_some(recording)
    }
}
