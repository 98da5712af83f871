//! From the numbers to chord on to the clicks that clear the board.

use crate::mines::{Cell, Game, Grid, Mark, Move};

/// Each click is as near as can be to the one before, so that the line is easy to watch.
pub(super) fn clicks(mut game: Game, is_chorded: &Grid<bool>) -> Vec<Move> {
    let board = game.board();
    let field = game.field().clone();
    let mut chords: Vec<Cell> = board.cells().filter(|&cell| is_chorded[cell]).collect();
    // A click on any of these starts a group, or opens a lone number that nothing else does.
    let mut starts: Vec<Cell> = board.cells().collect();
    starts.retain(|&cell| {
        let is_left_over =
            || field.is_lone_number(cell) && !board.neighbours(cell).any(|near| is_chorded[near]);
        is_chorded[cell] || field.number(cell) == Some(0) || is_left_over()
    });

    let mut line: Vec<Move> = Vec::new();
    while game.outcome().is_none() {
        let last = line.last().map_or(Cell::new(0, 0), |click| click.cell());
        let is_covered = |cell| game.view().is_covered(cell);
        let has_targets = |&number: &Cell| {
            board.neighbours(number).any(|near| is_covered(near) && !field.is_mine(near))
        };
        let ready = chords.iter().copied().filter(|&cell| !is_covered(cell)).filter(has_targets);
        let first_new = line.len();
        if let Some(number) = nearest(ready, last) {
            chords.retain(|&cell| cell != number);
            let mines = board
                .neighbours(number)
                .filter(|&near| field.is_mine(near) && !game.is_flagged(near));
            line.extend(mines.map(|mine| Move::Mark(mine, Mark::Flag)));
            line.push(Move::Chord(number));
        } else {
            starts.retain(|&cell| is_covered(cell));
            let start = nearest(starts.iter().copied(), last).expect("a free cell is covered");
            line.push(Move::Open(start));
        }
        for &click in &line[first_new..] {
            game.apply(click);
        }
    }
    line
}

fn nearest(cells: impl Iterator<Item = Cell>, to: Cell) -> Option<Cell> {
    cells.min_by_key(|cell| cell.distance(to))
}
