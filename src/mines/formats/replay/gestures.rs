//! The mouse events by which another program would play one of our games.
//!
//! Buttons come from the moves, since keys make moves too and our rules differ. The pointer's own
//! path fills the time between them.

use crate::mines::{
    Cell, Game, Mark, Move, Outcome, PointerAction, PointerEvent, PointerPath, Recording, Rules,
};
use PointerAction::{LeftDown, LeftUp, RightDown, RightUp};

const TILE: i16 = PointerPath::USUAL_TILE_SIZE as i16;

/// On classic tiles, under [`Rules::COMMUNITY`]. The first is a movement at time 0, and the last is
/// at the game's end.
pub(super) fn gestures(recording: &Recording) -> Vec<PointerEvent> {
    let (pointer, board) = (&recording.pointer, recording.field().board());
    let movement = |&event: &PointerEvent| {
        let scaled = |pixels: i16| {
            (i32::from(pixels) * i32::from(TILE) / i32::from(pointer.tile_size())) as i16
        };
        let outside = (i16::from(board.width()) * TILE, i16::from(board.height()) * TILE);
        let (x, y) =
            pointer.cell_of(event, board).map_or(outside, |_| (scaled(event.x), scaled(event.y)));
        PointerEvent { action: PointerAction::Move, x, y, ..event }
    };
    let mut path = pointer.events().iter().map(movement).peekable();
    let first = recording.moves().first().map_or(Cell::new(0, 0), |timed| timed.played.cell());
    let mut events = vec![middle_of(first, 0)];
    let (mut ours, mut theirs) =
        (recording.game_after(0), Game::under(Rules::COMMUNITY, recording.field().clone()));
    for timed in recording.moves() {
        events.extend(
            std::iter::from_fn(|| path.next_if(|event| event.millis <= timed.millis))
                .filter(|it| it.millis > 0),
        );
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
    events.extend((last.millis < recording.millis).then_some(PointerEvent {
        millis: recording.millis,
        action: PointerAction::Move,
        ..last
    }));
    events
}

fn middle_of(cell: Cell, millis: u64) -> PointerEvent {
    let [x, y] = [cell.x(), cell.y()].map(|tiles| i16::from(tiles) * TILE + TILE / 2);
    PointerEvent { millis, action: PointerAction::Move, x, y }
}

/// Plays a move in `ours`, and returns those that do the same in `theirs`.
fn translated(played: Move, ours: &mut Game, theirs: &Game) -> Vec<Move> {
    let (mut targets, was_over) = (ours.targets(played), ours.outcome().is_some());
    ours.apply(played);
    let mark = |cell| Move::Mark(cell, if ours.is_flagged(cell) { Mark::Flag } else { Mark::None });
    let differs = |&cell: &Cell| ours.is_flagged(cell) != theirs.is_flagged(cell);
    if let Move::Mark(cell, _) = played {
        return Vec::from_iter(Some(cell).filter(differs).map(mark));
    }
    // Their floods stop at flags, so those that ours sweeps away go first.
    let swept: Vec<Move> =
        ours.board().cells().filter(|_| !targets.is_empty()).filter(differs).map(mark).collect();
    // Opened one by one, the free cells of a fatal chord might win before its mine loses.
    let is_cleared = ours.view().covered_count() == ours.board().mines();
    if swept.is_empty() || is_cleared && ours.outcome() == Some(Outcome::Lost) {
        return Vec::from_iter((ours.has_begun() && !was_over).then_some(played));
    }
    targets.sort_by_key(|&cell| ours.field().is_mine(cell));
    swept.into_iter().chain(targets.into_iter().map(Move::Open)).collect()
}
