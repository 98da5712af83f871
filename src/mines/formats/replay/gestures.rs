//! The mouse events by which another program would play one of our games.
//!
//! Buttons come from the moves, since keys make moves too and our rules differ. The pointer's own
//! path fills the time between them.

use crate::mines::{
    Board, Cell, Game, Mark, Move, Outcome, PointerAction, PointerEvent, PointerPath, Recording,
    Rules,
};
use PointerAction::{LeftDown, LeftUp, RightDown, RightUp};

const TILE: i16 = PointerPath::USUAL_TILE_SIZE as i16;

/// On classic tiles, under [`Rules::COMMUNITY`]. The first is a movement at time 0, and the last is
/// at the game's end.
pub(super) fn gestures(recording: &Recording) -> Vec<PointerEvent> {
    let pointer = &recording.pointer;
    let board = recording.field().board();
    let mut path = pointer.events().iter().filter(|event| event.millis > 0).peekable();
    let first = recording.moves().first().map_or(Cell::new(0, 0), |timed| timed.played.cell());
    let mut events = vec![middle_of(first, 0)];
    let mut ours = recording.game_after(0);
    let mut theirs = Game::under(Rules::COMMUNITY, recording.field().clone());
    for timed in recording.moves() {
        while let Some(&event) = path.next_if(|event| event.millis <= timed.millis) {
            events.push(movement_to(event, pointer, board));
        }
        for played in translated(timed.played, &mut ours, &theirs) {
            theirs.apply(played);
            let last = PointerEvent { millis: timed.millis, ..events[events.len() - 1] };
            let is_there = PointerPath::default().cell_of(last, board) == Some(played.cell());
            let place = if is_there { last } else { middle_of(played.cell(), timed.millis) };
            let buttons: &[_] = match played {
                Move::Open(_) => &[LeftDown, LeftUp],
                Move::Chord(_) => &[LeftDown, RightDown, LeftUp, RightUp],
                Move::Mark(..) => &[RightDown, RightUp],
            };
            events.extend(buttons.iter().map(|&action| PointerEvent { action, ..place }));
        }
    }
    let last = events[events.len() - 1];
    if last.millis < recording.millis {
        events.push(PointerEvent { millis: recording.millis, action: PointerAction::Move, ..last });
    }
    events
}

/// On classic tiles. Every place outside the board becomes its bottom right corner.
fn movement_to(event: PointerEvent, pointer: &PointerPath, board: Board) -> PointerEvent {
    let scaled =
        |pixels: i16| (i32::from(pixels) * i32::from(TILE) / i32::from(pointer.tile_size())) as i16;
    let (x, y) = match pointer.cell_of(event, board) {
        Some(_) => (scaled(event.x), scaled(event.y)),
        None => (i16::from(board.width()) * TILE, i16::from(board.height()) * TILE),
    };
    PointerEvent { millis: event.millis, action: PointerAction::Move, x, y }
}

fn middle_of(cell: Cell, millis: u64) -> PointerEvent {
    let [x, y] = [cell.x(), cell.y()].map(|tiles| i16::from(tiles) * TILE + TILE / 2);
    PointerEvent { millis, action: PointerAction::Move, x, y }
}

/// Plays a move in `ours`, and returns those that do the same in `theirs`.
fn translated(played: Move, ours: &mut Game, theirs: &Game) -> Vec<Move> {
    let mut targets = ours.targets(played);
    let was_over = ours.outcome().is_some();
    ours.apply(played);
    if let Move::Mark(cell, _) = played {
        return Vec::from_iter(flag_change(cell, ours, theirs));
    }
    if was_over || !ours.has_begun() {
        return Vec::new();
    }
    if targets.is_empty() {
        return vec![played];
    }
    // Their floods stop at flags, so those that ours sweeps away go first.
    let mut moves: Vec<Move> =
        ours.board().cells().filter_map(|cell| flag_change(cell, ours, theirs)).collect();
    // Opened one by one, the free cells of a fatal chord might win before its mine loses.
    let is_cleared = ours.view().covered_count() == ours.board().mines();
    if moves.is_empty() || (is_cleared && ours.outcome() == Some(Outcome::Lost)) {
        return vec![played];
    }
    targets.sort_by_key(|&cell| ours.field().is_mine(cell));
    moves.extend(targets.into_iter().map(Move::Open));
    moves
}

/// The move after which `theirs` agrees with `ours` about a flag, unless it does already.
fn flag_change(cell: Cell, ours: &Game, theirs: &Game) -> Option<Move> {
    match (ours.is_flagged(cell), theirs.is_flagged(cell)) {
        (true, false) => Some(Move::Mark(cell, Mark::Flag)),
        (false, true) => Some(Move::Mark(cell, Mark::None)),
        _ => None,
    }
}
