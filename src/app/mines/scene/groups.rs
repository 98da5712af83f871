//! Groups of tiles: an outline around each, and a label with its count of mines.

use super::BoardLayout;
use super::notes::{Bound, Hue, Note, Notes};
use crate::mines::Cell;
use crate::render::{Canvas, Rect, Size, Sprite};

/// Right and down to the neighbour beyond the left, top, right and bottom edge.
const SIDES: [(i8, i8); 4] = [(-1, 0), (0, -1), (1, 0), (0, 1)];
const DASH: i32 = 4;
const LABEL_HEIGHT: i32 = 9;
/// From a label's edge to its figures.
const LABEL_MARGIN: i32 = 2;
const LABEL_MINE_WIDTH: i32 = 5;

/// Over tiles that are drawn already.
pub(super) fn draw(canvas: &mut Canvas, layout: BoardLayout, notes: &Notes) {
    let mut overlays = notes.clone();
    overlays.retain(|&(cell, note)| note.is_overlay() && layout.shows(cell));
    // The dashes go over a solid line that runs along the same edge, so that both show.
    overlays.sort_by_key(|&(_, note)| match note {
        Note::Group(Hue::Orange, _) => 1,
        Note::Group(..) => 0,
        _ => 2,
    });
    for (cell, note) in overlays {
        match note {
            Note::Group(hue, _) => {
                for side in SIDES {
                    if !notes.contains(&(beyond(cell, side), note)) {
                        draw_edge(canvas, layout.tile(cell), side, hue);
                    }
                }
            }
            Note::Count(hue, bound, mines) => {
                if let Some(place) = label_place(layout, notes, cell, hue) {
                    draw_label(canvas, place, hue, bound, mines);
                }
            }
            _ => {}
        }
    }
}

/// It may be off the board.
fn beyond(cell: Cell, (right, down): (i8, i8)) -> Cell {
    Cell::new(cell.x().wrapping_add_signed(right), cell.y().wrapping_add_signed(down))
}

fn draw_edge(canvas: &mut Canvas, tile: Rect, side: (i8, i8), hue: Hue) {
    let colour = hue.colour(canvas.palette);
    let width = 2;
    let edge = match side {
        (-1, _) => Rect { width, ..tile },
        (1, _) => Rect { x: tile.right() - width, width, ..tile },
        (_, -1) => Rect { height: width, ..tile },
        _ => Rect { y: tile.bottom() - width, height: width, ..tile },
    };
    if hue != Hue::Orange {
        return canvas.fill(edge, colour);
    }
    // A dash on each corner and one in the middle, so that those of neighbours join up.
    for along in (-DASH / 2..tile.width).step_by(2 * DASH as usize) {
        let dash = if side.0 == 0 {
            Rect { x: edge.x + along, width: DASH, ..edge }
        } else {
            Rect { y: edge.y + along, height: DASH, ..edge }
        };
        canvas.fill(dash.intersection(edge), colour);
    }
}

/// Across two tiles of the group, since on one it would seem to count that one alone. For the same
/// reason a group that lies in several pieces has none.
fn label_place(layout: BoardLayout, notes: &Notes, cell: Cell, hue: Hue) -> Option<Rect> {
    let is_its_group = |&&(at, note): &&(Cell, Note)| {
        at == cell && matches!(note, Note::Group(it, _) if it == hue)
    };
    let &(_, group) = notes.iter().rfind(is_its_group)?;
    let piece = piece_around(notes, cell, group);
    if notes.iter().any(|(other, note)| *note == group && !piece.contains(other)) {
        return None;
    }
    let tile = layout.tile(cell);
    for side in SIDES.into_iter().rev() {
        let next = beyond(cell, side);
        if piece.contains(&next) && layout.shows(next) {
            let (right, down) = side;
            return Some(
                tile.moved(i32::from(right) * tile.width / 2, i32::from(down) * tile.height / 2),
            );
        }
    }
    Some(tile)
}

/// The tiles of a `group` that lie within one outline with `cell`.
fn piece_around(notes: &Notes, cell: Cell, group: Note) -> Vec<Cell> {
    let mut piece = vec![cell];
    let mut visited = 0;
    while let Some(&from) = piece.get(visited) {
        for next in SIDES.map(|side| beyond(from, side)) {
            if notes.contains(&(next, group)) && !piece.contains(&next) {
                piece.push(next);
            }
        }
        visited += 1;
    }
    piece
}

fn draw_label(canvas: &mut Canvas, place: Rect, hue: Hue, bound: Bound, mines: u8) {
    let text = match bound {
        Bound::Exactly => format!("{mines}"),
        Bound::AtMost => format!("≤{mines}"),
        Bound::AtLeast => format!("≥{mines}"),
    };
    let text_width = Canvas::tiny_width(&text) + 1;
    let width = text_width + LABEL_MINE_WIDTH + 2 * LABEL_MARGIN;
    let label = place.centred(Size::new(width, LABEL_HEIGHT));
    let ink = canvas.palette.paper;
    canvas.fill(label, hue.colour(canvas.palette));
    let corner = label.corner().moved(LABEL_MARGIN, LABEL_MARGIN);
    canvas.tiny_text(corner, &text, ink);
    canvas.sprite(Sprite::TINY_MINE, corner.moved(text_width, 0), ink);
}
