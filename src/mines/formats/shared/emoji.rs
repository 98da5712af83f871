//! Rows of emoji: a position, or a layout if they show every mine or hide all in spoilers.

use super::rows::{Face, Row, Tiles};
use super::{SharedBoard, SharedError};

pub(super) fn read(lines: &[String]) -> Option<Result<SharedBoard, SharedError>> {
    let mut rows = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        let row = Row::new(index, line);
        // A title may hold an emoji or a number, and a row a slip.
        let has_emoji = !line.is_ascii() || line.contains(':');
        if has_emoji && row.symbols.len() > 1 && row.symbols.len() > 2 * row.strangers.len() {
            rows.push(row);
        }
    }
    (!rows.is_empty()).then(|| board(rows))
}

fn board(rows: Vec<Row>) -> Result<SharedBoard, SharedError> {
    let tiles = Tiles::new(rows)?;
    let has = |face| tiles.board.cells().any(|cell| tiles.at(cell).face == face);
    if tiles.board.cells().any(|cell| tiles.at(cell).is_hidden) {
        let field = tiles.field()?;
        let is_open = |&cell: &_| !tiles.at(cell).is_hidden && !field.is_mine(cell);
        let opened = tiles.board.cells().filter(is_open).collect();
        Ok(SharedBoard::Layout { field, opened })
    } else if has(Face::Mine) && !has(Face::Square) && !has(Face::Flag) {
        Ok(SharedBoard::Layout { field: tiles.field()?, opened: Vec::new() })
    } else {
        Ok(SharedBoard::Position { sketch: tiles.sketch(None)?, field: None })
    }
}
